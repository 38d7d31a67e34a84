import { Verdict } from "../../engine/small.js";
import type { Rules } from "../../engine/types.js";
import { counted, grouped, quoted } from "../shell/text.js";

export const colourName = (colour: string) => (colour === "R" ? "red" : "blue");
export const ColourName = (colour: string) => (colour === "R" ? "Red" : "Blue");
const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;
export const TAKE_OVER = "Tap a counter to take over from there.";
const SWAP = "Swap the colours. Tap a counter to slide it into the gap, or hop it over";

export function contents(colour: string, verdict: Verdict): string {
  const can = { [Verdict.Slide]: ", can slide", [Verdict.Hop]: ", can hop" }[verdict as 0 | 1];
  return `${colour === "." ? "gap" : colourName(colour)}${can ?? ""}`;
}

export const text = {
  board: "The row. Arrow keys choose a square, and Enter moves what is on it.",
  instruction: {
    free: `${SWAP} one counter.`,
    forward: `${SWAP} one counter. No going back.`,
    strict: `${SWAP} the other colour. No going back.`,
  },
  watching: {
    standard: `The standard solution. ${TAKE_OVER}`,
    own: `A replay. ${TAKE_OVER}`,
    finish: `The coach is finishing your game. ${TAKE_OVER}`,
    trial: `The moves that you pasted. ${TAKE_OVER}`,
  },
  watchingFromUsualStart: "The standard solution, from the usual start and not from yours.",

  square: (square: number, colour: string, verdict: Verdict) =>
    `Square ${square + 1}, ${contents(colour, verdict)}`,
  illegal(verdict: Verdict, colour: string, rules: Rules): string {
    const under = `under the ${rules} rules.`;
    switch (verdict) {
      case Verdict.NoCounter:
        return "That is the gap. Choose a counter to move into it.";
      case Verdict.Backwards:
        return `${ColourName(colour)} only moves ${colour === "R" ? "right" : "left"} ${under}`;
      case Verdict.OwnColour:
        return `${ColourName(colour)} cannot hop over ${colourName(colour)} ${under}`;
      default:
        return "That counter is too far from the gap. It can slide one square or hop one counter.";
    }
  },
  moved: (colour: string, hop: boolean, from: number, to: number) =>
    `${ColourName(colour)} ${hop ? "hops" : "slides"} from square ${from + 1} to ${to + 1}.`,
  gapAt: (gap: number) => `The gap is on square ${gap + 1}.`,
  moveNumber: (move: number, of?: number) =>
    `Move ${grouped(move)}${of === undefined ? "" : ` of ${grouped(of)}`}`,

  stuck: "Stuck: no counter can move. Go back and try another way.",
  stuckAtStart: "No counter can move from this start under these rules.",
  solvedAtStart: "The counters start already swapped.",
  solved: (moves?: number) =>
    moves === undefined ? "Swapped!" : `Swapped in ${counted(moves, "move")}!`,
  fewest: "That is the fewest possible.",
  notFewest: (minimum: number) => `It can be done in fewer: ${grouped(minimum)}.`,
  next: (red: number, blue: number) =>
    red === blue ? `Try ${red} a side` : `Try ${red} and ${blue}`,

  moves: "Moves",
  hops: "Hops",
  slides: "Slides",
  goal: "Goal",
  goalLabel: (red: number, blue: number) => `Goal: ${blue} blue, the gap, then ${red} red`,
  letters: "Moves so far, S for a slide and J for a hop",
  runs: "Moves so far, with each run of hops counted",
  notationKey: "Moves are listed here: S for a slide, J for a hop (a jump).",
  lettersName: "Letters",
  runsName: "Runs",

  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  hint: "Hint",
  coach: "Coach",
  showMe: "Show me",
  myTurn: "My turn",
  play: "Play",
  pause: "Pause",
  stepBack: "Step back",
  stepForward: "Step forward",
  scrubber: "Move shown",
  speed: "Speed, in moves a second",
  speedOption: (speed: number) => `${speed < 10_000 ? grouped(speed) : compact(speed)}/s`,

  settings: "Settings",
  summary: (red: number, blue: number, rules: Rules) =>
    `${grouped(red)} red, ${grouped(blue)} blue, ${rules} rules`,
  counters: { red: "Red counters", blue: "Blue counters" },
  fewer: (colour: string) => `One ${colour} fewer`,
  more: (colour: string) => `One ${colour} more`,
  start: "Start position",
  picture: "Space-time picture of the solution",
  rules: "Rules",
  ruleSets: {
    free: ["Free", "either way, over any counter"],
    forward: ["Forward", "red goes right, blue goes left"],
    strict: ["Strict", "forward, never over its own colour"],
  } satisfies Record<Rules, [name: string, meaning: string]>,

  badSpeed: (value: string, least: number, most: number) =>
    `Speed: ${quoted(value)} is not a number of moves a second from ${least} to ${grouped(most)}.`,
  badAt: (value: string) => `Move: ${quoted(value)} is not the number of a move in the solution.`,
  badMove: (square: number, reason: string) =>
    `Moves: the list stops at a move from square ${square + 1}, which is not legal there. ${reason}`,
};
