import { counted, grouped } from "../shell/text.js";

const first = (count: number) => (count === 1 ? "first term" : `first ${grouped(count)} terms`);

export const text = {
  count: "Number of terms",
  submit: "Sum",
  examples: "Try",
  sumOf: (count: number) => `The sum of the ${first(count)} is`,
  spoken: (count: number, sum: string) =>
    sum.length > 30
      ? `The sum of the ${first(count)} has ${counted(sum.length, "digit")}.`
      : `${text.sumOf(count)} ${sum}.`,
  working: (count: number) => `Summing ${counted(count, "term")}`,
  cancel: "Cancel",
  cancelled: "Cancelled.",
  copy: "Copy",
  save: "Save",
  showAll: "All digits",
  allDigits: "Every digit of the sum",
  copied: (digits: number) => `Copied ${counted(digits, "digit")}.`,
  notCopied: "This page may not use the clipboard. The digits are selected below, ready to copy.",
  saved: (name: string) => `Saving ${name}. If no file appears, copy from All digits.`,
  savedShort: (name: string) => `Saving ${name}.`,
  fileName: (count: number) => `sum-of-${count}-terms.txt`,
  table: "The terms and their running sums",
  term: "Term",
  counters: "Counters a side,",
  runningSum: "Sum so far",
  goTo: "Go to term",
  listEnds: (last: number) => `The table stops at term ${grouped(last)}.`,
};
