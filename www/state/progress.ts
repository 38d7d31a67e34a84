import { problem, typed } from "../engine/message.js";
import type { Reader } from "./attributes.js";

function parse(text: string): number {
  const progress = Number(text.trim().replace(",", ".") || Number.NaN);
  if (progress >= 0 && progress <= 1) return progress;
  throw problem("bad_progress", { text: typed(text) });
}

/** How far a figure's rearrangement has got. It is finished unless the page says otherwise. */
export const readProgress = (reader: Reader, before?: number) =>
  reader.read("progress", parse, 1, before);
