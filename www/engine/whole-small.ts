import init, { limitOf, Puzzle, readCount, readPellD, readWhole } from "./generated/small.js";
import packed from "./generated/small.wasm";
import { starter } from "./start.js";

const start = starter(init, async () => ({ default: packed }));

export async function load() {
  await start();
  return { Puzzle, limitOf, readCount, readPellD, readWhole };
}
