import { Timeline } from "../../../engine/small.js";
import { explain } from "../../shell/failure.js";
import type { Host } from "../../shell/figure.js";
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
    // The message begins with the name of a field, which the number of the move replaces.
    return {
      reason: explain(error).replace(/^.*?: (.)/, (_, first: string) => first.toUpperCase()),
    };
  }
}

/** The legal part of a pasted list. Throws if that is nothing at all, or if the text is no list. */
export function readPasted(
  game: Game,
  written: string,
  host: Host,
): { timeline: Timeline; stop?: Stop } {
  const timeline = new Timeline(game.puzzle, game.start);
  const stop = replay(timeline, game, written);
  // A stretch of the standard solution would show what is hidden.
  const secret = !host.shows("solution") || !host.shows("minimum");
  const stray = (secret && written.match(/~/)) || (stop && written.match(/[^\s\d.,~SJH]/iu));
  if (stray) throw new Error(text.unreadable(stray[0]));
  if (timeline.length > 0) return { timeline, stop };
  throw new Error(stop ? text.illegal(1, stop.from, stop.reason) : text.empty);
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
    ...rest,
    fault: text.illegal(number, from, reason),
    marks: (pen) => (there ? pen.outline(from, from, "bad") : rest.marks?.(pen)),
  };
}
