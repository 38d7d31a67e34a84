// What lets the site work with no network, and stand on a home screen.

import { createHash } from "node:crypto";
import { allParts } from "../../www/page/files.js";
import { versioned } from "./files.js";

/** A draft must never be kept, nor be hidden by a finished site that was once at its address. */
export const DRAFT_WORKER = "skipWaiting(); onactivate = () => registration.unregister();";

/** With no `start_url`, an icon opens the link that it was made from, such as a pupil's. */
export const APP_MANIFEST = JSON.stringify({
  name: "Swapping Counters",
  short_name: "Counters",
  scope: "./",
  display: "standalone",
  background_color: "#ffffff",
  icons: [{ src: "icon.png", sizes: "512x512", type: "image/png" }],
});

/**
 * What the service worker keeps: every file but the picture that only other sites ask for.
 * @param {Record<string, string | Uint8Array>} files
 * @param {import("../../www/page/files.js").Manifest} manifest
 */
export function filesToKeep({ "preview.png": _, ...files }, manifest) {
  return Object.entries(files).map(([name, contents]) => {
    const hash = createHash("sha256").update(contents).digest("base64");
    const part = allParts(manifest).find(({ file }) => file === name);
    // Pages ask for their styles and their first scripts by an address with a hash.
    const isStamped = name.endsWith(".css") || name === `${part?.name}.js`;
    return {
      url: isStamped ? versioned(name, { [name]: `${contents}` }) : name,
      // Where the address has a hash, the browser's own copy of the file will do.
      revision: isStamped || part ? null : hash.slice(0, 8),
      integrity: `sha256-${hash}`,
      language: part?.language,
    };
  });
}
