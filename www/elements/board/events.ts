import { Standing, Timeline } from "../../engine/small.js";
import type { Game } from "./game.js";

/** On a long row, a frame with more moves than this reports only its last. */
const MOST_IN_A_FRAME = 16;

/** A long row's position runs to megabytes, so it is only written out for a listener who reads it. */
function positionLater({ timeline, puzzle, start, size }: Game, move: number): () => string {
  const written = timeline.written(move);
  return () => {
    const copy = new Timeline(puzzle, start);
    copy.replay(written);
    return copy.excerpt(move, 0, size);
  };
}

function moveDetail(game: Game, move: number): unknown {
  const { timeline } = game;
  const [from, to] = [timeline.gapAfter(move), timeline.gapAfter(move - 1)];
  if (!game.puzzle.isLong) return { from, to, position: timeline.excerpt(move, 0, game.size) };
  const get = positionLater(game, move);
  return Object.defineProperty({ from, to }, "position", { get, enumerable: true });
}

/** The events for the moves from `since` to the cursor. */
export function eventsSince(since: number, game: Game): [name: string, detail: unknown][] {
  const { cursor, standing } = game.timeline;
  const skips = game.puzzle.isLong && cursor - since > MOST_IN_A_FRAME;
  const events: [string, unknown][] = [];
  for (let move = skips ? cursor : since + 1; move <= cursor; move++) {
    events.push(["swap-move", moveDetail(game, move)]);
  }
  const solved = standing !== Standing.Playing && standing !== Standing.Stuck;
  if (solved && cursor > since) events.push(["swap-solved", { moves: cursor }]);
  return events;
}
