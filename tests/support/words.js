// The catalogue's English, so that a check for the absence of words cannot outlive them.

import assert from "node:assert/strict";
import { englishMessages } from "../../scripts/bundle/words/english.js";

export const MESSAGES = englishMessages();

export function english(key) {
  const message = MESSAGES.find((one) => one.key === key);
  assert.ok(message, `The catalogue has no ${key}.`);
  return message.english;
}

function sourceOf(part) {
  if (part instanceof RegExp) return part.source;
  const [key, words = english(key)] = [part].flat();
  assert.ok(english(key).includes(words), `${key} no longer says “${words}”.`);
  const runs = words.split(/\{\w+\}/);
  assert.doesNotMatch(runs.join(""), /[{<]/, `${key} has choices or markup, so quote a part.`);
  return runs.map((run) => run.replace(/[$()*+.?[\\\]^|]/g, "\\$&")).join(".+?");
}

/** Matches any part: a pattern, a message's key, or `[key, words]` for words that it must have. */
export const anyOf = (...parts) => new RegExp(parts.map(sourceOf).join("|"));
