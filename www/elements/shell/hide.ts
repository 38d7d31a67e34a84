import { PARTS, type Part } from "./figure.js";
import { text } from "./text.js";

/** A word that is not a part is reported, and the others still hide theirs. */
export function readHidden(list: string, report: (problem: string) => void): Set<Part> {
  const words: string[] = list.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = words.find((word) => !PARTS.some((part) => part === word));
  if (unknown) report(text.unknownPart(unknown));
  return new Set(PARTS.filter((part) => words.includes(part)));
}
