// The rulebook for counters on a line or a grid.

import { problem } from "../engine/message.js";
import { Count, Puzzle, RULES, readCount, type Timeline } from "../engine/small.js";
import type { Rules } from "../engine/types.js";
import { oneOf, type Reader, unless } from "./attributes.js";
import { type Game, Games, onBoard, type Place, type Rulebook } from "./game.js";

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
}

export type CounterGame = Game<Setup, Timeline>;

const USUAL_SIDE = 3;
/** What a shape that cannot be read gives, so that a grid is still what is shown. */
const USUAL_SHAPE = "5x5";
/** On more squares than this, positions and letters are not written out, and a row has a zoom. */
export const SHOWN_WHOLE = 101;

export const readRules = oneOf("unknown_rules", RULES);

export const isGrid = ({ sides }: Setup) => sides.length > 1;
export const isLong = ({ size }: Setup) => size > SHOWN_WHOLE;
export const isLongRow = (setup: Setup) => isLong(setup) && !isGrid(setup);

function setupOf(puzzle: Puzzle, rules: Rules): Setup {
  const { red, blue, sides, size } = puzzle;
  return { puzzle, red, blue, rules, sides: [...sides], size };
}

export const lineOf = (red: number, blue: number, rules: Rules) =>
  setupOf(new Puzzle(red, blue, rules), rules);

/** A shape with one side is a line. */
export const gridOf = (shape: string, rules: Rules) => setupOf(Puzzle.grid(shape, rules), rules);

export function withRules(setup: Setup, rules: Rules): Setup {
  const { red, blue, sides, start } = setup;
  return { ...(isGrid(setup) ? gridOf(sides.join("x"), rules) : lineOf(red, blue, rules)), start };
}

/** The position must have the puzzle's own counters. */
export const withStart = (setup: Setup, position: string): Setup => ({
  ...setup,
  start: unless(setup.puzzle.start(), setup.puzzle.readPosition(position)),
});

/** A line that takes its size from its position. */
export function drawnAs(position: string, rules: Rules): Setup {
  const { red, blue } = Puzzle.drawnAs(position);
  return withStart(lineOf(red, blue, rules), position);
}

export function positionOf(game: CounterGame): string {
  const { moves, made } = onBoard(game);
  return moves.excerpt(made, 0, game.setup.size);
}

/** Why the counter on a square cannot move. */
export function obstacle(
  { sides, rules }: Setup,
  { moves, made }: Place<Timeline>,
  square: number,
) {
  const colour = moves.excerpt(made, square, 1);
  const board = ["line", "flat"][sides.length - 1] ?? "layered";
  const details = { piece: { colour }, isRed: colour === "R", rules: { rules }, board };
  return { reason: moves.obstacle(made, square) ?? "", details };
}

function readGrid(reader: Reader, rules: Rules, before?: Setup): Setup {
  const earlier = before && isGrid(before) ? withRules(before, rules) : gridOf(USUAL_SHAPE, rules);
  const grid = {
    ...reader.read("shape", (shape) => gridOf(shape, rules), earlier),
    start: undefined,
  };
  const isNew = `${grid.sides}` !== `${before?.sides}`;
  if (isNew) reader.outdate({ position: undefined });
  return reader.read(
    "position",
    (position) => withStart(grid, position),
    grid,
    isNew ? grid : earlier,
  );
}

/** Where the counts and the position disagree, the one that was set last wins, or else the counts. */
function readLine(reader: Reader, rules: Rules, earlier?: Setup): Setup {
  const before = earlier && !isGrid(earlier) ? withRules(earlier, rules) : undefined;
  if (earlier && !before) reader.outdate({ position: undefined });
  const drawn = reader.read<Setup | undefined>(
    "position",
    (text) => drawnAs(text, rules),
    undefined,
    before,
  );
  function count(colour: "red" | "blue", limit: Count): number {
    if (drawn && reader.changed("position") && reader.has(colour))
      reader.outdate({ [colour]: drawn[colour] });
    return reader.read(
      colour,
      (text) => readCount(limit, text),
      drawn?.[colour] ?? USUAL_SIDE,
      before?.[colour],
    );
  }
  const line = lineOf(count("red", Count.Red), count("blue", Count.Blue), rules);
  if (drawn?.red === line.red && drawn.blue === line.blue) return drawn;
  reader.outdate({ position: undefined });
  return reader.read("position", (position) => withStart(line, position), line);
}

export const rulebook: Rulebook<Setup, Timeline> = {
  puzzle: ["red", "blue", "shape", "rules"],
  read(reader, before) {
    const rules = reader.read("rules", readRules, "free", before?.rules);
    return (reader.has("shape") ? readGrid : readLine)(reader, rules, before);
  },
  write: (setup) => ({
    red: !isGrid(setup) && setup.red,
    blue: !isGrid(setup) && setup.blue,
    shape: isGrid(setup) && setup.sides.join("x"),
    rules: unless("free", setup.rules),
    position: setup.start,
  }),
  unplayed: ({ puzzle, start }) => puzzle.unplayed(start),
  solution: ({ puzzle }) => puzzle.solution(),
  replay(setup, place, written) {
    const { moves, illegal, refusal } = place.moves.continued(place.made, written);
    if (illegal === undefined) return { moves, problem: refusal };
    const why = obstacle(setup, { moves, made: moves.length }, illegal);
    return { moves, problem: problem("illegal_move", { square: illegal + 1, why }) };
  },
  startingAt(setup, place) {
    if (!place) return { ...setup, start: undefined };
    // A long board's position would not fit in a link.
    return isLong(setup)
      ? undefined
      : withStart(setup, place.moves.excerpt(place.made, 0, setup.size));
  },
};

export const counterGames = new Games(rulebook);
