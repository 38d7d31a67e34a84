// A language's gettext file, beside today's English.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { Failure, root } from "../../run.js";
import { read } from "../files.js";
import { mismatch } from "./mismatch.js";

/**
 * @import { GetTextTranslation } from "gettext-parser"
 * @import { Message } from "./english.js"
 * @typedef {{kind: "missing" | "stale" | "unused" | "mismatched", key: string, why?: string}} Fault
 */

/** @param {string} typed A tag, or a folder as Weblate names it, such as `pt_BR`. */
export function readTag(typed) {
  const hyphenated = typed.replaceAll("_", "-");
  const isTag = /^(?!en\b)[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(hyphenated);
  const [tag] = isTag ? Intl.PluralRules.supportedLocalesOf(hyphenated) : [];
  if (tag) return tag;
  throw new Failure(
    `“${typed}” is not a language to translate into. Use a tag such as de or pt-BR.`,
  );
}

const fileIn = (/** @type {string} */ folder) => `www/words/${folder}/words.po`;

const folders = () =>
  readdirSync(join(root, "www/words")).filter((folder) => existsSync(join(root, fileIn(folder))));

export const fileOf = (/** @type {string} */ tag) =>
  fileIn(folders().find((folder) => readTag(folder) === tag) ?? tag);

/** Every language but English. */
export const translatedTags = () => [...new Set(folders().map(readTag))];

/** A language's file as it is, or nothing if it is new. */
export const readTranslations = (/** @type {string} */ tag) =>
  existsSync(join(root, fileOf(tag))) ? read(fileOf(tag)) : "";

/**
 * Pairs each message with its entry. One whose key has changed is found by its English.
 * @type {(messages: Message[], file: string, tag: string) => {pairs: [Message, GetTextTranslation?][], unused: GetTextTranslation[], headers: object}}
 */
function paired(messages, file, tag) {
  let parsed;
  try {
    parsed = po.parse(file);
  } catch (error) {
    throw new Failure(`${fileOf(tag)} cannot be read: ${/** @type {Error} */ (error).message}`);
  }
  const entries = Object.values(parsed.translations).flatMap((context) => Object.values(context));
  const left = new Set(entries.filter(({ msgid, msgstr }) => msgid && msgstr[0]));
  /** @type {[Message, GetTextTranslation?][]} */
  const pairs = messages.map((message) => [message]);
  /** @param {(message: Message, entry: GetTextTranslation) => boolean} fits */
  function pairBy(fits) {
    for (const pair of pairs.filter(([, entry]) => !entry)) {
      pair[1] = [...left].find((entry) => fits(pair[0], entry));
      if (pair[1]) left.delete(pair[1]);
    }
  }
  pairBy(({ key, english }, { msgctxt, msgid }) => key === msgctxt && english === msgid);
  pairBy(({ english }, { msgid }) => english === msgid);
  pairBy(({ key }, { msgctxt }) => key === msgctxt);
  return { pairs, unused: [...left], headers: parsed.headers ?? {} };
}

/** @type {(message: Message, entry: GetTextTranslation) => boolean} */
const isStale = ({ english }, { msgid, comments }) =>
  msgid !== english || /\bfuzzy\b/.test(comments?.flag ?? "");

/**
 * The translations that can be used, by their keys, and what is wrong with the rest.
 * @type {(messages: Message[], file: string, tag: string) => {texts: Map<string, string>, faults: Fault[]}}
 */
export function examine(messages, file, tag) {
  const { pairs, unused } = paired(messages, file, tag);
  const texts = new Map();
  /** @type {Fault[]} */
  const faults = unused.map(({ msgctxt = "" }) => ({ kind: "unused", key: msgctxt }));
  for (const [message, entry] of pairs) {
    const { key } = message;
    const text = entry?.msgstr[0] ?? "";
    const isCurrent = entry && !isStale(message, entry);
    const why = isCurrent && mismatch(message, text, tag);
    if (!isCurrent) faults.push({ kind: entry ? "stale" : "missing", key });
    else if (why) faults.push({ kind: "mismatched", key, why });
    else texts.set(key, text);
  }
  return { texts, faults };
}

/**
 * The file with today's English in it. A stale translation stays, marked for review.
 * @type {(messages: Message[], file: string, tag: string) => string}
 */
export function updated(messages, file, tag) {
  const { pairs, headers } = paired(messages, file, tag);
  const contexts = pairs.map(([message, entry]) => {
    const { key, english, note } = message;
    const comments = { ...entry?.comments, extracted: note };
    if (entry && isStale(message, entry)) {
      comments.flag = "fuzzy";
      comments.previous ??= `msgid ${JSON.stringify(entry.msgid)}`;
    } else delete comments.previous;
    const msgstr = entry?.msgstr ?? [""];
    return [key, { [english]: { msgctxt: key, msgid: english, msgstr, comments } }];
  });
  const table = {
    charset: "utf-8",
    headers: { ...headers, Language: tag, "Content-Type": "text/plain; charset=utf-8" },
    translations: Object.fromEntries(contexts),
  };
  return po.compile(table, { foldLength: 0 }).toString();
}
