// What editors and frameworks need to know of the elements, from the one list of them.

import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../run.js";

/** The list alone, without the code that it loads. */
async function readList() {
  const { outputFiles } = await build({
    entryPoints: [join(root, "www/elements/list.ts")],
    write: false,
    format: "esm",
  });
  const list = outputFiles[0]?.text.replace(/^import .*/gm, "") ?? "";
  /** @type {typeof import("../../www/elements/list.js")} */
  const module = await import(`data:text/javascript,${encodeURIComponent(list)}`);
  return module;
}

export async function frameworkFiles() {
  const { ELEMENTS, EVENTS, SWITCHES } = await readList();
  const elements = Object.entries(ELEMENTS).map(([tag, { attributes, figures }]) => {
    /** @param {string} name */
    function typeOf(name) {
      if (name === "figure") return figures.map((figure) => `"${figure}"`).join(" | ");
      return SWITCHES.some((other) => other === name) ? "boolean" : "string | number";
    }
    return { tag, attributes: attributes.map((name) => ({ name, type: { text: typeOf(name) } })) };
  });

  /** @type {(handler: (event: string) => string, wrap: (tag: string, props: string) => string) => string} */
  const entries = (handler, wrap) =>
    elements
      .map(({ tag, attributes }) => {
        const props = [
          ...attributes.map(({ name, type }) => `${name}?: ${type.text} | false | null`),
          ...EVENTS.map(
            (event) => `"${handler(event)}"?: (event: HTMLElementEventMap["${event}"]) => void`,
          ),
        ];
        return `    "${tag}": ${wrap(tag, `{ ${props.join("; ")} }`)};`;
      })
      .join("\n");
  const forReact = entries(
    (event) => `on${event}`,
    (tag, props) =>
      `DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap["${tag}"]>, HTMLElementTagNameMap["${tag}"]> & ${props}`,
  );
  const forVue = entries(
    (event) => `on-${event}`.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    (_, props) => `DefineComponent<${props}>`,
  );
  const declarations = elements.map(({ tag, attributes }) => ({
    kind: "class",
    name: tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase()),
    customElement: true,
    tagName: tag,
    attributes: attributes.map((attribute) => ({ ...attribute, fieldName: attribute.name })),
    members: attributes.map((attribute) => ({ kind: "field", ...attribute })),
    ...(tag !== "swap-value" && { slots: [{ name: "" }, { name: "caption" }] }),
  }));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  const modules = [
    { kind: "javascript-module", path: "dist/package/elements.js", declarations, exports },
  ];
  const shared = 'import "./elements/index.js";';
  return {
    "custom-elements.json": JSON.stringify({ schemaVersion: "2.1.0", modules }, null, 2),
    "types/react.d.ts": `import type { DetailedHTMLProps, HTMLAttributes } from "react";\n${shared}\ndeclare module "react" {\n  namespace JSX { interface IntrinsicElements {\n${forReact}\n  } }\n}\n`,
    "types/vue.d.ts": `import type { DefineComponent } from "vue";\n${shared}\ndeclare module "vue" {\n  interface GlobalComponents {\n${forVue}\n  }\n}\n`,
  };
}
