import { encode as toBase64 } from "base64-arraybuffer";
import { gzipSync, strToU8 } from "fflate";

/**
 * Markdown rewrites quotation marks in a sentence, but leaves a regular expression alone.
 * Safari takes none of over a million characters.
 * @param {string} base64
 */
export const unquoted = (base64) => `/[${base64}]/.source.slice(1,-1)`;

/**
 * An expression for a promise of some files. It is base64 and a few signs, which no editor or
 * template language alters. It runs before any library has been unpacked, so it can use none.
 * @param {import("./files.js").Files} files
 * @param {(base64: string) => string} asText Gives an expression for a text.
 */
export function packed(files, asText = JSON.stringify) {
  const gzipped = gzipSync(strToU8(JSON.stringify(files)), { level: 9, mtime: 0 });
  const base64 = asText(toBase64(gzipped.slice().buffer));
  const bytes = `Uint8Array.from(atob(${base64}),function(letter){return letter.charCodeAt()})`;
  return `new Response(new Response(${bytes}).body.pipeThrough(new DecompressionStream(/gzip/.source))).json()`;
}
