// What editors and frameworks need to know of the elements.

import { listedElements, readList } from "./elements.js";

/** @typedef {ReturnType<typeof listedElements>[number]} Element */

/** @param {string} name */
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @param {Element} element */
function typedAttributes({ attributes, figures }) {
  const { switches } = readList();
  return Object.entries(attributes).map(([name, description]) => {
    let text = switches.includes(name) ? "boolean" : "string | number";
    if (name === "figure") text = figures.map((figure) => `"${figure}"`).join(" | ");
    return { name, description, type: { text } };
  });
}

/**
 * @param {Element} element
 * @param {(event: string) => string} handlerFor The framework's name for an event's listener.
 */
function propsOf(element, handlerFor) {
  const props = typedAttributes(element).map(
    ({ name, type }) => `${name}?: ${type.text} | false | null`,
  );
  if (element.hasHistory) props.push("history?: SwapHistory | null");
  for (const event of readList().events)
    props.push(`"${handlerFor(event)}"?: (event: HTMLElementEventMap["${event}"]) => void`);
  return `{ ${props.join("; ")} }`;
}

/** @param {Element} element */
function forReact(element) {
  const type = `HTMLElementTagNameMap["${element.tag}"]`;
  const props = propsOf(element, (event) => `on${event}`);
  return `"${element.tag}": DetailedHTMLProps<HTMLAttributes<${type}>, ${type}> & ${props};`;
}

/** @param {Element} element */
function forVue(element) {
  const props = propsOf(element, (event) => camelCase(`on-${event}`));
  return `"${element.tag}": DefineComponent<${props}>;`;
}

/** @param {Element[]} elements */
function forEditors(elements) {
  const declarations = elements.map((element) => ({
    kind: "class",
    name: camelCase(`-${element.tag}`),
    customElement: true,
    tagName: element.tag,
    attributes: typedAttributes(element).map((one) => ({ ...one, fieldName: one.name })),
    members: typedAttributes(element).map((one) => ({ kind: "field", ...one })),
    slots: element.isPlain ? undefined : [{ name: "" }, { name: "caption" }],
  }));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  const path = "dist/package/elements.js";
  const modules = [{ kind: "javascript-module", path, declarations, exports }];
  return JSON.stringify({ schemaVersion: "2.1.0", modules }, null, 2);
}

export function frameworkFiles() {
  const elements = listedElements().filter(({ isInternal }) => !isInternal);
  return {
    "custom-elements.json": forEditors(elements),
    "types/react.d.ts": `import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { SwapHistory } from "./elements/index.js";
declare module "react" { namespace JSX { interface IntrinsicElements {
${elements.map(forReact).join("\n")}
} } }\n`,
    "types/vue.d.ts": `import type { DefineComponent } from "vue";
import type { SwapHistory } from "./elements/index.js";
declare module "vue" { interface GlobalComponents {
${elements.map(forVue).join("\n")}
} }\n`,
  };
}
