import { encode as toBase64 } from "base64-arraybuffer";
import { gzipSync, strToU8 } from "fflate";

/**
 * An expression for a promise of some files. It runs before any library has been unpacked, so it can
 * use none. Markdown rewrites quotation marks, so its texts are the sources of regular expressions.
 * @param {import("./files.js").Files} files
 */
export function packed(files) {
  const gzipped = gzipSync(strToU8(JSON.stringify(files)), { level: 9, mtime: 0 });
  const base64 = `/[${toBase64(gzipped.slice().buffer)}]/.source.slice(1,-1)`;
  const bytes = `Uint8Array.from(atob(${base64}),function(letter){return letter.charCodeAt()})`;
  return `new Response(new Response(${bytes}).body.pipeThrough(new DecompressionStream(/gzip/.source))).json()`;
}
