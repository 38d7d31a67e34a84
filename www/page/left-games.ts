// A link replaces all that is on a view. The person's games there are put away, as they are when
// the puzzle is changed by hand.

import type { Attributes } from "../state/attributes.js";
import { agree, keep, parseKept, writeKept } from "../state/kept.js";
import type { Link } from "./link.js";
import { attributesOf } from "./views.js";

/** What says which puzzle it is, for a board, a proof or an army. */
const PUZZLE = "red blue shape board goal hop rules position game n column".split(" ");

/** Adds the games of `last` to those that `link` keeps. */
export function keepGamesLeft(link: Link, last: Link): void {
  if (link.topic || !attributesOf(link.view).includes("solution")) return;
  const left = Object.fromEntries(last.attributes);
  const arriving = Object.fromEntries(link.attributes);
  const isWatching = ["solution", "finish", "replay", "autoplay"].some((name) => name in left);
  const game = {
    ...Object.fromEntries(PUZZLE.map((name) => [name, left[name]])),
    moves: left.moves,
    at: isWatching ? undefined : left.at,
    helped: "helped" in left,
  };
  const isOnBoard = (other: Attributes) =>
    agree(PUZZLE, other, arriving) && `${arriving.moves}.`.startsWith(`${other.moves}.`);
  const own = parseKept(arriving.kept);
  const others = left.moves ? keep(parseKept(left.kept), game) : parseKept(left.kept);
  const isNew = (other: Attributes) =>
    !own.some((entry) => writeKept([entry]) === writeKept([other]));
  const kept = [...own, ...others.filter((other) => isNew(other) && !isOnBoard(other))];
  if (kept.length > 0) link.attributes.set("kept", writeKept(kept));
}
