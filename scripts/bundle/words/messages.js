// From ICU messages to typed functions, so that no parser ships.

import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { Failure } from "../../run.js";
import { isolated } from "./direction.js";

const HTML_TAGS = ["b", "span", "sub", "sup"];

/**
 * @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Part
 * @typedef {{texts: Map<string, string>, isRtl: boolean}} Translation
 * @typedef {object} Context
 * @property {Map<string, string>} types
 * @property {boolean} isMarkup
 * @property {boolean} [isRtl]
 * @property {boolean} [isFallback] English that stands in for a translation.
 * @property {boolean} [isFormula]
 * @property {string} [counted]
 */

/** @type {(parts: Part[]) => boolean} */
const hasMarkup = (parts) =>
  parts.some(
    (part) =>
      (part.type === TYPE.tag && (part.value !== "ltr" || hasMarkup(part.children))) ||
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
  const category = `plural(${subject}${context.isFallback ? ', "en"' : ""})`;
  /** @param {string} key */
  function test(key) {
    if (key === "true") return subject;
    if (key.startsWith("=")) return `Number(${subject}) === ${key.slice(1)}`;
    return `${isPlural ? category : subject} === "${key}"`;
  }
  // An exact number outranks its category, wherever it is written.
  const cases = Object.entries(named)
    .sort(([one], [other]) => Number(other[0] === "=") - Number(one[0] === "="))
    .map(([key, { value }]) => `${test(key)} ? ${template(value, inner)} : `);
  return cases.join("") + template(other?.value ?? [], inner);
}

/** @type {(direction: "ltr" | "rtl" | "auto", code: string, context: Context) => string} */
const apart = (direction, code, context) =>
  context.isRtl ? isolated(direction, code, (mark) => literal(mark, context)) : code;

/** @type {(part: Part, context: Context) => string} */
function contents(part, context) {
  if (part.type === TYPE.literal) return literal(part.value, context);
  if (part.type === TYPE.pound) return `\${shown(${context.counted})}`;
  if ("options" in part) return `\${${choice(part, context)}}`;
  if (part.type === TYPE.tag) {
    const tag = part.value;
    const isFormula = tag === "f" || (context.isFormula && tag !== "sub");
    const inner = part.children.map((child) => contents(child, { ...context, isFormula })).join("");
    if (tag === "ltr") return apart("ltr", inner, context);
    if (tag === "f") return `<span translate="no">${apart("ltr", inner, context)}</span>`;
    return HTML_TAGS.includes(tag)
      ? `<${tag}>${inner}</${tag}>`
      : `<span class="${tag}">${inner}</span>`;
  }
  if (!context.types.has(part.value))
    context.types.set(part.value, context.isMarkup ? "unknown" : "Count | string");
  return apart("auto", `\${shown(given.${part.value})}`, context);
}

/** @type {(parts: Part[], context: Context, direction?: "ltr" | "rtl") => string} */
function template(parts, context, direction) {
  const code = parts.map((part) => contents(part, context)).join("");
  return `${context.isMarkup ? "html" : ""}\`${direction ? apart(direction, code, context) : code}\``;
}

/**
 * A message is a function if it has arguments other than `pieces`.
 * @type {(english: string, key: string, translation?: Translation) => string}
 */
function compileMessage(english, key, translation) {
  const text = translation?.texts.get(key);
  const parts = parse(text ?? english);
  const types = new Map();
  const isFallback = translation && text === undefined;
  const context = { types, isMarkup: hasMarkup(parts), isRtl: translation?.isRtl, isFallback };
  // A drawing runs left to right, so words that are mixed with numbers carry their own direction.
  const isMixed = text && /[\d{]/.test(text) && /(?![a-z])\p{L}/iu.test(text);
  const body = template(
    parts,
    context,
    isMixed ? "rtl" : isFallback && english ? "ltr" : undefined,
  );
  const given = [...types].map(([name, type]) => `${name}: ${type}`);
  return given.length > 0 ? `(given: {${given}}) => ${body}` : body;
}

/** @type {(entry: unknown, key: string, translation?: Translation) => string} */
function compile(entry, key, translation) {
  if (entry instanceof Object) {
    const fields = Object.entries(entry).map(([name, value]) => {
      const code = compile(value, `${key}.${name}`, translation);
      return Array.isArray(entry) ? code : `${JSON.stringify(name)}: ${code}`;
    });
    return Array.isArray(entry) ? `[${fields}]` : `{\n${fields.join(",\n")}\n}`;
  }
  try {
    return compileMessage(String(entry), key, translation);
  } catch (error) {
    throw new Failure(`The message ${key} cannot be read: ${error}`);
  }
}

/**
 * A function that makes one file's messages, as `catalogue` in www/words/format.ts calls it.
 * @type {(messages: unknown, name: string, translation?: Translation) => string}
 */
export const compileCatalogue = (messages, name, translation) =>
  `(pieces, shown, plural${translation ? ", html" : ""}) => (${compile(messages, name, translation)})`;
