// Everything that there is to translate.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import * as yaml from "yaml";
import { root } from "../../run.js";
import { read } from "../files.js";
import { passagesIn } from "./passages.js";

/** @typedef {{key: string, english: string, isHtml?: boolean, note?: string}} Message */

const ENGLISH = "www/words/en";
export const STORIES = ["counters", "grids", "armies"].map(
  (name) => `${ENGLISH}/story-${name}.html`,
);
export const PROSE = `${ENGLISH}/prose.html`;
export const COVER = "www/page/cover.html";
/** The site's page, and what is written into it. */
export const PAGES = ["index.html", ...STORIES, PROSE];

/** Each file of the catalogue, by its name. */
export const catalogues = () =>
  readdirSync(join(root, ENGLISH))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => ({
      name: basename(file, ".yaml"),
      document: yaml.parseDocument(read(`${ENGLISH}/${file}`)),
    }));

/**
 * A comment in the catalogue becomes a note on the message after it.
 * @type {(node: unknown, key: string, above?: string | null) => Message[]}
 */
function messagesUnder(node, key, above) {
  if (!yaml.isNode(node)) return [];
  const note = [above, node.commentBefore].filter(Boolean).join("\n").replace(/^ /gm, "");
  if (!yaml.isCollection(node)) return [{ key, english: `${node.toJSON()}`, note }];
  return node.items.flatMap((item, place) => {
    const first = place === 0 ? note : "";
    if (!yaml.isPair(item)) return messagesUnder(item, `${key}.${place}`, first);
    const { value, commentBefore } = /** @type {yaml.Scalar} */ (item.key);
    return messagesUnder(item.value, `${key}.${value}`, commentBefore ?? first);
  });
}

/** @type {(path: string) => Message[]} */
export const passagesOf = (path) =>
  passagesIn(read(path)).map(({ text }, place) => ({
    key: `${basename(path)}.${place + 1}`,
    english: text,
    isHtml: true,
  }));

/** A formula is the same in every language. */
const isUniversal = (/** @type {Message} */ { english }) =>
  /^(<f>((?!<\/f>).)*<\/f>)?$/.test(english);

export const englishMessages = () =>
  [
    ...catalogues().flatMap(({ name, document }) => messagesUnder(document.contents, name)),
    ...[...PAGES, COVER].flatMap(passagesOf),
  ].filter((message) => !isUniversal(message));
