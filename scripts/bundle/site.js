import { OFFLINE_FILE, withCopies } from "../../www/page/files.js";
import { fill, read, remove, versioned, write } from "./files.js";
import { licences } from "./licences.js";
import { minifyCss } from "./plugins.js";
import { classicInParts } from "./scripts.js";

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
    "site.css": await minifyCss(read("www/page/page.css")),
    "frame.css": await minifyCss(read("www/page/frame.css")),
  };
  /** @param {string} name */
  const script = (name) => `<script src="${versioned(name, parts)}"></script>`;
  /** @type {(source: string, name: string) => string} */
  const page = (source, name) =>
    fill(read(source), {
      styles: `<link rel="stylesheet" href="${versioned(`${name}.css`, parts)}">`,
      scripts: script("embed.js") + script(`${name}.js`),
      unbuilt: "",
    }).replace(/\n\s+/g, "\n");
  return withCopies({
    ...parts,
    "index.html": page("index.html", "site"),
    "embed.html": page("www/page/embed.html", "frame"),
    // The article is an example of embedding, so it is published just as it is written.
    "article.html": read("www/page/article.html"),
    "article.css": read("www/page/article.css"),
    "licences.txt": notices,
  });
}

export async function writeSite() {
  const files = await siteFiles({ isDraft: false });
  remove("dist/site");
  write("dist/site", files);
  write("dist", { [OFFLINE_FILE]: files[OFFLINE_FILE] ?? "" });
}
