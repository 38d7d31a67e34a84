// The site can make copies of itself: the offline file, and the download for hosting it. The build
// makes the same copies with this code, which is why it is JavaScript.

import { decode as fromBase64 } from "base64-arraybuffer";
import {
  allParts,
  COVER_FILE,
  DATA_FILE,
  inLanguage,
  manifestIn,
  OFFLINE_FILE,
  PARTS_FILE,
} from "./files.js";
import { packed } from "./packing.js";

/** @import { Files } from "./files.js" */

/** For shared links, and for a home screen. Among the files they are in base64. */
export const PICTURES = ["preview.png", "icon.png"];

/**
 * Turns the offline file into the page that its query names, by default the site.
 * Its source is what ships, so it can use nothing from outside itself.
 * @param {Files} files
 */
function openPage(files) {
  const asked = location.search.slice(1);
  const name = Object.hasOwn(files, asked) ? asked : "index.html";
  const text = files[name] ?? "";
  if (!name.endsWith(".html")) {
    document.body.replaceChildren(
      Object.assign(document.createElement("pre"), { textContent: text }),
    );
    return;
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  /** @type {(element: Element, attribute: string) => string | undefined} */
  const fileAt = (element, attribute) =>
    files[element.getAttribute(attribute)?.split(/[?#]/)[0] ?? ""];

  for (const link of page.querySelectorAll("link[rel=stylesheet]")) {
    link.replaceWith(
      Object.assign(page.createElement("style"), { textContent: fileAt(link, "href") }),
    );
  }
  for (const link of page.querySelectorAll("a")) {
    if (link.hasAttribute("download")) link.parentElement?.remove();
    else if (fileAt(link, "href")) link.setAttribute("href", `?${link.getAttribute("href")}`);
  }
  const { lang } = document.documentElement;
  const others =
    lang === "en" ? "#language optgroup" : `#language optgroup :not([value="${lang}"])`;
  for (const other of page.querySelectorAll(others)) other.remove();
  const scripts = [...page.scripts].map((script) => fileAt(script, "src") ?? script.text);
  const UNUSED = "script, noscript, [rel=preload], [rel=apple-touch-icon]";
  for (const unused of page.querySelectorAll(UNUSED)) unused.remove();
  document.head.replaceChildren(...page.head.childNodes);
  document.body.replaceChildren(...page.body.childNodes);
  for (const text of scripts) {
    document.head.append(Object.assign(document.createElement("script"), { text, files }));
  }
}

/**
 * The site's own files as a host has them.
 * @param {Files} files
 * @returns {Record<string, string | Uint8Array>}
 */
function served(files) {
  const hosted = Object.entries(files).filter(([name]) => !name.startsWith("cover"));
  const pictures = PICTURES.map((name) => [name, new Uint8Array(fromBase64(files[name] ?? ""))]);
  return Object.fromEntries([...hosted, ...pictures]);
}

/**
 * The files that only each language needs, by its tag. English has all the rest.
 * @param {Files} files
 */
function byLanguage(files) {
  /** @type {Map<string, string>} */
  const languageOf = new Map();
  for (const { file, language } of allParts(manifestIn(files))) {
    if (!language) continue;
    languageOf.set(file, language);
    languageOf.set(inLanguage(COVER_FILE, language), language);
  }
  /** @type {Record<string, Files>} */
  const groups = {};
  for (const [name, text] of Object.entries(files)) {
    const tag = languageOf.get(name) ?? "en";
    groups[tag] = { ...groups[tag], [name]: text };
  }
  return groups;
}

/**
 * Some of the site's files as a whole site, which lists only the languages that are among them.
 * @param {Files} files
 * @returns {Files}
 */
export function inOwnLanguages(files) {
  const manifest = manifestIn(files);
  const lacking = allParts(manifest).flatMap(({ file, language }) =>
    file in files ? [] : language,
  );
  /** @type {<File extends {language?: string}>(list: File[]) => File[]} */
  const present = (list) => list.filter(({ language }) => !lacking.includes(language));
  const { embed, pages, offline } = manifest;
  const lists = { embed: present(embed), pages: present(pages), offline: present(offline) };
  const page = (files["index.html"] ?? "")
    .replace(/<option value="(.*?)".*?<\/option>/g, (option, tag) =>
      lacking.includes(tag) ? "" : option,
    )
    .replace(/<optgroup[^>]*><\/optgroup>/, "");
  return { ...files, "index.html": page, [PARTS_FILE]: JSON.stringify({ ...manifest, ...lists }) };
}

/**
 * Everything that is published, given the site's own files. Each language has its own copies.
 * @param {Files} files
 */
export function published(files) {
  const all = served(files);
  const groups = byLanguage(files);
  const english = packed(groups.en ?? {});
  for (const [tag, group] of Object.entries(groups)) {
    const own = tag === "en" ? english : packed(group);
    const both = `Promise.all([${english}, ${own}]).then((parts) => Object.assign(...parts))`;
    const script = `addEventListener("DOMContentLoaded", () => ${tag === "en" ? own : both}.then(${openPage}));`;
    const [cover] = (files[inLanguage(COVER_FILE, tag)] ?? "").split("</html>");
    all[inLanguage(DATA_FILE, tag)] = `document.currentScript.files = ${own};\n`;
    all[inLanguage(OFFLINE_FILE, tag)] = `${cover}<script>${script}</script>\n</html>\n`;
  }
  return all;
}
