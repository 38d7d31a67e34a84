import type { Rules } from "../../engine/types.js";
import { counted, grouped, quoted } from "../shell/text.js";

export const text = {
  digits: (count: number) => counted(count, "digit"),
  cancel: "Cancel",
  cancelled: "Cancelled.",
  pages: "Pages of the table",
  firstPage: "First page",
  previousPage: "Previous page",
  nextPage: "Next page",
  lastPage: "Last page",
  range: (from: number, to: number) =>
    from === to ? grouped(from) : `${grouped(from)}–${grouped(to)}`,
  size: ({ red, blue }: { red: number; blue: number }) =>
    red === blue ? `${grouped(red)} a side` : `${grouped(red)} red and ${grouped(blue)} blue`,
  sizes: "Sizes",
  sizeCount: (most: number) =>
    `Sizes: give from 1 to ${most} of them, such as 1, 2, 3 for equal sides or 2x3 for unequal ones.`,
  rules: "Rules",
  ruleSets: { free: "Free", forward: "Forward", strict: "Strict" } satisfies Record<Rules, string>,
  zoom: { in: "Zoom in", out: "Zoom out" },
  badCamera: (value: string) =>
    `Camera: ${quoted(value)} is not a zoom, or a zoom and a place. Use one such as 2 or 2,0,0.`,
};
