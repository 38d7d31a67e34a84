// The way in to the module for the plot and for facts about sums, which answers on the calling thread.

import init, * as bindings from "./generated/chains.js";
import { starter } from "./start.js";

export type {
  Abridged,
  ChainPoint,
  Chains,
  Curve,
  Facts,
  RunningSum,
  Stack,
  StoryNumbers,
  TablePage,
} from "./generated/chains.js";

const start = starter(init, () => import("./generated/chains.wasm"));

export async function loadChains(): Promise<typeof bindings> {
  await start();
  return bindings;
}
