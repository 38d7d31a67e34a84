// What the board says of a game, leaving out whatever is hidden.

import { Standing } from "../../engine/small.js";
import type { Host } from "../shell/figure.js";
import type { Game } from "./game.js";
import { showsTally } from "./secrets.js";
import { text } from "./text.js";

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

/** Undefined while the game is still going. */
export function describeOutcome(game: Game, host: Host): string | undefined {
  const { standing, cursor, minimum } = game.timeline;
  if (standing === Standing.Playing) return undefined;
  if (standing === Standing.Stuck) return cursor > 0 ? text.stuck : text.stuckAtStart;
  if (cursor === 0) return text.solvedAtStart;
  const solved = text.solved(showsTally("count", game, host) ? cursor : undefined);
  if (!host.shows("minimum")) return solved;
  if (minimum === undefined) return sentences(solved, game.setup.grid?.verdict(game));
  if (standing === Standing.SolvedInFewest) return sentences(solved, text.fewest);
  return sentences(solved, text.notFewest(minimum));
}

function progress(game: Game, host: Host): string | false {
  const count = showsTally("count", game, host) && `${text.moveNumber(game.timeline.cursor)}.`;
  return describeOutcome(game, host) ?? count;
}

/** Why the counter on a square cannot move. */
export function describeObstacle(game: Game, square: number, timeline = game.timeline): string {
  const colour = timeline.excerpt(timeline.cursor, square, 1);
  return game.words.illegal(timeline.judge(square), colour, game.setup.rules);
}

/** The move that was just made. */
export function describeMove(game: Game, host: Host): string {
  const { timeline } = game;
  const { cursor } = timeline;
  const [from, to] = [timeline.gapAfter(cursor), timeline.gapAfter(cursor - 1)];
  const moved = game.words.moved(timeline.excerpt(cursor, to, 1), timeline.isHop(cursor), from, to);
  return sentences(moved, progress(game, host));
}

export function describePlace(game: Game, host: Host): string {
  return sentences(
    game.words.gapAt(game.timeline.gapAfter(game.timeline.cursor)),
    progress(game, host),
  );
}
