import { OFFLINE_FILE, withCopies } from "../../www/page/files.js";
import { fill, read, versioned, write } from "./files.js";
import { minifyCss } from "./plugins.js";
import { classicInParts } from "./scripts.js";

/** @param {string} notices */
export async function buildSite(notices) {
  const parts = {
    ...(await classicInParts("embed", "www/elements/index.ts")),
    ...(await classicInParts("site", "www/page/site.ts")),
    ...(await classicInParts("frame", "www/page/frame.ts")),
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
  const files = withCopies({
    ...parts,
    "index.html": page("index.html", "site"),
    "embed.html": page("www/page/embed.html", "frame"),
    // The article is an example of embedding, so it is published just as it is written.
    "article.html": read("www/page/article.html"),
    "article.css": read("www/page/article.css"),
    "licences.txt": notices,
  });
  write("dist/site", files);
  write("dist", { [OFFLINE_FILE]: files[OFFLINE_FILE] ?? "" });
}
