// Builds a game from attributes. A bad one is reported, and keeps the value that it had before.

import { Count, Puzzle, readCount, readRules } from "../../engine/small.js";
import type { Host } from "../shell/figure.js";
import { DEFAULT_SETUP, Game, puzzleOf, type Setup } from "./game.js";
import { describeObstacle } from "./narration.js";
import { text } from "./text.js";

/** The attributes that say which moves are on the board. */
const PLAY = ["moves", "at", "solution", "autoplay"];

/** `most` lowers the limit, for a figure that takes fewer than a board does. */
export function readCounters(colour: "red" | "blue", value: string, most?: number): number {
  return readCount(colour === "red" ? Count.Red : Count.Blue, value, most);
}

/** A line takes its size from its position. A grid's must fit it. */
export function readStart(value: string, on?: Setup): Omit<Setup, "rules"> {
  const puzzle = on?.grid ? puzzleOf(on) : Puzzle.drawnAs(value);
  return { red: puzzle.red, blue: puzzle.blue, start: puzzle.readPosition(value) };
}

/** How a figure's sizes are read: up to `most` counters, and with a `shape` only if it can. */
export interface Sizing {
  most?: number;
  shape?(typed: string): Pick<Setup, "red" | "blue" | "grid">;
}

function readShaped(host: Host, kept: Setup, { shape }: Sizing): Setup | undefined {
  const sized = shape && host.read("shape", shape, kept.grid && kept);
  if (!sized) return undefined;
  const setup = {
    ...sized,
    rules: host.read("rules", readRules, kept.rules) ?? DEFAULT_SETUP.rules,
  };
  if (setup.grid !== kept.grid && host.reflected("position")) host.reflect({ position: null });
  const start = (value: string) => puzzleOf(setup).readPosition(value);
  return {
    ...setup,
    start: host.read("position", start, setup.grid === kept.grid ? kept.start : undefined),
  };
}

/** Where counts and a position disagree, what the author wrote beats what was reflected. */
function readSetup(
  host: Host,
  kept: Setup,
  most?: number,
): { setup: Setup; fromPosition: boolean } {
  // A position that was played on a grid is none of a line's.
  if (kept.grid && host.reflected("position")) host.reflect({ position: null });
  const drawn = host.read("position", readStart, kept);
  const authored = (name: string) => host.attribute(name) !== null && !host.reflected(name);
  const counters = (colour: "red" | "blue") =>
    (drawn && !authored(colour)
      ? undefined
      : host.read(colour, (value) => readCounters(colour, value, most), kept[colour])) ??
    drawn?.[colour] ??
    DEFAULT_SETUP[colour];
  const [red, blue] = [counters("red"), counters("blue")];
  const rules = host.read("rules", readRules, kept.rules) ?? DEFAULT_SETUP.rules;
  if (drawn?.red === red && drawn.blue === blue) {
    return { setup: { red, blue, start: drawn.start, rules }, fromPosition: drawn !== kept };
  }
  if (host.reflected("position")) host.reflect({ position: null });
  if (drawn && drawn !== kept && authored("position")) {
    host.read("position", (value) => new Puzzle(red, blue, rules).readPosition(value));
  }
  return { setup: { red, blue, rules }, fromPosition: false };
}

function replay(game: Game, written: string): void {
  const square = game.timeline.replay(written);
  if (square !== undefined) throw new Error(text.badMove(square, describeObstacle(game, square)));
}

/** Returns `current` itself if the changes leave it standing. */
export function readGame(
  host: Host,
  changed: ReadonlySet<string>,
  current: Game,
  sizing: Sizing,
): Game {
  const shaped = readShaped(host, current.setup, sizing);
  const { setup, fromPosition } = shaped
    ? { setup: shaped, fromPosition: shaped.start !== undefined }
    : readSetup(host, current.setup, sizing.most);
  const game = new Game(setup);
  const sameSetup = current.hasSetupOf(game);
  const restarts = PLAY.some((name) => changed.has(name));
  const repeats = changed.has("position") && fromPosition;
  if (sameSetup && !restarts && !repeats) {
    const solves = current.watching === "standard" || current.watching === "finish";
    if (!solves || host.shows("solution")) return current;
  }

  // What was played belongs to the old puzzle, or to the old list of moves.
  const fresh = !sameSetup || repeats;
  const stale = fresh ? PLAY : changed.has("moves") ? ["at", "solution"] : [];
  for (const name of stale) if (host.reflected(name)) host.reflect({ [name]: null });

  const [hasMoves, hasAt, solution, autoplay] = PLAY.map((name) => host.attribute(name) !== null);
  host.read("moves", (written) => replay(game, written));
  if (solution || (!hasMoves && (hasAt || autoplay))) game.watch("standard");
  else if (autoplay) game.watch("own");

  const { timeline } = game;
  // The message for a move past the end would give away the length of the solution.
  const secret = game.watching === "standard" && !host.shows("minimum");
  const at = host.read("at", (value) => {
    try {
      return timeline.readMoveNumber(value);
    } catch (error) {
      throw secret ? new Error(text.badAt(value)) : error;
    }
  });
  timeline.seek(at ?? (autoplay ? 0 : timeline.cursor));
  if (game.watching && !autoplay && !host.shows("solution")) {
    // The position stays, without the moves of the solution that led to it.
    if (!hasMoves && !game.puzzle.isLong) return new Game({ ...setup, start: game.position });
    game.watch(undefined);
    // A long row's position would not fit in a link, so it keeps them.
    if (!hasMoves) game.timeline.replay(timeline.written(timeline.cursor));
  }
  return game;
}
