import { readFileSync } from "node:fs";
import { join } from "node:path";
import { COVER_FILE, inLanguage, OFFLINE_FILE, PARTS_FILE } from "../../www/page/files.js";
import { PICTURES, published } from "../../www/page/publishing.js";
import { root } from "../run.js";
import { SITE_ADDRESS } from "./address.js";
import { listedElements } from "./elements.js";
import { fill, hashOf, read, remove, versioned, write } from "./files.js";
import { licences } from "./licences.js";
import { filesToKeep } from "./offline.js";
import { describeParts, partsUsedBy } from "./parts.js";
import { minifyCss, minifyPage } from "./plugins.js";
import { classic, classicInParts } from "./scripts.js";
import { COVER, PROSE, STORIES } from "./words/english.js";
import { coverOf, languages, pageOf } from "./words/index.js";
import { translatedTags } from "./words/translations.js";

const SITE_STYLES = ["www/page/page.css", "www/page/story.css", "www/elements/deck/prose.css"];

/** @import { Files, Manifest, Part } from "../../www/page/files.js" */

/** @param {boolean} isDraft */
async function bundleScripts(isDraft) {
  const embed = await classicInParts("embed", "www/elements/index.ts", isDraft);
  const site = await classicInParts("site", "www/page/site.ts", isDraft);
  const frame = await classicInParts("frame", "www/page/frame.ts", isDraft);
  const usedBy = (/** @type {string} */ tag) => partsUsedBy(tag, embed.chunks, embed.imports);
  const elements = listedElements().map(({ tag, contains }) => [
    tag,
    { own: usedBy(tag), inside: [...new Set(contains.flatMap(usedBy))] },
  ]);
  const parts = {
    embed: describeParts(embed.chunks),
    pages: describeParts([...site.chunks, ...frame.chunks]),
    elements: Object.fromEntries(elements),
  };
  return { scripts: { ...embed.files, ...site.files, ...frame.files }, parts };
}

/**
 * What goes in the slots of a page's head.
 * @param {string} name Of its script and its styles.
 * @param {Files} files
 * @param {Part[]} parts The elements'.
 */
function head(name, files, parts) {
  const core = parts.find((part) => part.name === "core");
  return {
    picture: `<meta property="og:image" content="${SITE_ADDRESS}preview.png">`,
    styles: `<link rel="stylesheet" href="${versioned(`${name}.css`, files)}">`,
    app: `<link rel="apple-touch-icon" href="icon.png"><meta name="mobile-web-app-capable" content="yes">
      <meta name="apple-mobile-web-app-capable" content="yes"><meta name="apple-mobile-web-app-title" content="Counters">`,
    // Every view needs the core module, but last: the scripts can run while it is on its way.
    scripts: `<script defer fetchpriority="high" src="${versioned(`${name}.js`, files)}"></script>
      <script async fetchpriority="high" src="${versioned("embed.js", files)}"></script>
      <link rel="preload" fetchpriority="low" as="script" href="${core?.file}">`,
  };
}

/**
 * Every file of the site. A draft is the same site with nothing optimised or minified.
 * @param {{isDraft: boolean}} options
 */
export async function siteFiles({ isDraft }) {
  const { scripts, parts } = await bundleScripts(isDraft);
  /** @type {Files} */
  const files = {
    ...scripts,
    "site.css": await minifyCss(SITE_STYLES.map((path) => read(path)).join("")),
    "frame.css": await minifyCss(read("www/page/frame.css")),
    "worker.js": await classic("www/page/offline/worker.ts"),
    "licences.txt": licences(),
    [COVER_FILE]: read(COVER),
  };
  const others = languages();
  const options = others.map(
    ({ tag, name }) => `<option value="${tag}" lang="${tag}">${name}</option>`,
  );
  const page = fill(pageOf("index.html"), {
    ...head("site", files, parts.embed),
    stories: STORIES.map(pageOf).join(""),
    prose: pageOf(PROSE),
    languages: options.join(""),
    unbuilt: "",
  });
  files["index.html"] = minifyPage(page);
  files["embed.html"] = fill(read("www/page/embed.html"), head("frame", files, parts.embed));
  for (const name of PICTURES) files[name] = readFileSync(join(root, "www/page", name), "base64");
  for (const language of others) files[inLanguage(COVER_FILE, language.tag)] = coverOf(language);
  /** @type {Manifest} */
  const manifest = {
    ...parts,
    build: hashOf(files["embed.js"] ?? ""),
    offline: isDraft ? [] : filesToKeep(files, [...parts.embed, ...parts.pages]),
  };
  return published({ ...files, [PARTS_FILE]: JSON.stringify(manifest) });
}

export async function writeSite() {
  const files = await siteFiles({ isDraft: false });
  remove("dist/site");
  write("dist/site", files);
  for (const tag of ["en", ...translatedTags()]) {
    const name = inLanguage(OFFLINE_FILE, tag);
    write("dist", { [name]: files[name] ?? "" });
  }
}
