import { inflate } from "./inflate.js";
import { text } from "./text.js";

/** A function that starts a module on the calling thread, the first time that it is called. */
export function starter(
  init: (given: { module_or_path: ArrayBuffer }) => Promise<unknown>,
  packed: string,
): () => Promise<void> {
  let loading: Promise<void> | undefined;
  async function load(): Promise<void> {
    try {
      await init({ module_or_path: await inflate(packed) });
    } catch (cause) {
      // It may only have been short of memory.
      loading = undefined;
      throw new Error(text.noWasm, { cause });
    }
  }
  return () => {
    loading ??= load();
    return loading;
  };
}
