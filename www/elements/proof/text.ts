import { html } from "lit-html";
import type { Entry, GraphNode, Survey, Totals } from "../../engine/tasks.js";
import { DOTS, MINUS, SQUARED, variables } from "../shared/symbols.js";
import { counted, grouped } from "../shell/text.js";

/** A drawing's name as a file, its description for a screen reader, and its caption. */
export type Captions = [name: string, label: string, caption: string];

const [r, b, n] = variables("r", "b", "n");
const parity = (count: number) => (count % 2 === 0 ? "even" : "odd");

const pattern = {
  title: "A pattern that always works",
  words: [
    "Slide once, then hop for as long as a counter can hop the other colour. Call that a run. Start " +
      "the next by sliding the colour that has just been hopping, or the other if it cannot.",
    "This keeps a block of alternating colours round the gap, so each hop sets up the next. While " +
      "there are fresh counters, the block takes in one at each end, and each run is a hop longer. " +
      "If one colour runs out first, it drops one as it gains one, and the runs stay level. At the " +
      "last it drops a finished counter at each end, and they shrink.",
  ],
  staircase: [
    "Staircase",
    "A staircase with a column for each run",
    "Each run: a slide, and its hops above it",
  ] as Captions,
  blocks: [
    "Blocks",
    "The row after each run, with the alternating block shaded",
    "The alternating block after each run",
  ] as Captions,
  reading: (counters: number) => `The alternating block holds ${counted(counters, "counter")}.`,
  conclusion({ slides, runs, meetings, minimum }: Totals, spelt: boolean): string {
    const written = spelt ? runs.map((hops) => `S${hops || ""}`).join("") : "the pattern";
    return `So it can be done: ${written} is ${slides} slides and ${counted(meetings, "hop")}, or ${minimum} moves.`;
  },
  formula: html`With sides of ${r} and ${b} there are <span class="formula">${r} + ${b}</span> runs. With
    ${n} a side their hops go 1, 2, ${DOTS}, ${n}, ${DOTS}, 2, 1, which add up to ${n}${SQUARED}.`,
};

const distance = {
  title: "Count the squares travelled",
  words: [
    "Each counter has to get past the gap and all of the other colour. If every move went one " +
      "square, the number of moves would be the length of all those journeys.",
    "But each red meets each blue once, and a meeting is a hop, which covers two squares and so " +
      "saves a move.",
    "This counts any game that never goes back or hops its own colour. To rule out a short cut " +
      "that does, see Hops and Slides.",
  ],
  tracks: [
    "Journeys",
    "A track for each counter, from its start to its end",
    "Each counter’s journey. An arch is a hop.",
  ] as Captions,
  reading: ({ travel }: Totals, { travelled, strict }: Entry, moves: number) =>
    `${travelled} of ${travel} squares covered, in ${counted(moves, "move")}. ${
      strict
        ? `Meetings have saved ${travelled - moves}.`
        : "A move went back or hopped its own colour, so this count no longer applies."
    }`,
  conclusion: ({ journeys, travel, meetings, minimum }: Totals, red: number, blue: number) =>
    `${red} × ${journeys[0]} + ${blue} × ${journeys[1]} = ${travel} squares, less ` +
    `${counted(meetings, "meeting")}, is ${minimum} moves.`,
  formula: html`In general that is
    <span class="formula">${r}(${b} + 1) + ${b}(${r} + 1) ${MINUS} ${r}${b},</span> or with ${n} a side,
    <span class="formula">${n}(${n} + 2).</span>`,
};

function lastChange(now: Entry, before?: Entry): string {
  if (!before) return "";
  if (!now.hop) return "That slide changed nothing.";
  if (!now.meeting) return "That hop over its own colour changed nothing.";
  return now.crossings < before.crossings ? "That hop filled a cell." : "That hop emptied a cell.";
}

const hops = {
  title: "No game has fewer hops",
  words: [
    "Count the pairs of a red and a blue in which the red is further left. That is the crossing " +
      "number. At the start every pair counts, and at the end none does.",
    "A slide changes nobody’s order. A hop exchanges two neighbours, so it changes the crossing " +
      "number by one at most. That holds under any of the rules: try to fill two cells in one move.",
  ],
  pairs: [
    "Pairs",
    "A grid of reds against blues, filled where the two have passed",
    "Pairs that have passed",
  ] as Captions,
  descent: [
    "Crossing number",
    "A chart of the crossing number against the moves made",
    "The crossing number, move by move",
  ] as Captions,
  reading: (now: Entry, before?: Entry) =>
    `The crossing number is ${now.crossings}. ${lastChange(now, before)}`,
  conclusion: ({ meetings }: Totals, red: number, blue: number) =>
    `It must fall from ${red} × ${blue} to 0, so every solution has at least ${counted(meetings, "hop")}.`,
  formula: html`With sides of ${r} and ${b} that is ${r}${b} hops.`,
};

const slides = {
  title: "No game has fewer slides",
  words: [
    "Ignore the gap, and think of the counters as standing in places. The brackets pair off " +
      "neighbouring places, in one of two ways. A hop can only exchange the two in a bracket, and " +
      "keeps the pairing. Only a slide switches it.",
    "Some crossings are forced. Whichever blue is leftmost must cross each red in turn, to reach " +
      "the left end. Then the leftmost red must cross the other blues. Each of these is one place " +
      "along from the last, so it needs the other pairing, and a slide first. So does the first, " +
      "as no bracket starts with both colours in it.",
  ],
  wall: [
    "Pairings",
    "The counters and their brackets after each slide",
    "A row for each slide, with the gap left out. A forced crossing is shaded.",
  ] as Captions,
  reading: ({ forced }: Totals, now: Entry, slides: number) =>
    `${now.forced} of ${counted(forced, "forced crossing")} made, with ${counted(slides, "slide")}.`,
  conclusion({ forced, slides, meetings, minimum }: Totals, red: number, blue: number): string {
    const shift = Math.abs(red - blue);
    return (
      `That takes ${red} + ${blue - 1} = ${counted(forced, "slide")} or more. But the gap ends ` +
      `${shift ? `${counted(shift, "square")} from ` : ""}where it began, and hops move it by twos, ` +
      `so the number of slides is ${parity(shift)}: at least ${slides}. ` +
      `With ${counted(meetings, "hop")}, no solution beats ${minimum} moves.`
    );
  },
  formula: html`In general that is <span class="formula">${r} + ${b}</span> slides, and
    <span class="formula">${r}${b} + ${r} + ${b}</span> moves.`,
};

export type NodeKind = GraphNode["prospect"] | "goal";

const kinds: Record<NodeKind, string> = {
  goal: "the goal",
  shortest: "on a shortest solution",
  winnable: "can be won",
  lost: "cannot be won",
  stuck: "dead end",
};

const search = {
  title: "Try everything",
  words: [
    "List every position that is one move from the start, then every new one that is a move from " +
      "those, and so on. No solution can be shorter than the step at which the goal first turns up.",
    "The search runs here, on your device. It settles this board alone. Dead ends appear once " +
      "the counters may only go forwards.",
  ],
  counts: {
    reachable: "Positions reached",
    winnable: "Winnable",
    stuck: "Dead ends",
    shortestSolutions: "Shortest solutions",
  },
  running: "Searching",
  stopped: "The search was stopped.",
  again: "Search again",
  chart: [
    "Chart",
    "A bar chart of the positions first reached by each number of moves",
    "New positions at each step. Boards of up to 3 a side get a map of them all.",
  ] as Captions,
  start: "start",
  most: (positions: number) => `up to ${grouped(positions)}`,
  goal: (moves?: number) => (moves ? `goal, at ${moves}` : "goal"),
  graphName: "Graph",
  graph: "Every position. Arrow keys put one on the board.",
  graphCaption: (across: boolean) =>
    `The start is ${across ? "on the left" : "at the top"}. Choose a position to put it on the board.`,
  kinds,
  walk: "the moves so far",
  node: (position: string, kind: NodeKind) => `${position}, ${kinds[kind]}`,
  reading({ levels, census }: Survey, moves: number): string {
    const found = levels.slice(0, moves + 1).reduce((sum, count) => sum + count, 0);
    return `Within ${counted(moves, "move")} of the start: ${counted(found, "position")}, ${
      moves < census.minimum ? "but not the goal" : "the goal among them"
    }.`;
  },
  conclusion: ({ census }: Survey) =>
    `The goal first turns up after ${grouped(census.minimum)} moves.`,
};

export const text = {
  arguments: "Arguments",
  tabs: ["Pattern", "Distance", "Hops", "Slides", "Search"],
  guidance: "Press play, or tap a counter to make moves of your own.",
  whose: "Whose moves to follow",
  whoseOptions: { standard: "Solution", own: "My moves" },
  rules: "Rules to search under",
  pattern,
  distance,
  hops,
  slides,
  search,
};
