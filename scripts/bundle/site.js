import { fill, read, versioned, write } from "./files.js";
import { minifyCss } from "./plugins.js";
import { classicInParts } from "./scripts.js";

export async function buildSite() {
  const files = {
    ...(await classicInParts("embed", "www/elements/index.ts")),
    ...(await classicInParts("site", "www/page/site.ts")),
    "site.css": await minifyCss(read("www/page/page.css")),
  };
  /** @param {string} name */
  const script = (name) => `<script src="${versioned(name, files)}"></script>`;
  const index = fill(read("index.html"), {
    styles: `<link rel="stylesheet" href="${versioned("site.css", files)}">`,
    scripts: script("embed.js") + script("site.js"),
    unbuilt: "",
  });
  write("dist/site", { ...files, "index.html": index });
}
