import { PARTS, type Part } from "./figure.js";
import { text } from "./text.js";

/** A damaged list is reported, and errs towards hiding: a cut-off word hides what it could be. */
export function readHidden(list: string, report: (problem: string) => void): Set<Part> {
  const words: string[] = list.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const unknown = words.find((word) => !PARTS.some((part) => part === word));
  if (unknown) report(text.unknownPart(unknown));
  return new Set(PARTS.filter((part) => words.some((word) => part.startsWith(word))));
}
