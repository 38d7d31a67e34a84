// The rulebook for counters on a line, a grid or a drawn board.

import {
  Count,
  type Drawing,
  type Outcome,
  Puzzle,
  RULES,
  readCount,
  type Timeline,
} from "../engine/core.js";
import { problem } from "../engine/message.js";
import type { Rules } from "../engine/types.js";
import { oneOf, type Reader, unless } from "./attributes.js";
import { type Game, Games, onBoard, type Place, type Rulebook } from "./game.js";
import { SHOWN_WHOLE } from "./long.js";

export interface Setup {
  puzzle: Puzzle;
  red: number;
  blue: number;
  rules: Rules;
  /** Outermost first. A line has one. */
  sides: number[];
  /** The number of squares. */
  size: number;
  /** Where play starts, if not at the usual start. */
  start?: string;
  drawn?: Drawing;
}

export type CounterGame = Game<Setup, Timeline>;

const USUAL_SIDE = 3;
/** What a shape that cannot be read gives, so that a grid is still what is shown. */
const USUAL_SHAPE = "5x5";
const USUAL_BOARD = "RR..BB";

/** What the solver has found for drawn boards, by their puzzles as written. It never finds another. */
export const solutions = new Map<string, { moves: Timeline; isShortest: boolean }>();

export const readRules = oneOf("unknown_rules", RULES);

/** Whether it is laid out as one, as most drawn boards are. */
export const isGrid = ({ sides }: Setup) => sides.length > 1;
export const isLine = (setup: Setup) => !isGrid(setup) && !setup.drawn;
export const isLong = ({ size }: Setup) => size > SHOWN_WHOLE;
export const isLongRow = (setup: Setup) => isLong(setup) && !isGrid(setup);

function setupOf(puzzle: Puzzle, rules: Rules): Setup {
  const { red, blue, sides, size, drawing } = puzzle;
  return { puzzle, red, blue, rules, sides: [...sides], size, drawn: drawing };
}

export const lineOf = (red: number, blue: number, rules: Rules) =>
  setupOf(new Puzzle(red, blue, rules), rules);

/** A shape with one side is a line. */
export const gridOf = (shape: string, rules: Rules) => setupOf(Puzzle.grid(shape, rules), rules);

export const drawnOf = (
  board: string,
  goal: string | undefined,
  hop: number | undefined,
  rules: Rules,
) => setupOf(Puzzle.drawn(board, goal, hop ?? 1, rules), rules);

export function withRules(setup: Setup, rules: Rules): Setup {
  const { red, blue, sides, start, drawn } = setup;
  if (drawn) return { ...drawnOf(drawn.board, drawn.goal, drawn.hop, rules), start };
  return { ...(isGrid(setup) ? gridOf(sides.join("x"), rules) : lineOf(red, blue, rules)), start };
}

/** The position must have the puzzle's own counters. */
export const withStart = (setup: Setup, position: string): Setup => ({
  ...setup,
  start: unless(setup.puzzle.start(), setup.puzzle.readPosition(position)),
});

/** A line that takes its size from its position. */
export function lineWith(position: string, rules: Rules): Setup {
  const { red, blue } = Puzzle.lineWith(position);
  return withStart(lineOf(red, blue, rules), position);
}

export function positionOf(game: CounterGame): string {
  const { moves, made } = onBoard(game);
  return moves.position(made);
}

/** Why the counter on a square cannot move. */
export function obstacle(
  { sides, rules, drawn }: Setup,
  { moves, made }: Place<Timeline>,
  square: number,
) {
  const colour = moves.excerpt(made, square, 1);
  const board = ["line", "flat"][sides.length - 1] ?? "layered";
  const details = {
    piece: { colour },
    isRed: colour === "R",
    rules: { rules },
    board,
    isDrawn: !!drawn,
  };
  return { reason: moves.obstacle(made, square) ?? "", details };
}

/** A position goes with its board. */
function readStart(reader: Reader, read: Setup, earlier: Setup, before?: Setup): Setup {
  const setup = { ...read, start: undefined };
  const isNew =
    `${[setup.sides, setup.drawn?.board]}` !== `${[before?.sides, before?.drawn?.board]}`;
  if (isNew) reader.outdate({ position: undefined });
  return reader.read(
    "position",
    (position) => withStart(setup, position),
    setup,
    isNew ? setup : earlier,
  );
}

function readGrid(reader: Reader, rules: Rules, before?: Setup): Setup {
  const earlier = before && isGrid(before) ? withRules(before, rules) : gridOf(USUAL_SHAPE, rules);
  return readStart(
    reader,
    reader.read("shape", (shape) => gridOf(shape, rules), earlier),
    earlier,
    before,
  );
}

function readDrawn(reader: Reader, rules: Rules, before?: Setup): Setup {
  const earlier = before?.drawn
    ? withRules(before, rules)
    : drawnOf(USUAL_BOARD, undefined, 1, rules);
  const hop = reader.read("hop", (text) => readCount(Count.Hop, text), 1, earlier.drawn?.hop);
  const read = (board: string) => drawnOf(board, reader.text("goal") || undefined, hop, rules);
  return readStart(reader, reader.read("board", read, earlier), earlier, before);
}

/** Where the counts and the position disagree, the one that was set last wins, or else the counts. */
function readLine(reader: Reader, rules: Rules, earlier?: Setup): Setup {
  const before = earlier && isLine(earlier) ? withRules(earlier, rules) : undefined;
  if (earlier && !before) reader.outdate({ position: undefined });
  const given = reader.optional("position", (text) => lineWith(text, rules), before);
  function count(colour: "red" | "blue", limit: Count): number {
    if (given && reader.changed("position") && reader.has(colour))
      reader.outdate({ [colour]: given[colour] });
    return reader.read(
      colour,
      (text) => readCount(limit, text),
      given?.[colour] ?? USUAL_SIDE,
      before?.[colour],
    );
  }
  const line = lineOf(count("red", Count.Red), count("blue", Count.Blue), rules);
  if (given?.red === line.red && given.blue === line.blue) return given;
  reader.outdate({ position: undefined });
  return reader.read("position", (position) => withStart(line, position), line);
}

export const rulebook: Rulebook<Setup, Timeline> = {
  puzzle: ["red", "blue", "shape", "board", "goal", "hop", "rules"],
  read(reader, before) {
    const rules = reader.read("rules", readRules, "free", before?.rules);
    if (reader.has("board")) return readDrawn(reader, rules, before);
    if (reader.has("goal", "hop")) reader.problems.push(problem("needs_board"));
    return (reader.has("shape") ? readGrid : readLine)(reader, rules, before);
  },
  write: (setup) => ({
    red: isLine(setup) && setup.red,
    blue: isLine(setup) && setup.blue,
    shape: isGrid(setup) && !setup.drawn && setup.sides.join("x"),
    board: setup.drawn?.board,
    goal: setup.drawn?.goal,
    hop: setup.drawn?.hop,
    rules: unless("free", setup.rules),
    position: setup.start,
  }),
  unplayed: ({ puzzle, start }) => puzzle.unplayed(start),
  solution: ({ puzzle }) => solutions.get(puzzle.written)?.moves ?? puzzle.solution(),
  replay(setup, place, written) {
    const { moves, illegal, refusal } = place.moves.continued(place.made, written);
    if (illegal === undefined) return { moves, problem: refusal };
    const why = obstacle(setup, { moves, made: moves.length }, illegal);
    return { moves, problem: problem("illegal_move", { square: illegal + 1, why }) };
  },
  startingAt(setup, place) {
    if (!place) return { ...setup, start: undefined };
    // A long board's position would not fit in a link.
    return isLong(setup) ? undefined : withStart(setup, place.moves.position(place.made));
  },
};

export const counterGames = new Games(rulebook);

export const isWin = (outcome: Outcome) => !["playing", "stuck"].includes(outcome);
