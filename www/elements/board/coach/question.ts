import type { Timeline } from "../../../engine/core.js";
import type { CounterGame } from "../../../state/counters.js";
import { onBoard, type Place } from "../../../state/game.js";

/** Where a pasted list had to stop, and why. */
export interface Stop {
  from?: number;
  reason: unknown;
}

/** What the coach was asked, and the moves as they stood then. */
export interface Question extends Place<Timeline> {
  topic: "hint" | "review" | "finish" | "finishing";
  stop?: Stop;
}

/** A review outlasts a look back through its moves. Anything else is about one position. */
export function appliesTo(question: Question, game: CounterGame): boolean {
  const { moves, made } = onBoard(game);
  if (question.topic === "finishing") return game.watched?.kind === "finish";
  return (
    moves === question.moves &&
    (question.topic === "review" ? made <= question.made : made === question.made)
  );
}
