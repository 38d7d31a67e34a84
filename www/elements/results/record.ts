// All that a board loads in order to enter a result.

import type { CounterGame } from "../../state/counters.js";
import { withResult } from "../../state/work.js";
import { around } from "../controls/around.js";
import type { Host } from "../shell/figure.js";
import { storeFor } from "./stores.js";
import { followsOwnMoves } from "./trails.js";

/** Notes a person's move, and puts a game that it wins, from the usual start of a line, in their table. */
export function record(
  host: Host,
  { own: { moves, made }, setup: { red, blue }, helped }: CounterGame,
): void {
  // A level's moves come from this browser's storage, and never from a link.
  const isLevel = around(host.element, "swap-levels, swap-table")?.matches("swap-levels");
  const isOwn = isLevel || followsOwnMoves(moves.written(made - 1), moves.written(made));
  if (!["fewest", "more"].includes(moves.outcome(made))) return;
  const isClass = around(host.element, "swap-lesson:not([pupil]), swap-class");
  // A game at the front of the class would fill in the answers to later stages.
  if (isClass && !around(host.element, "swap-table")) return;
  const splits = host.shown.hopsAndSlides || !isClass;
  const [hops, slides] = splits ? [moves.hops(made), moves.slides(made)] : [];
  const result = { red, blue, moves: made, hops, slides, isHelped: helped || !isOwn };
  storeFor(host.element).change((work) => withResult(work, result));
}
