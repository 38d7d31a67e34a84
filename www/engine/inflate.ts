import { decode as fromBase64 } from "base64-arraybuffer";

/** Unpacks an inlined module. It is gzipped before base64, which gzip alone packs poorly. */
export function inflate(packed: string): Promise<ArrayBuffer> {
  const gzipped = new Response(fromBase64(packed));
  return new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
