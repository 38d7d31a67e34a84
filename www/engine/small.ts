// The small module: rules, timelines and typed numbers, answered at once on the calling thread.

import init from "./generated/small.js";
import packed from "./generated/small.wasm";
import { inflate } from "./inflate.js";
import { text } from "./text.js";

export {
  Count,
  limitOf,
  Puzzle,
  readCount,
  readRules,
  Standing,
  Timeline,
  Verdict,
} from "./generated/small.js";

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  try {
    await init({ module_or_path: await inflate(packed) });
  } catch (cause) {
    throw new Error(text.noWasm, { cause });
  }
}

/** Must have resolved before anything else here is used. */
export function loadSmall(): Promise<void> {
  loading ??= load();
  return loading;
}
