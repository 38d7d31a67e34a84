import { inflate } from "../inflate.js";
import type { ModuleName, Packed } from "./protocol.js";

const unpacked: Partial<Record<ModuleName, ArrayBuffer>> = {};
/**
 * While a module is held, V8 keeps its optimised code for the next worker that is sent the same
 * bytes. The module itself is not sent, as not every frame may share one with its worker.
 */
const held: unknown[] = [];

async function unpack(packed: string): Promise<ArrayBuffer> {
  const bytes = await inflate(packed);
  // The worker meets any failure too, and reports it.
  held.push(WebAssembly.compile(bytes).catch(() => {}));
  return bytes;
}

/** Fetches a module on first need. A download that fails is tried again by the next task. */
export async function bytesOf(name: ModuleName, packed: Packed): Promise<ArrayBuffer> {
  unpacked[name] ??= await unpack((await packed()).default);
  return unpacked[name];
}
