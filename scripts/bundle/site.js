import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inLanguage, OFFLINE_FILE } from "../../www/page/files.js";
import { PICTURES, published, served } from "../../www/page/publishing.js";
import { root } from "../run.js";
import { SITE_ADDRESS } from "./address.js";
import { fill, read, remove, versioned, write } from "./files.js";
import { licences } from "./licences.js";
import { DRAFT_WORKER, MANIFEST, serviceWorker } from "./offline.js";
import { minifyCss } from "./plugins.js";
import { classicInParts } from "./scripts.js";
import { COVER, PROSE, STORIES } from "./words/english.js";
import { coverOf, languages, pageOf } from "./words/index.js";
import { translatedTags } from "./words/translations.js";

/** The largest parts that the first story needs after its opening. */
const NEXT = /^embed-(proof|pell|chains|sums)-/;

/** @type {string | undefined} */
let notices;

/**
 * Every file of the site. A draft is the same site with nothing optimised or minified.
 * @param {{isDraft: boolean}} options
 */
export async function siteFiles({ isDraft }) {
  notices ??= licences();
  const parts = {
    ...(await classicInParts("embed", "www/elements/index.ts", isDraft)),
    ...(await classicInParts("site", "www/page/site.ts", isDraft)),
    ...(await classicInParts("frame", "www/page/frame.ts", isDraft)),
    "site.css": await minifyCss(read("www/page/page.css") + read("www/page/story.css")),
    "frame.css": await minifyCss(read("www/page/frame.css")),
  };
  const others = languages();
  const plain = Object.keys(parts).find((name) => name.startsWith("embed-core-"));
  /** @param {string} name */
  const script = (name) => `<script src="${versioned(name, parts)}"></script>`;
  /** @type {(source: string, name: string) => string} */
  const page = (source, name) =>
    fill(source, {
      styles: `<link rel="stylesheet" href="${versioned(`${name}.css`, parts)}">`,
      app: `<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">
        <meta name="next" content="${Object.keys(parts)
          .filter((name) => NEXT.test(name))
          .join(" ")}">`,
      // Every view starts with the plain module, which would otherwise wait for the first script to run.
      scripts: `<link rel="preload" as="script" href="${plain}">${script("embed.js")}${script(`${name}.js`)}`,
      stories: STORIES.map(pageOf).join(""),
      prose: pageOf(PROSE),
      languages: others
        .map(({ tag, name }) => `<option value="${tag}" lang="${tag}">${name}</option>`)
        .join(""),
      unbuilt: "",
    })
      .replace(/\n\s*(\/\/.*\n\s*)?/g, "\n")
      .replace('content="preview.png', `content="${SITE_ADDRESS}preview.png`);
  const pictures = PICTURES.map((name) => [
    name,
    readFileSync(join(root, "www/page", name), "base64"),
  ]);
  const files = {
    ...parts,
    ...Object.fromEntries(pictures),
    "index.html": page(pageOf("index.html"), "site"),
    "embed.html": page(read("www/page/embed.html"), "frame"),
    "cover.html": read(COVER),
    ...Object.fromEntries(others.map((one) => [`cover-words.${one.tag}.html`, coverOf(one)])),
    "manifest.json": MANIFEST,
    "licences.txt": notices,
  };
  const worker = isDraft ? DRAFT_WORKER : await serviceWorker(served(files));
  return published({ ...files, "worker.js": worker });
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
