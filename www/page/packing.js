import { encode as toBase64 } from "base64-arraybuffer";
import { gzipSync, strToU8 } from "fflate";

/**
 * An expression for a promise of some files. It is base64 and a few signs, which no editor or
 * template language alters. It runs before any library has been unpacked, so it can use none.
 * @param {import("./files.js").Files} files
 */
export function packed(files) {
  const gzipped = gzipSync(strToU8(JSON.stringify(files)), { level: 9, mtime: 0 });
  const bytes = `Uint8Array.from(atob("${toBase64(gzipped.slice().buffer)}"),function(c){return c.charCodeAt()})`;
  return `new Response(new Response(${bytes}).body.pipeThrough(new DecompressionStream("gzip"))).json()`;
}
