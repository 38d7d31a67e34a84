import type { Blockage } from "../../../engine/tasks.js";
import { counted, grouped, quoted } from "../../shell/text.js";
import { colourName } from "../text.js";
import type { Move } from "./question.js";

const square = (place: number) => grouped(place + 1);
const PASTE =
  "Use S for a slide and J for a hop, as in SJSJJ, or the squares moved from, as in 3.5.6.";
const OTHER = { red: "blue", blue: "red" };

const made = ({ colour, hop, places }: Move) =>
  `a ${colourName(colour)} ${hop ? "hopped" : "slid"} from ${places.join(" to ")}`;

function block({ colour, block }: Blockage): string {
  return (
    `two ${colour}s side by side on squares ${square(block)} and ${square(block + 1)}, with the ` +
    `gap behind them. Nothing hops two counters, so no ${OTHER[colour]} can ever get past.`
  );
}

export const text = {
  panel: "Coach",
  close: "Close the coach",
  idle: "Press Hint for a nudge, or ask the coach for one of these.",
  thinking: "Thinking",

  places: (from: number, to: number): Move["places"] => [`square ${square(from)}`, square(to)],
  nudge({ colour, hop, over, from, to }: Move): string {
    if (from < to !== (colour === "R")) return "Something has to go backwards first.";
    if (!hop) return "Look for a slide. Keeping the colours alternating is usually right.";
    return over === colour
      ? "Look for a counter that can hop over its own colour."
      : "Look for a hop: a red and a blue are ready to pass each other.";
  },
  counter: ({ colour, places }: Move) => `Move the ${colourName(colour)} counter on ${places[0]}.`,
  move: ({ colour, hop, places }: Move) =>
    `${hop ? "Hop" : "Slide"} ${colourName(colour)} from ${places.join(" to ")}.`,
  more: "Tell me more",
  playIt: "Make the move",
  /** `here` is false while the board shows an earlier position than the one that was judged. */
  left: (moves: number, here: boolean) =>
    `${here ? "With" : "After those moves, with"} best play, ${counted(moves, "move")} ${moves === 1 ? "is" : "are"} left.`,
  known: (moves: number, here: boolean) =>
    `${here ? "There" : "After those moves, there"} is a way to finish in ${counted(moves, "move")}.`,
  unproved: "This row is too long to search, so a shorter way may exist.",
  unknown: "This row is too long to search, and the coach knows no way to finish from here.",
  followsRecipe:
    "This grid is too large to search, so the coach follows the recipe. A shorter way may exist.",
  offRecipe:
    "This grid is too large to search, so the coach can only follow the recipe, and this position is not on it.",
  leftRecipe: (number: number) => `You left it with move ${grouped(number)}.`,
  rejoin: "Go back to the recipe",
  searchedAll: "A search of every position finds no way to win from there.",
  nothingLeft: "The colours are already swapped.",

  finish: "Finish from here",
  finishing: "From where you were, no way is shorter than this.",
  finishingSomehow: "This is one way to finish.",
  tooLong: "The only way known from here has too many moves to play.",

  review: "Review my moves",
  noMoves: "There are no moves to review yet.",
  solved: (moves?: number) =>
    `This swaps the colours${moves ? ` in ${counted(moves, "move")}` : ""}.`,
  winnable: "The game is not finished, and can still be won.",
  perfect: "That is the fewest possible.",
  noWaste: "No move so far has wasted time.",
  wasted: (moves: number, cost: number) =>
    `${counted(moves, "move")} wasted time, adding ${grouped(cost)} to the game.`,
  strayed: (moves: number) =>
    `${counted(moves, "move")} did not carry on along the standard solution.`,
  partly: "On a row this long, only moves from the standard solution are judged.",
  choose: "Choose a marked move to go back to just before it.",
  moveList: "The moves, with those that wasted time marked",
  chip: ({ from, to }: Move) => `${square(from)}→${square(to)}`,
  chipLabel: (move: Move, number?: number, cost?: number) =>
    `${number ? `Move ${grouped(number)}: ` : ""}${made(move)}${cost ? `, adding ${counted(cost, "move")}` : ""}`,
  others: (moves: number) => `and ${grouped(moves)} more`,

  fatal: (move: Move, number?: number) =>
    number
      ? `Move ${grouped(number)} lost the game: ${made(move)}.`
      : `The game was lost when ${made(move)}.`,
  lostBy: (move: Move) => `The game was lost by the time that ${made(move)}, if not before.`,
  lostAtStart: "This start cannot be won under these rules.",
  block(fatal: Blockage, number: number): string {
    const later = `${counted(fatal.delay, "move")} later`;
    if (fatal.delay === 0) return `${number ? "That made" : "It has"} a block: ${block(fatal)}`;
    return fatal.happened
      ? `After that a block could not be avoided, and it came ${later}: ${block(fatal)}`
      : `Now a block cannot be avoided. The small row shows one, ${later}: ${block(fatal)}`;
  },
  rewind: "Rewind to just before it",
  rewound: "The dashed arrow is that move. Try another.",

  check: "Check a solution",
  moves: "Moves, as letters (SJSJJ) or squares (3.5.6)",
  replay: "Replay",
  empty: `Moves: nothing was entered. ${PASTE}`,
  unreadable: (character: string) => `Moves: ${quoted(character)} is not a move. ${PASTE}`,
  illegal: (number: number | undefined, from: number | undefined, reason: string) =>
    `${number ? `Move ${grouped(number)}` : "The next move"}${
      from === undefined ? "" : `, from square ${square(from)},`
    } cannot be played. ${reason}`,
  keep: "Keep these moves",
};
