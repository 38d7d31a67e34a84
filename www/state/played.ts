// What a person's move adds to their work.

import { type CounterGame, isLine } from "./counters.js";
import { type Work, withResult } from "./work.js";

const MOST_TRAILS = 30;

interface Options {
  /** Whether the game may have begun with the moves of a link, which look the same whoever made them. */
  mayBeLinked: boolean;
  /** Whether the hops and the slides go in the table too. */
  splits: boolean;
}

/** Whether one written game goes on from another, or is the same. */
const continues = (game: string, start: string) => `${game}.`.startsWith(`${start}.`);

/** Only a game from the usual start of a line has a row in the table. Undefined if there is nothing to add. */
export function editForMove(
  { setup, own, helped }: CounterGame,
  { mayBeLinked, splits }: Options,
): ((work: Work) => Work) | undefined {
  if (!isLine(setup) || setup.start) return undefined;
  const { red, blue } = setup;
  const { moves, made } = own;
  const isWon = ["fewest", "more"].includes(moves.outcome(made));
  if (!isWon && !mayBeLinked) return undefined;
  const split = splits && { hops: moves.hops(made), slides: moves.slides(made) };
  const before = `${red}x${blue}:${moves.written(made - 1)}`;
  const after = `${red}x${blue}:${moves.written(made)}`;

  return (work) => {
    const { trails = [] } = work;
    const isOwn = !mayBeLinked || made === 1 || trails.some((trail) => continues(trail, before));
    const longer = [...trails.filter((trail) => !continues(after, trail)), after];
    const noted = mayBeLinked && isOwn ? { ...work, trails: longer.slice(-MOST_TRAILS) } : work;
    if (!isWon) return noted;
    return withResult(noted, { red, blue, moves: made, ...split, isHelped: helped || !isOwn });
  };
}
