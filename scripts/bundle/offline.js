import { createHash } from "node:crypto";
import { versioned } from "./files.js";

/** @import { Files, KeptFile, Part } from "../../www/page/files.js" */

/**
 * What the offline copy holds.
 * @param {Files} files
 * @param {Part[]} parts
 * @returns {KeptFile[]}
 */
export function filesToKeep(files, parts) {
  /** @type {(name: string) => string} */
  const integrityOf = (name) =>
    `sha256-${createHash("sha256")
      .update(files[name] ?? "")
      .digest("base64")}`;
  const scripts = parts.map(({ name, file, language }) => ({
    // A first script has no hash in its name, so the pages put one in its address.
    url: file === `${name}.js` ? versioned(file, files) : file,
    integrity: integrityOf(file),
    language,
  }));
  const styles = ["site.css", "frame.css"].map((name) => ({
    url: versioned(name, files),
    integrity: integrityOf(name),
  }));
  /** @type {(url: string, name: string) => KeptFile} */
  const page = (url, name) => ({
    url,
    mentions: [`${name}.js`, `${name}.css`, "embed.js"].map((file) => versioned(file, files)),
  });
  const pages = [page("index.html", "site"), page("embed.html", "frame")];
  return [...scripts, ...styles, ...pages, { url: "icon.png" }, { url: "licences.txt" }];
}
