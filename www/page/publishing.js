// The site can make copies of itself: the offline file, and the download for hosting it. The build
// makes the same copies with this code, which is why it is JavaScript.

import { DATA_FILE, inLanguage, languageOf, OFFLINE_FILE } from "./files.js";
import { packed } from "./packing.js";

/** @import { Files } from "./files.js" */

/** For shared links, and for a home screen. Among the files they are in base64. */
export const PICTURES = ["preview.png", "icon.png"];

/** The first story was once at this page's address. */
const ARTICLE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=index.html">
<title>Swapping Counters</title>
<a href="index.html">The article is now the front page.</a>
</html>
`;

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
  const UNUSED = "script, noscript, [rel=preload], [rel=manifest], [rel=apple-touch-icon]";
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
export function served(files) {
  /** @param {string} name */
  const bytesOf = (name) => Uint8Array.from(atob(files[name] ?? ""), (byte) => byte.charCodeAt(0));
  return {
    ...Object.fromEntries(Object.entries(files).filter(([name]) => !name.startsWith("cover"))),
    ...Object.fromEntries(PICTURES.map((name) => [name, bytesOf(name)])),
    "article.html": ARTICLE,
  };
}

/**
 * Everything that is published, given the site's own files. Each language has its own copies.
 * @param {Files} files
 * @returns {Record<string, string | Uint8Array>}
 */
export function published(files) {
  /** @param {string} [tag] */
  const only = (tag) => Object.entries(files).filter(([name]) => languageOf(name) === tag);
  const english = packed(Object.fromEntries(only()));
  const copies = [...new Set(Object.keys(files).map(languageOf))].flatMap((tag) => {
    const own = tag ? packed(Object.fromEntries(only(tag))) : english;
    const [, cover = ""] = only(tag).find(([name]) => name.startsWith("cover")) ?? [];
    const all = tag
      ? `Promise.all([${english}, ${own}]).then((parts) => Object.assign(...parts))`
      : english;
    const script = `addEventListener("DOMContentLoaded", () => ${all}.then(${openPage}));`;
    return [
      [inLanguage(DATA_FILE, tag), `document.currentScript.files = ${own};\n`],
      [
        inLanguage(OFFLINE_FILE, tag),
        cover.split("</html>").join(`<script>${script}</script>\n</html>`),
      ],
    ];
  });
  return { ...served(files), ...Object.fromEntries(copies) };
}
