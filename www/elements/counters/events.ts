import type { Timeline } from "../../engine/core.js";
import { isLong, isWin, type Setup } from "../../state/counters.js";
import type { Place } from "../../state/game.js";
import type { GameEvent } from "../player/player.js";

/** On a long board, a frame with more moves than this reports only its last. */
const MOST_IN_A_FRAME = 16;

function moveDetail(setup: Setup, moves: Timeline, number: number): unknown {
  const { from, to } = moves.move(number);
  const get = () => moves.position(number);
  // A long row's position runs to megabytes, so it is only written out for a listener who reads it.
  if (isLong(setup))
    return Object.defineProperty({ from, to }, "position", { get, enumerable: true });
  return { from, to, position: get() };
}

export function eventsSince(
  since: number,
  setup: Setup,
  { moves, made }: Place<Timeline>,
): GameEvent[] {
  const skips = isLong(setup) && made - since > MOST_IN_A_FRAME;
  const events: GameEvent[] = [];
  for (let number = skips ? made : since + 1; number <= made; number++) {
    events.push(["swap-move", moveDetail(setup, moves, number)]);
  }
  if (isWin(moves.outcome(made)) && made > since) events.push(["swap-solved", { moves: made }]);
  return events;
}
