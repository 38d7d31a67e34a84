import type { Fatal } from "../../../engine/tasks.js";
import { counted, grouped } from "../../shell/text.js";
import { colourName } from "../text.js";
import type { Move } from "./question.js";

const square = (place: number) => grouped(place + 1);
const OTHER = { red: "blue", blue: "red" };

const made = ({ colour, hop, from, to }: Move) =>
  `${colourName(colour)} ${hop ? "hopped" : "slid"} from square ${square(from)} to ${square(to)}`;

function block({ colour, block }: Fatal): string {
  return (
    `two ${colour}s side by side on squares ${square(block)} and ${square(block + 1)}, with the ` +
    `gap behind them. Nothing hops two counters, so no ${OTHER[colour]} can ever get past.`
  );
}

export const text = {
  panel: "Coach",
  close: "Close the coach",
  idle: "Press Hint whenever you want a nudge.",
  thinking: "Thinking…",
  searched: "Positions searched",
  cancel: "Cancel",

  nudge({ colour, hop, over, from, to }: Move): string {
    if (from < to !== (colour === "R")) return "Something has to go backwards first.";
    if (!hop) return "Look for a slide. Keeping the colours alternating is usually right.";
    return over === colour
      ? "Look for a counter that can hop over its own colour."
      : "Look for a hop: a red and a blue are ready to pass each other.";
  },
  counter: ({ colour, from }: Move) =>
    `Move the ${colourName(colour)} counter on square ${square(from)}.`,
  move: ({ colour, hop, from, to }: Move) =>
    `${hop ? "Hop" : "Slide"} ${colourName(colour)} from square ${square(from)} to ${square(to)}.`,
  more: "Tell me more",
  playIt: "Make the move",
  left: (moves: number) =>
    `With best play, ${counted(moves, "move")} ${moves === 1 ? "is" : "are"} left.`,
  known: (moves: number) => `There is a way to finish in ${counted(moves, "move")}.`,
  unproved: "This row is too long to search, so a shorter way may exist.",
  unknown: "This row is too long to search, and the coach knows no way to finish from here.",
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
  strayed: (moves: number) => `${counted(moves, "move")} left the standard solution.`,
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
  block(fatal: Fatal): string {
    if (fatal.delay === 0)
      return `${fatal.number ? "That made" : "It has"} a block: ${block(fatal)}`;
    const which = fatal.happened ? "Here it is" : "Here is one";
    return `From there, every way on ends in a block. ${which}: ${block(fatal)}`;
  },
  rewind: "Rewind to just before it",
  rewound: "The dashed arrow is that move. Try another.",

  check: "Check a solution",
  moves: "Moves, as letters (SJSJJ) or squares (3.5.6)",
  replay: "Replay",
  empty: "Moves: nothing was entered. Paste letters, such as SJSJJ, or squares, such as 3.5.6.",
  illegal: (number: number | undefined, from: number | undefined, reason: string) =>
    `${number ? `Move ${grouped(number)}` : "The next move"}${
      from === undefined ? "" : `, from square ${square(from)},`
    } cannot be played. ${reason}`,
  keep: "Keep these moves",
};
