/** Unpacks an inlined module. It is gzipped before base64, which gzip alone packs poorly. */
export function inflate(packed: string): Promise<ArrayBuffer> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, place) => binary.charCodeAt(place));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
