import { html } from "lit-html";
import type { Abridged } from "../../engine/tasks.js";
import { typeset, written } from "../shared/count.js";
import { text as sharedText } from "../shared/text.js";
import { counted, grouped } from "../shell/text.js";

export const text = {
  count: "Number of terms",
  submit: "Sum",
  examples: "Try",
  sumOfOne: "The sum of the first term is",
  sumOf: (count: unknown) => html`The sum of the first ${count} terms is`,
  termIs: (index: unknown) => html`Term ${index} itself is`,
  digits: (count: string) =>
    count.length > 9 ? html`It has ${typeset(count)} digits.` : sharedText.digits(Number(count)),
  endsOnly: (limit: number) =>
    `These ends and that length are exact. Up to ${grouped(limit)} terms, you can have every digit.`,
  modulus: "Remainder modulo",
  modulusExample: "such as 7, or 10^9 + 7",
  remainderIs: "is",
  spoken: (count: string, { digits, leading }: Abridged, remainder?: string) =>
    `The sum to term ${written(count)} ` +
    (Number(digits) > 30 ? `has ${written(digits)} digits.` : `is ${leading}.`) +
    (remainder ? ` The remainder is ${remainder}.` : ""),
  sum: {
    fetch: "Work out every digit",
    copy: "Copy",
    save: "Save",
    showAll: "All digits",
    allDigits: "Every digit of the sum",
    fileName: (count: number) => `sum-of-${count}-terms.txt`,
  },
  term: {
    fetch: "Work out the whole term",
    copy: "Copy term",
    save: "Save term",
    showAll: "Whole term",
    allDigits: "Every digit of the term",
    fileName: (index: number) => `term-${index}.txt`,
  },
  working: "Working",
  ready: (digits: number) =>
    `All ${grouped(digits)} digits are checked, and ready to copy or save.`,
  copied: (digits: number) => `Copied ${counted(digits, "digit")}.`,
  notCopied: "This page may not use the clipboard. The digits are selected below, ready to copy.",
  notCopiedOrShown:
    "The clipboard refused the digits, and there are too many to show. Save them instead.",
  saving: (name: string, instead?: string) =>
    `Saving ${name}.${instead ? ` If no file appears, copy from ${instead}.` : ""}`,
  table: "The terms and their running sums",
  index: "Term",
  counters: "Counters a side,",
  runningSum: "Sum so far",
  startAt: "Start at term",
  listEnds: (last: number) => `The table stops at term ${grouped(last)}.`,
  saveTable: (first: number, last: number) => `Save ${sharedText.range(first, last)} as CSV`,
  writing: "Writing",
  tableFileName: (first: number, last: number) => `terms-${first}-to-${last}.csv`,
  savingTable: (name: string) =>
    `Saving ${name}. A spreadsheet rounds numbers of over 15 digits, unless it imports them as text.`,
};
