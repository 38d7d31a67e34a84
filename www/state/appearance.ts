// What any element may look like. The shell reads these, so they are in no element's own state.

import { oneOf, type Reader } from "./attributes.js";

export const PIECES = ["counters", "frogs", "checkers"] as const;
export type PiecesName = (typeof PIECES)[number];
export type Theme = "light" | "dark";

export interface Appearance {
  /** If there is none, the element follows the page. */
  theme?: Theme;
  pieces: PiecesName;
  figure?: string;
}

export const readAppearance = (
  reader: Reader,
  { figures, pieces }: { figures: readonly string[]; pieces: PiecesName },
  before?: Appearance,
): Appearance => ({
  theme: reader.optional("theme", oneOf("unknown_theme", ["light", "dark"])),
  figure: reader.optional("figure", oneOf("unknown_figure", figures), figures[0]),
  pieces: reader.read("pieces", oneOf("unknown_pieces", PIECES), pieces, before?.pieces),
});
