import { type CounterGame, isLong, positionOf } from "../../state/counters.js";
import { countsShown, onBoard } from "../../state/game.js";
import type { Shown } from "../../state/hide.js";
import { asText } from "../shell/figure.js";

export function valuesOf(game: CounterGame, shown: Shown): Record<string, string> {
  const { moves, made } = onBoard(game);
  const counts = countsShown(game, shown);
  const { red, blue } = game.setup;
  const values = asText({
    red,
    blue,
    moves: counts.moves && made,
    hops: counts.split && moves.hops(made),
    slides: counts.split && moves.slides(made),
    minimum: shown.fewest && moves.minimum,
  });
  // A long row's position runs to megabytes, so it is only written out for someone who reads it.
  const get = () => positionOf(game);
  return isLong(game.setup)
    ? Object.defineProperty(values, "position", { get, enumerable: true })
    : { position: get(), ...values };
}
