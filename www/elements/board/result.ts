import { Standing } from "../../engine/small.js";
import type { Game } from "./game.js";

/** A board leaves a page's storage alone, unless the page has a use for results. */
const WANTS_RESULTS = "swap-table, swap-lesson, [data-swap-site]";

/** Puts a game that a person has just won by themselves, from the usual start, in their table. */
export function enterResult(
  { timeline, setup: { red, blue }, helped }: Game,
  board: Element,
): void {
  const { standing, cursor: moves, hops, slides } = timeline;
  const won = standing === Standing.SolvedInFewest || standing === Standing.SolvedInMore;
  const holder = (board.getRootNode() as Partial<ShadowRoot>).host;
  if (!won || helped || !(holder?.matches(WANTS_RESULTS) || document.querySelector(WANTS_RESULTS)))
    return;
  // If that cannot be loaded, nor can the table, which says so.
  import("../table/record.js").then(
    ({ record }) => record({ red, blue, moves, hops, slides }),
    () => {},
  );
}
