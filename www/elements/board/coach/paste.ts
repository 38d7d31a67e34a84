import { problem, typed } from "../../../engine/message.js";
import { obstacle, rulebook } from "../../../state/counters.js";
import { allWritten } from "../../../state/game.js";
import { explain } from "../../../words/explain.js";
import { sentences } from "../../../words/format.js";
import { coachWords } from "../../../words/generated/coach.js";
import type { CounterPlayer } from "../../counters/player.js";
import { type Advice, type Context, numberShown } from "./advice.js";
import type { Stop } from "./question.js";

/** `number` is 0 where it is hidden. */
const whyStopped = ({ host }: CounterPlayer, number: number, { from, reason }: Stop) =>
  sentences(
    coachWords(host).illegal({ number, square: (from ?? -1) + 1 }),
    explain(reason, host, coachWords),
  );

/** The legal part of a pasted list. Throws if that is nothing at all, or if the text is no list. */
export function readPasted(
  player: CounterPlayer,
  pasted: string,
): { written: string; stop?: Stop } {
  const { setup } = player.game;
  const { moves, illegal: from, refusal } = rulebook.unplayed(setup).continued(0, pasted);
  const reason =
    from === undefined ? refusal : obstacle(setup, { moves, made: moves.length }, from);
  const stop = reason && { from, reason };
  // A stretch of the standard solution would show what is hidden.
  const stray =
    (!player.host.shown.countedSolution && pasted.match(/~/)) ||
    (stop && pasted.match(/[^\s\d.,~SJH\u2013-]/iu));
  if (stray) throw problem("unreadable_paste", { stray: typed(stray[0]) });
  if (moves.length > 0) return { written: allWritten(moves), stop };
  throw stop ? new Error(whyStopped(player, 1, stop)) : problem("nothing_pasted");
}

/** Puts the offending move ahead of what is said of those before it. */
export function stopped(context: Context, stop: Stop, rest: Advice): Advice {
  const { player, question } = context;
  const { from } = stop;
  const isThere = from !== undefined && player.place.made === question.made;
  return {
    ...rest,
    fault: whyStopped(player, numberShown(context, question.made + 1), stop),
    marks: (pen) => (isThere ? pen.outline(from, from, "bad") : rest.marks?.(pen)),
  };
}
