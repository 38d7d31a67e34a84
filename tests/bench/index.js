import { availableParallelism, cpus } from "node:os";
import { measureBest } from "./best.js";
import { measureBoards } from "./boards.js";
import { measureClass } from "./class.js";
import { measureFirst } from "./first.js";
import { measureGrid } from "./grid.js";
import { measureHints } from "./hints.js";
import { measureMotion } from "./motion.js";
import { measurePell } from "./pell.js";
import { measureQuestions } from "./questions.js";
import { measureReach } from "./reach.js";
import { measureRefusals } from "./refusals.js";
import { measureSearch } from "./search.js";
import { measureSums } from "./sums.js";

const PARTS = {
  boards: measureBoards,
  motion: measureMotion,
  search: measureSearch,
  grid: measureGrid,
  best: measureBest,
  hints: measureHints,
  sums: measureSums,
  questions: measureQuestions,
  first: measureFirst,
  pell: measurePell,
  reach: measureReach,
  class: measureClass,
  refusals: measureRefusals,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`“${unknown}” is not one of ${Object.keys(PARTS).join(", ")}.`);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of asked) await PARTS[name]();
