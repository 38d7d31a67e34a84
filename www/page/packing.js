import { gzipSync, strFromU8, strToU8 } from "fflate";

/**
 * An expression for a promise of some files. It is base64 and a few signs, which no editor or
 * template language alters.
 * @param {import("./files.js").Files} files
 */
export function packed(files) {
  const gzipped = gzipSync(strToU8(JSON.stringify(files)), { level: 9, mtime: 0 });
  const bytes = `Uint8Array.from(atob("${btoa(strFromU8(gzipped, true))}"),function(c){return c.charCodeAt()})`;
  return `new Response(new Response(${bytes}).body.pipeThrough(new DecompressionStream("gzip"))).json()`;
}
