import { outline } from "../../../board/marks.js";
import { Timeline } from "../../../engine/small.js";
import { explain } from "../../shell/failure.js";
import type { Game } from "../game.js";
import { describeObstacle } from "../narration.js";
import type { Advice, Context } from "./advice.js";
import type { Stop } from "./question.js";
import { text } from "./text.js";

function replay(timeline: Timeline, game: Game, written: string): Stop | undefined {
  try {
    const from = timeline.replay(written);
    return from === undefined
      ? undefined
      : { from, reason: describeObstacle(game, from, timeline) };
  } catch (error) {
    return { reason: explain(error) };
  }
}

/** The legal part of a pasted list. Throws if that is nothing at all. */
export function readPasted(game: Game, written: string): { timeline: Timeline; stop?: Stop } {
  const timeline = new Timeline(game.puzzle, game.start);
  const stop = replay(timeline, game, written);
  if (timeline.length > 0) return { timeline, stop };
  if (stop?.from !== undefined) throw new Error(text.illegal(1, stop.from, stop.reason));
  throw new Error(stop?.reason ?? text.empty);
}

/** Puts the offending move ahead of what is said of those before it. */
export function stopped(
  { host, player, question }: Context,
  { from, reason }: Stop,
  rest: Advice,
): Advice {
  const number = host.shows("count") ? question.cursor + 1 : undefined;
  const there = from !== undefined && player.cursor === question.cursor;
  return {
    says: [text.illegal(number, from, reason), ...rest.says],
    shows: rest.shows,
    marks: (first) => (there ? outline(from - first, from - first, "bad") : rest.marks?.(first)),
  };
}
