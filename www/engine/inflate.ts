import { base64ToUint8Array } from "uint8array-extras";

/** Unpacks an inlined module. It is gzipped before base64, which gzip alone packs poorly. */
export function inflate(packed: string): Promise<ArrayBuffer> {
  const gzipped = new Response(base64ToUint8Array(packed));
  return new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
