// Writes the words as modules: the English of each file, and one part for each other language.

import { read, remove, write } from "../files.js";
import { isolated } from "./direction.js";
import { COVER, catalogues, englishMessages, PAGES, passagesOf, STORIES } from "./english.js";
import { compileCatalogue } from "./messages.js";
import { numbered, typeset, withPassages } from "./passages.js";
import { examine, readTranslations, translatedTags } from "./translations.js";

/** @import { Translation } from "./messages.js" */

const GENERATED = "www/words/generated";
/**
 * Which files of the catalogue each script needs translated.
 * @type {Record<string, (name: string) => boolean>}
 */
const SCRIPTS = {
  embed: (name) => !["page", "share", "language"].includes(name),
  site: (name) => ["page", "share", "shell", "problems"].includes(name),
  frame: (name) => name === "page",
};

/** Every language but English. */
export function languages() {
  const messages = englishMessages();
  return translatedTags().map((tag) => {
    const { texts } = examine(messages, readTranslations(tag), tag);
    const name = texts.get("language.name") ?? tag;
    return { tag, name, texts, isRtl: texts.get("language.direction") === "rtl" };
  });
}

/** @type {(path: string, translation: Translation) => string[]} */
const translatedPassages = (path, { texts, isRtl }) =>
  passagesOf(path).map(({ key, english }) =>
    typeset(texts.get(key) ?? (isRtl ? isolated("ltr", english) : english)),
  );

/** One of `PAGES` as it is served. Its passages are numbered on from those of the pages before it. */
export function pageOf(/** @type {string} */ path) {
  const before = PAGES.slice(0, PAGES.indexOf(path)).flatMap(passagesOf);
  return typeset(numbered(read(path), before.length));
}

/** @param {Translation & {tag: string}} language */
export const coverOf = (language) =>
  withPassages(read(COVER), translatedPassages(COVER, language)).replace(
    'lang="en"',
    `lang="${language.tag}" dir="${language.isRtl ? "rtl" : "ltr"}"`,
  );

/**
 * The marked stretch of the first story, which `<swap-pell>` shows as “Why two?”, as a file of the catalogue.
 * @param {Translation} [translation]
 */
function whyTwo(translation) {
  const [path = ""] = STORIES;
  const story = translation
    ? withPassages(read(path), translatedPassages(path, translation))
    : typeset(read(path));
  const [, stretch = ""] = story.split(/<!-- \/?why two -->/);
  return `() => ${JSON.stringify(stretch.replace(/\s+/g, " "))}`;
}

/**
 * An expression for all that one script needs of a language.
 * @type {(script: string, translation: Translation & {tag: string}) => string}
 */
export function compileLanguage(script, translation) {
  const words = catalogues()
    .filter(({ name }) => SCRIPTS[script]?.(name))
    .map(
      ({ name, document }) => `${name}: ${compileCatalogue(document.toJS(), name, translation)}`,
    );
  if (script === "embed") words.push(`whyTwo: ${whyTwo(translation)}`);
  const passages =
    script === "site" ? PAGES.flatMap((path) => translatedPassages(path, translation)) : [];
  return `{base: "${translation.tag}", direction: "${translation.isRtl ? "rtl" : "ltr"}", passages: ${JSON.stringify(passages)}, words: {${words}}}`;
}

export function compileWords() {
  const english = catalogues().map(({ name, document }) => {
    const make = compileCatalogue(document.toJS(), name);
    const source = `import { html } from "lit-html";
import { type Count, catalogue } from "../format.js";
export const ${name}Words = catalogue("${name}", ${make}${make.includes("html`") ? ", html" : ""});\n`;
    return [`${name}.ts`, source];
  });
  english.push([
    "whyTwo.ts",
    `import { catalogue } from "../format.js";
export const whyTwoWords = catalogue("whyTwo", ${whyTwo()});\n`,
  ]);
  const others = languages();
  const translated = Object.keys(SCRIPTS).flatMap((script) => {
    const loaders = others.map(({ tag }) => `"${tag}": () => import("./words.${tag}.js")`);
    // `mismatch` has held each translation to its English, whose types are checked.
    const parts = others.map((language) => [
      `${script}/words.${language.tag}.ts`,
      `// @ts-nocheck\nexport default ${compileLanguage(script, language)} as never;\n`,
    ]);
    const index = `import type { Loaders } from "../../language.js";
export const TRANSLATIONS: Loaders = {${loaders}};\n`;
    return [[`${script}/translations.ts`, index], ...parts];
  });
  remove(GENERATED);
  write(GENERATED, Object.fromEntries([...english, ...translated]));
}
