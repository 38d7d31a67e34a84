import { counted, grouped } from "../shell/text.js";

export const text = {
  digits: (count: number) => counted(count, "digit"),
  pages: "Pages of the table",
  firstPage: "First page",
  previousPage: "Previous page",
  nextPage: "Next page",
  lastPage: "Last page",
  range: (from: number, to: number) =>
    from === to ? grouped(from) : `${grouped(from)}–${grouped(to)}`,
  ellipsis: "…",
};
