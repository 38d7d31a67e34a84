// The one player: a person's game, a list of moves that they watch beside it, and the games that
// they have left. Counters and armies differ only in their `Rulebook`.

import { type Attributes, Reader, type Written } from "./attributes.js";
import type { Shown } from "./hide.js";
import { agree, type Kept, keep, without } from "./kept.js";
import { speedAfter } from "./speeds.js";

/** It never changes. */
export interface MoveList {
  readonly length: number;
  /** The first so many moves, as a link holds them. */
  written(made: number): string;
  readMoveNumber(text: string): number;
}

/** A list, and how many of its moves are made. The rest can be redone. */
export interface Place<Moves> {
  moves: Moves;
  made: number;
}

export interface Rulebook<Setup, Moves> {
  /** The attributes that say which puzzle it is, leaving aside where play starts. */
  puzzle: string[];
  read(reader: Reader, before?: Setup): Setup;
  write(setup: Setup): Written;
  unplayed(setup: Setup): Moves;
  solution(setup: Setup): Moves;
  /** Written moves in place of those past `made`, as far as they are legal. */
  replay(setup: Setup, place: Place<Moves>, written: string): { moves: Moves; problem?: unknown };
  /** The same puzzle from another start, or from its usual one. Some positions cannot be starts. */
  startingAt(setup: Setup, place?: Place<Moves>): Setup | undefined;
}

/** The solution, a replay of the person's own moves, the coach's end to them, or some other list. */
export type Watched = "standard" | "own" | "finish" | "trial";

export interface Game<Setup, Moves> {
  setup: Setup;
  own: Place<Moves>;
  /** Whether some of those moves were not the person's own idea. */
  helped: boolean;
  watched?: Place<Moves> & { kind: Watched };
  kept: Kept;
  /** True from a person's first action until the page sets `moves`. */
  isPersons: boolean;
  /** Where it starts. The attributes keep that while it plays. */
  autoplay?: { at: number };
  loop: boolean;
  speed?: number;
  offersSolution: boolean;
}

export type GameAction<Setup> =
  | { type: "play"; written: string; helped?: boolean }
  /** By a person, and by the clock. */
  | { type: "seek" | "tick"; made: number }
  | { type: "watch"; kind: Exclude<Watched, "own">; written?: string; made?: number }
  | { type: "stopWatching" | "takeOver" | "otherGame" }
  | { type: "turnTo"; setup: Setup }
  | { type: "speed"; speed: number };

export type AnyGame = Game<unknown, MoveList>;

export const allWritten = (moves: MoveList) => moves.written(moves.length);

/** The moves on the board. */
export const onBoard = <Moves>({ own, watched }: Game<unknown, Moves>): Place<Moves> =>
  watched ?? own;

/** A hidden solution that plays by itself can only be paused. */
export const isLocked = ({ watched, offersSolution }: AnyGame) =>
  watched?.kind === "standard" && !offersSolution;

export const isSolving = ({ watched }: AnyGame) =>
  watched?.kind === "standard" || watched?.kind === "finish";

/** Counting along a solution arrives at the minimum, so hiding that hides the counts. */
export function countsShown(game: AnyGame, shown: Shown) {
  const mayCount = shown.fewest || !isSolving(game);
  return {
    moves: mayCount && shown.moveCount,
    split: mayCount && shown.hopsAndSlides,
    notation: mayCount && shown.notation,
  };
}

/** Any action writes the attributes, which are then no longer the author's. */
export const asPersons = <G extends AnyGame>(game: G): G => ({
  ...game,
  isPersons: !game.autoplay,
});

/** Another element's game. That one runs its clock. */
export const asFollowed = <G extends AnyGame>(game: G, shown: Shown): G => ({
  ...game,
  autoplay: undefined,
  offersSolution: shown.solution,
});

/** What can be done to a game, under a rulebook. */
export class Games<Setup, Moves extends MoveList> {
  constructor(readonly book: Rulebook<Setup, Moves>) {}

  /** Of the moves on the board, or else of the solution. */
  lastMove(game: Game<Setup, Moves>): number {
    return onBoard(game).moves.length || this.book.solution(game.setup).length;
  }

  update(before: Game<Setup, Moves>, action: GameAction<Setup>): Game<Setup, Moves> {
    const game = asPersons({ ...before, autoplay: undefined });
    const unchanged = asPersons(before);
    switch (action.type) {
      case "play":
        return this.#play(this.#takeOver(game), action.written, action.helped) ?? unchanged;
      case "seek":
        return isLocked(game) ? unchanged : seek(game, action.made);
      case "tick":
        return seek(unchanged, action.made);
      case "watch":
        if (action.kind !== "trial" && !game.offersSolution) return unchanged;
        return this.watch(stopWatching(game), action.kind, action.written, action.made);
      case "stopWatching":
        return stopWatching(game);
      case "takeOver":
        return isLocked(game) ? unchanged : this.#takeOver(seek(game, Infinity));
      case "otherGame": {
        const other = this.otherGame(game);
        return other ? this.#bringBack(this.putAway(game), other) : unchanged;
      }
      case "turnTo":
        return this.isSame(game.setup, action.setup) ? unchanged : this.turnTo(game, action.setup);
      case "speed":
        return { ...unchanged, speed: action.speed };
    }
  }

  isSame(one: Setup, other: Setup): boolean {
    return this.#isOn(one, this.book.write(other));
  }

  /** Written moves from the start, as far as they are legal. */
  replay(setup: Setup, written = ""): { moves: Moves; problem?: unknown } {
    return this.book.replay(setup, { moves: this.book.unplayed(setup), made: 0 }, written);
  }

  watch(
    game: Game<Setup, Moves>,
    kind: Exclude<Watched, "own">,
    written?: string,
    made = 0,
  ): Game<Setup, Moves> {
    const moves =
      kind === "standard" ? this.book.solution(game.setup) : this.replay(game.setup, written).moves;
    return seek({ ...game, watched: { kind, moves, made } }, made);
  }

  /** A game that was left on this puzzle, when the person took over another or started again. */
  otherGame({ kept, setup, helped }: Game<Setup, Moves>): Attributes | undefined {
    const isOffered = (entry: Attributes) =>
      "moves" in entry &&
      agree(this.book.puzzle, entry, this.book.write(setup)) &&
      (helped || "helped" in entry || this.#isOn(setup, entry));
    return kept.find(isOffered);
  }

  /** Leaves the board empty, and keeps the game that was on it. */
  putAway(before: Game<Setup, Moves>, setup = before.setup): Game<Setup, Moves> {
    const game = stopWatching(before);
    const { own, helped } = game;
    const moves = allWritten(own.moves);
    const at = own.made < own.moves.length && own.made;
    const kept = moves
      ? keep(game.kept, { ...this.book.write(game.setup), moves, at, helped })
      : game.kept;
    return {
      ...game,
      setup,
      kept,
      own: { moves: this.book.unplayed(setup), made: 0 },
      helped: false,
    };
  }

  /** Goes to another puzzle, and to the game that was last left there. */
  turnTo(game: Game<Setup, Moves>, setup: Setup): Game<Setup, Moves> {
    const lengthOf = (setup: Setup) => this.book.solution(setup).length;
    const speed = game.speed && speedAfter(game.speed, lengthOf(game.setup), lengthOf(setup));
    const left = game.kept.findLast((entry) => this.#isOn(setup, entry));
    const empty = { ...this.putAway(game, setup), speed };
    return left ? this.#bringBack(empty, left) : empty;
  }

  #isOn(setup: Setup, attributes: Written): boolean {
    return agree([...this.book.puzzle, "position"], this.book.write(setup), attributes);
  }

  #bringBack(game: Game<Setup, Moves>, entry: Attributes): Game<Setup, Moves> {
    const reader = new Reader(entry);
    const setup = this.book.read(reader);
    const { moves } = this.replay(setup, entry.moves);
    const made = reader.read("at", (text) => moves.readMoveNumber(text), moves.length);
    return {
      ...game,
      setup,
      own: { moves, made },
      helped: reader.has("helped"),
      kept: without(game.kept, entry),
    };
  }

  /** The watched moves become the person's game. The one that they had is kept. */
  #takeOver(game: Game<Setup, Moves>): Game<Setup, Moves> {
    if (!game.watched) return game;
    const { kind, moves, made } = game.watched;
    const setup = (kind === "standard" && this.book.startingAt(game.setup)) || game.setup;
    const cleared = kind === "own" ? stopWatching(game) : this.putAway(game, setup);
    return { ...cleared, own: { moves, made }, helped: made > 0 };
  }

  #play(
    game: Game<Setup, Moves>,
    written: string,
    isHinted = false,
  ): Game<Setup, Moves> | undefined {
    const { moves, problem } = this.book.replay(game.setup, game.own, written);
    const helped = isHinted || (game.helped && game.own.made > 0);
    return problem ? undefined : { ...game, own: { moves, made: moves.length }, helped };
  }
}

export function seek<G extends AnyGame>(game: G, wanted: number): G {
  const made = Math.max(0, Math.min(wanted, onBoard(game).moves.length));
  return game.watched
    ? { ...game, watched: { ...game.watched, made } }
    : { ...game, own: { ...game.own, made } };
}

function stopWatching<G extends AnyGame>({ watched, ...game }: G): G {
  return (watched?.kind === "own" ? seek(game, watched.made) : game) as G;
}
