// One attribute of a figure, as a number.

import { readWhole } from "../../engine/core.js";
import { countsShown, onBoard } from "../../state/game.js";
import { gameOf } from "../shell/following.js";
import { shells } from "../shell/shell.js";

/** NaN if it is no number. One with no decimal places is read as the figures read it. */
export function readNumber(text: string): number {
  if (/^0\.\d+$/.test(text)) return Number(text);
  try {
    return readWhole("", text, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  } catch {
    return Number(
      text
        .normalize("NFKC")
        .trim()
        .replace(/[,\u066b]/, ".")
        .replace("\u2212", "-") || Number.NaN,
    );
  }
}

/** NaN until the figure has one. */
export function settingOf(figure: Element, name: string): number {
  const shell = shells.get(figure);
  const game = gameOf(shell?.state);
  const isPlaced = name === "at" && game && (game.autoplay || !figure.hasAttribute("at"));
  if (isPlaced) return onBoard(game).made;
  const usual = name === "progress" ? "1" : "";
  return readNumber(figure.getAttribute(name) ?? shell?.values()[name] ?? usual);
}

/** Whether the figure's `hide` conceals the number. */
export function isConcealed(figure: Element, name: string): boolean {
  const shell = shells.get(figure);
  const game = gameOf(shell?.state);
  if (name !== "at" || !shell || !game) return false;
  // With no moves of its own, `at` counts along the solution, even one that is hidden.
  const endsAtMinimum = !figure.hasAttribute("moves");
  return !countsShown(game, shell.shown).moves || (endsAtMinimum && !shell.shown.fewest);
}

export const lastMoveOf = (figure: Element) => shells.get(figure)?.lastMove;

export function set(figure: Element, name: string, value: number): void {
  // Whoever scrubs a game has taken it over.
  if (name === "at") figure.removeAttribute("autoplay");
  figure.setAttribute(name, `${value}`);
  // Another size may have a shorter game.
  shells.get(figure)?.readChanges();
  const last = lastMoveOf(figure);
  if (last && readNumber(figure.getAttribute("at") ?? "0") > last)
    figure.setAttribute("at", `${last}`);
}
