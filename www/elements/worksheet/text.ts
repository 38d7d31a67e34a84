import type { Rules } from "../../engine/types.js";

const MOVE = "A move is a slide into the gap from next door, or a hop into it over";
const FORWARDS = "A red only goes right, and a blue only goes left.";

export const text = {
  sizes: "Sizes",
  sizesHelp:
    "Up to six boards of up to 6 a side, such as 1, 2, 3 or 2x3. It prints on A4 or Letter.",
  key: "Answer key",
  print: "Print",

  title: "Swapping Counters",
  name: "Name",
  aim: "Cut out the counters. Reds face right and start on the left of the gap. Blues face left and start on the right. Make them swap ends.",
  rules: {
    free: `${MOVE} any one counter. You may go either way.`,
    forward: `${MOVE} any one counter. ${FORWARDS}`,
    strict: `${MOVE} one of the other colour. ${FORWARDS}`,
  } satisfies Record<Rules, string>,
  gap: "gap",
  cutOut: "Counters to cut out",

  record: "Record your moves",
  recordHelp:
    "Write one move in each box: S for a slide, J for a hop. You will not need every box.",
  results: "Your results",
  columns: ["Board", "Prediction", "Fewest moves", "Hops", "Slides"],
  questions: {
    pattern: "What patterns can you see?",
    equal: "Find a formula for the fewest moves with n a side. Why does it work?",
    unequal: "Find a formula for the fewest moves with r reds and b blues. Why does it work?",
  },

  solutions: "One shortest solution for each board, with a red moving first",
  formula:
    "With r reds and b blues there are rb hops, as each red meets each blue once, and r + b slides. " +
    "That is rb + r + b moves, or with n a side, n² + 2n = n(n + 2).",
};
