// Whether a translation can stand in for its English.

import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Part */

/** A language may tell these apart more finely than English does, or less. */
const PIECES = /^\{(pieces, (counters|frogs|checkers)|piece, (red|blue|black|frog|toad))\}$/;

/** @type {(parts: Part[], plurals: string[], counted?: string) => string[]} */
const usedIn = (parts, plurals, counted) =>
  parts.flatMap((part) => {
    if (part.type === TYPE.literal) return [];
    if (part.type === TYPE.pound) return [`the value of {${counted}}`];
    if (part.type === TYPE.tag)
      return [`<${part.value}>`, ...usedIn(part.children, plurals, counted)];
    if (part.type === TYPE.argument) return [`{${part.value}}`, `the value of {${part.value}}`];
    if (!("options" in part)) return [`{${part.value}, ${TYPE[part.type]}}`];
    const isPlural = part.type === TYPE.plural;
    if (isPlural && (part.offset || part.pluralType === "ordinal"))
      return ["an offset or an ordinal"];
    const cases = Object.keys(part.options).filter((name) =>
      isPlural ? !plurals.includes(name) && name[0] !== "=" : name !== "other",
    );
    return [
      ...(part.value === "pieces" ? [] : [`{${part.value}}`]),
      ...cases.map((name) => `{${part.value}, ${name}}`),
      ...Object.values(part.options).flatMap(({ value }) =>
        usedIn(value, plurals, isPlural ? part.value : counted),
      ),
    ];
  });

/** @type {(html: string) => boolean} Whether each tag of a passage is closed, in turn. */
function isBalanced(html) {
  const inner = html.replace(/<([\w-]+)[^<>]*>[^<]*<\/\1>/g, "");
  return inner === html ? !html.includes("<") : isBalanced(inner);
}

/** @type {(text: string, tag: string, isHtml?: boolean) => string[]} */
function partsOf(text, tag, isHtml) {
  const plurals = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const parts = isHtml ? (text.match(/<[^>]*>?/g) ?? []) : usedIn(parse(text), plurals);
  // Any translation may keep a run left to right, and a passage may set other formulas.
  const isFree = (/** @type {string} */ part) =>
    PIECES.test(part) || (isHtml ? /^<\/?(ltr|f)>$/ : /^<ltr>$/).test(part);
  return [...new Set(parts.filter((part) => !isFree(part)))];
}

/**
 * Says what is wrong with `text`, if its arguments, cases or tags are not those of the English.
 * @type {(message: import("./english.js").Message, text: string, tag: string) => string | undefined}
 */
export function mismatch({ key, english, isHtml }, text, tag) {
  if (key === "language.direction" && !/^(ltr|rtl)$/.test(text)) return "it must be ltr or rtl";
  try {
    const wanted = partsOf(english, "en", isHtml);
    const found = partsOf(text, tag, isHtml);
    const faults = [
      ...wanted.filter((part) => !found.includes(part)).map((part) => `it lacks ${part}`),
      ...found
        .filter((part) => !wanted.includes(part) && !part.startsWith("the value"))
        .map((part) => `it cannot have ${part}`),
      ...(isHtml && !isBalanced(text) ? ["a tag is not closed"] : []),
    ];
    return faults.join("; ") || undefined;
  } catch (error) {
    return `it cannot be read (${/** @type {Error} */ (error).message})`;
  }
}
