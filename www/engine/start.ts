import { inflate } from "./inflate.js";
import { problem } from "./message.js";

const NO_WASM =
  "WebAssembly could not start. The browser may be too old or have it turned off, or the page’s " +
  "content security policy may lack 'wasm-unsafe-eval'.";

/** A function that starts a module on the calling thread, the first time that it is called. */
export function starter(
  init: (given: { module_or_path: ArrayBuffer }) => Promise<unknown>,
  packed: () => Promise<{ default: string }>,
): () => Promise<void> {
  let loading: Promise<void> | undefined;
  async function load(): Promise<void> {
    const bytes = (await packed()).default;
    try {
      await init({ module_or_path: await inflate(bytes) });
    } catch (cause) {
      throw Object.assign(problem("no_wasm", {}, NO_WASM), { cause });
    }
  }
  return () => {
    loading ??= load().catch((error) => {
      // It may only have been offline, or short of memory.
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
