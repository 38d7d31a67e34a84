// The way in to the module for the plot and for facts about sums, which answers on the calling thread.

import { starter } from "./start.js";

export type {
  Abridged,
  ChainPoint,
  Chains,
  Curve,
  EndToEnd,
  Facts,
  KnownLine,
  RunningSum,
  Sliding,
  Stack,
  Stacks,
  TablePage,
} from "./generated/chains.js";

const start = starter(
  async (given) => (await import("./generated/chains.js")).default(given),
  () => import("./generated/chains.wasm"),
);

export async function loadChains() {
  await start();
  return import("./generated/chains.js");
}
