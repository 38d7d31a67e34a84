import { inflate } from "../inflate.js";

const PACKED = {
  large: () => import("../generated/large.wasm"),
  digits: () => import("../generated/digits.wasm"),
};

export type ModuleName = keyof typeof PACKED;

const unpacked: Partial<Record<ModuleName, Promise<ArrayBuffer>>> = {};

/** Fetches a module on first need. A download that fails is tried again by the next task. */
export async function bytesOf(name: ModuleName): Promise<ArrayBuffer> {
  const packed = await PACKED[name]();
  unpacked[name] ??= inflate(packed.default);
  return unpacked[name];
}
