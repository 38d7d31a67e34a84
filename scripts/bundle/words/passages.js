// The words in a page of HTML. Its markup is written once, and a language has only its passages.

import { parse } from "parse5";
import { isolated } from "./direction.js";

/**
 * @typedef {object} Passage The inside of an element, or the value of one of its attributes.
 * @property {string} text
 * @property {string} [attribute]
 * @property {number} mark Where in the source its element can take another attribute.
 * @property {[number, number]} range
 */

/** @typedef {import("parse5").DefaultTreeAdapterTypes.Node} Node */

const WORDLESS = /^(script|noscript|style|svg|pre|f|swap-(?!steps).*)$/;
const SPOKEN = ["aria-label", "label"];

/** @type {(node: Node) => Node[]} */
const childrenOf = (node) =>
  "content" in node ? node.content.childNodes : "childNodes" in node ? node.childNodes : [];

/**
 * Each outermost element that has words of its own, in order.
 * @param {string} source
 */
export function passagesIn(source) {
  /** @type {(node: Node) => Passage[]} */
  function within(node) {
    if (WORDLESS.test(node.nodeName)) return [];
    const place = "attrs" in node ? node.sourceCodeLocation : undefined;
    if (!place?.startTag) return childrenOf(node).flatMap(within);
    if (place.attrs?.translate) return [];
    const mark = place.startTag.endOffset - 1;
    /** @type {(range: [number, number], attribute?: string) => Passage} */
    const passage = (range, attribute) => {
      const text = source.slice(...range).replace(/\s+/g, " ");
      return { text: text.trim(), attribute, mark, range };
    };
    const labels = SPOKEN.flatMap((name) => {
      const at = place.attrs?.[name];
      return at ? passage([at.startOffset + `${name}="`.length, at.endOffset - 1], name) : [];
    });
    const hasWords = childrenOf(node).some((one) => "value" in one && /[a-z]/i.test(one.value));
    const end = place.endTag?.startOffset ?? place.endOffset;
    return labels.concat(hasWords ? passage([mark + 1, end]) : childrenOf(node).flatMap(within));
  }
  return within(parse(source, { sourceCodeLocationInfo: true }));
}

/**
 * Turns `<f>` and `<ltr>` into HTML. A formula's letters are variables, and each root has a bar.
 * @param {string} source
 */
export function typeset(source) {
  /** @param {string} formula */
  function set(formula) {
    const inner = formula
      .replace(/<.*?>|&\w+;|ln|([a-z])/gi, (all, letter) => (letter ? `<var>${letter}</var>` : all))
      .replace(/√(\d+)/g, '<span class="root"><span>√</span>$1</span>');
    return /^[a-z]$/i.test(formula) ? inner : `<span class="formula">${inner}</span>`;
  }
  return source
    .replace(/<f>(.*?)<\/f>/gs, (_, formula) => set(formula))
    .replace(/<ltr>(.*?)<\/ltr>/gs, (_, run) => isolated("ltr", run));
}

/**
 * Gives each passage's element the passage's number, from `first`, by which the site finds it.
 * @type {(source: string, first: number) => string}
 */
export const numbered = (source, first) =>
  passagesIn(source).reduceRight(
    (text, { mark, attribute }, place) =>
      `${text.slice(0, mark)} data-${attribute ? "label" : "words"}=${first + place}${text.slice(mark)}`,
    source,
  );

/** @type {(source: string, texts: (string | undefined)[]) => string} */
export const withPassages = (source, texts) =>
  passagesIn(source).reduceRight(
    (text, { range: [from, to], text: english }, place) =>
      text.slice(0, from) + (texts[place] ?? english) + text.slice(to),
    source,
  );
