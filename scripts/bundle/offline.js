// What lets the site work with no network, and stand on a home screen.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../run.js";
import { versioned } from "./files.js";
import { BROWSERS } from "./plugins.js";

/** A draft must never be kept, nor be hidden by a finished site that was once at its address. */
export const DRAFT_WORKER = "skipWaiting(); onactivate = () => registration.unregister();";

/** With no `start_url`, an icon opens the link that it was made from, such as a pupil's. */
export const MANIFEST = JSON.stringify({
  name: "Swapping Counters",
  short_name: "Counters",
  scope: "./",
  display: "standalone",
  background_color: "#ffffff",
  icons: [{ src: "icon.png", sizes: "512x512", type: "image/png" }],
});

/** Pages ask for these by an address with a hash. */
const isStamped = (/** @type {string} */ name) => /^\w+\.(js|css)$/.test(name);

/**
 * A worker that keeps these files, but for the picture that only other sites ask for.
 * @param {Record<string, string | Uint8Array>} files
 */
export async function serviceWorker({ "preview.png": _, ...files }) {
  const entries = Object.entries(files).map(([name, contents]) => {
    const hash = createHash("sha256").update(contents).digest("base64");
    const url = isStamped(name) ? versioned(name, { [name]: `${contents}` }) : name;
    // A part has a hash in its name, so the browser's own copy of it will do.
    const isHashed = isStamped(name) || name.endsWith(".js");
    return { url, revision: isHashed ? null : hash.slice(0, 8), integrity: `sha256-${hash}` };
  });
  const { outputFiles } = await build({
    entryPoints: [join(root, "www/page/offline/worker.ts")],
    define: { FILES: JSON.stringify(entries), "process.env.NODE_ENV": '"production"' },
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}
