// A language of long words with no plain letter in them, served in place of German.

import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { transformSync } from "esbuild";
import { englishMessages } from "../../scripts/bundle/words/english.js";
import { compileLanguage } from "../../scripts/bundle/words/index.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "àƀçđèƒğĥìĵķłɱñòƥʠŕšţùṽŵẋýžÀƁÇĐÈƑĞĤÌĴĶŁṀÑÒƤǪŔŠŢÙṼŴẊÝŽ";

/** With its vowels doubled, English is over a third longer. A short word grows the most, as in life. */
const lengthened = (text) =>
  text
    .replace(/^[a-z]{2,5}$/i, "$&xx")
    .replace(/[aeiou]/gi, "$&$&")
    .replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

function lengthen(parts) {
  for (const part of parts) {
    if (part.type === TYPE.literal) part.value = lengthened(part.value);
    // A formula's only words are its subscripts.
    const isWords = (child) => part.value !== "f" || child.value === "sub";
    lengthen(part.children?.filter(isWords) ?? []);
    for (const { value } of Object.values(part.options ?? {})) lengthen(value);
  }
  return parts;
}

const pseudo = ({ english, isHtml }) =>
  isHtml
    ? english.replace(/<f>.*?<\/f>|<.*?>|&\w+;|([^<&]+)/g, (all, text) =>
        text ? lengthened(text) : all,
      )
    : printAST(lengthen(parse(english)));

const parts = {};

/** Serves German's parts from these texts, by their keys. */
export function serveAsGerman(page, texts, name) {
  return page.route(/-words\.de-/, (route) => {
    const [, script] = route
      .request()
      .url()
      .match(/(\w+)-words/);
    const make = () => compileLanguage(script, { texts: texts(), isRtl: false, tag: "de" });
    const source = () =>
      `document.currentScript.define(["exports"], (part) => { part.default = ${make()}; });`;
    parts[name + script] ??= transformSync(source(), { loader: "ts" }).code;
    return route.fulfill({ body: parts[name + script], contentType: "text/javascript" });
  });
}

export const servePseudo = (page) =>
  serveAsGerman(
    page,
    () => new Map(englishMessages().map((one) => [one.key, pseudo(one)])),
    "pseudo",
  );
