import type { CounterGame } from "../../state/counters.js";

/** A board leaves a page's storage alone, unless the page has a use for results. */
const WANTS_RESULTS = "swap-table, swap-lesson, [data-swap-site]";

/** Puts a game that a person has just won, from the usual start of a line, in their table. */
export function enterResult(
  { own: { moves, made }, setup: { red, blue }, helped }: CounterGame,
  board: Element,
): void {
  const around = (board.getRootNode() as Partial<ShadowRoot>).host;
  const isWanted = around?.matches(WANTS_RESULTS) || document.querySelector(WANTS_RESULTS);
  if (!isWanted || !["fewest", "more"].includes(moves.outcome(made))) return;
  const result = {
    red,
    blue,
    moves: made,
    hops: moves.hops(made),
    slides: moves.slides(made),
    isHelped: helped,
  };
  // If that cannot be loaded, nor can the table, which says so.
  import("../results/record.js").then(
    ({ record }) => record(result),
    () => {},
  );
}
