import { html, type TemplateResult } from "lit-html";
import { type Art, COUNTERS } from "../../board/drawing.js";
import type { Host } from "./figure.js";
import { text } from "./text.js";

const PIECES = ["counters", "frogs", "checkers"] as const;
export type PiecesName = (typeof PIECES)[number];

/** What stands on the squares. */
export interface Pieces {
  name: PiecesName;
  art: Art;
  styles: string[];
  /** Rewords what was written of red and blue counters. */
  say(words: string): string;
}

export const USUAL_PIECES: Pieces = {
  name: "counters",
  art: COUNTERS,
  styles: [],
  say: (words) => words,
};

export function readPieces(value: string): PiecesName {
  const name = PIECES.find((name) => name === value.trim().toLowerCase());
  if (!name) throw new Error(text.unknownPieces(value));
  return name;
}

export async function loadPieces(name: PiecesName): Promise<Pieces> {
  return name === "counters" ? USUAL_PIECES : (await import("../pieces/sets.js")).SETS[name];
}

export function piecesMenu(host: Host): TemplateResult {
  const choose = (event: Event) =>
    host.element.setAttribute("pieces", (event.target as HTMLSelectElement).value);
  const option = (name: PiecesName) =>
    html`<option value=${name} .selected=${name === host.pieces.name}>${text.pieceSets[name]}</option>`;
  return html`<label for="pieces">${text.pieces}</label><select id="pieces" @change=${choose}>${PIECES.map(option)}</select>`;
}
