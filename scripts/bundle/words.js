// From the catalogue's ICU messages to typed functions, so that no parser ships.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import * as yaml from "yaml";
import { Failure, root } from "../run.js";
import { read, remove, write } from "./files.js";

const [CATALOGUE, GENERATED] = ["www/words/en", "www/words/generated"];
const HTML_TAGS = ["b", "span", "sub", "sup"];

/** @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Part */
/** @typedef {{types: Map<string, string>, isMarkup: boolean, isFormula?: boolean, counted?: string}} Context */

/** @type {(parts: Part[]) => boolean} */
const hasMarkup = (parts) =>
  parts.some(
    (part) =>
      part.type === TYPE.tag ||
      ("options" in part && Object.values(part.options).some(({ value }) => hasMarkup(value))),
  );

/** @type {(text: string, context: Context) => string} */
function literal(text, { isMarkup, isFormula }) {
  if (!isMarkup) return text.replace(/[`$\\]/g, "\\$&");
  // A formula's letters are variables. Entities keep the scripts ASCII.
  return text.replace(/[a-zA-Z]|[<>&`$\\]|[^ -~]/gu, (character) => {
    if (!/[a-zA-Z]/.test(character)) return `&#${character.codePointAt(0)};`;
    return isFormula ? `<var>${character}</var>` : character;
  });
}

/** @type {(part: Extract<Part, {options: unknown}>, context: Context) => string} */
function choice({ type, value: name, options: { other, ...named } }, context) {
  const isPlural = type === TYPE.plural;
  const subject = name === "pieces" ? name : `given.${name}`;
  if (name !== "pieces")
    context.types.set(name, isPlural ? "Count" : "true" in named ? "boolean" : "string");
  const inner = isPlural ? { ...context, counted: subject } : context;
  /** @param {string} key */
  function test(key) {
    if (key === "true") return subject;
    if (key.startsWith("=")) return `Number(${subject}) === ${key.slice(1)}`;
    return `${isPlural ? `plural(${subject})` : subject} === "${key}"`;
  }
  const cases = Object.entries(named).map(
    ([key, { value }]) => `${test(key)} ? ${template(value, inner)} : `,
  );
  return cases.join("") + template(other?.value ?? [], inner);
}

/** @type {(part: Part, context: Context) => string} */
function contents(part, context) {
  if (part.type === TYPE.literal) return literal(part.value, context);
  if (part.type === TYPE.pound) return `\${shown(${context.counted})}`;
  if ("options" in part) return `\${${choice(part, context)}}`;
  if (part.type === TYPE.tag) {
    const tag = part.value;
    const isFormula = tag === "f" || (context.isFormula && tag !== "sub");
    const inner = part.children.map((child) => contents(child, { ...context, isFormula })).join("");
    if (tag === "f") return `<span translate="no">${inner}</span>`;
    return HTML_TAGS.includes(tag)
      ? `<${tag}>${inner}</${tag}>`
      : `<span class="${tag}">${inner}</span>`;
  }
  if (!context.types.has(part.value))
    context.types.set(part.value, context.isMarkup ? "unknown" : "Count | string");
  return `\${shown(given.${part.value})}`;
}

/** @type {(parts: Part[], context: Context) => string} */
const template = (parts, context) =>
  `${context.isMarkup ? "html" : ""}\`${parts.map((part) => contents(part, context)).join("")}\``;

/**
 * A message is a function if it has arguments other than `pieces`.
 * @type {(entry: unknown, path: string) => string}
 */
function compile(entry, path) {
  if (Array.isArray(entry)) return `[${entry.map((item) => compile(item, path))}]`;
  if (entry instanceof Object) {
    const fields = Object.entries(entry).map(
      ([key, value]) => `${JSON.stringify(key)}: ${compile(value, `${path}.${key}`)}`,
    );
    return `{\n${fields.join(",\n")}\n}`;
  }
  try {
    const [parts, types] = [parse(String(entry)), new Map()];
    const body = template(parts, { types, isMarkup: hasMarkup(parts) });
    const given = [...types].map(([name, type]) => `${name}: ${type}`);
    return given.length > 0 ? `(given: {${given}}) => ${body}` : body;
  } catch (error) {
    throw new Failure(`The message ${path} cannot be read: ${error}`);
  }
}

/** Writes a module for each file of the catalogue. */
export function compileWords() {
  const parts = readdirSync(join(root, CATALOGUE)).filter((file) => file.endsWith(".yaml"));
  const modules = parts.map((file) => {
    const name = file.replace(".yaml", "");
    const messages = compile(yaml.parse(read(`${CATALOGUE}/${file}`)), name);
    const source = `import { html } from "lit-html";
import { type Count, catalogue, plural, shown } from "../format.js";
export const ${name}Words = catalogue((pieces) => (${messages}));\n`;
    return [`${name}.ts`, source];
  });
  remove(GENERATED);
  write(GENERATED, Object.fromEntries(modules));
}
