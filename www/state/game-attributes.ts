// A game as attributes and a history, and back. The attributes say what is on the board.

import { problem, typed } from "../engine/message.js";
import { Reader, rewritten, type Written } from "./attributes.js";
import {
  type AnyGame,
  allWritten,
  type Game,
  type Games,
  type MoveList,
  onBoard,
  seek,
} from "./game.js";
import type { History } from "./history.js";
import { agree } from "./kept.js";
import { readSpeed } from "./speeds.js";

/** These go with one list of moves. */
const PLAY = ["moves", "at", "helped", "solution"];

/** Whether `moves` holds some other list while it is watched, in place of the person's own. */
const takesPlaceOfOwn = (kind?: string) => kind === "finish" || kind === "trial";

function atOf(game: AnyGame): number | undefined {
  if (game.autoplay) return game.autoplay.at || undefined;
  const isAtEnd = !game.watched && game.own.made === game.own.moves.length;
  return isAtEnd ? undefined : onBoard(game).made;
}

export function writeGame<Setup, Moves extends MoveList>(
  { book }: Games<Setup, Moves>,
  game: Game<Setup, Moves>,
): Written {
  const kind = game.watched?.kind;
  const moves = allWritten(takesPlaceOfOwn(kind) ? onBoard(game).moves : game.own.moves);
  return {
    ...book.write(game.setup),
    moves,
    at: atOf(game),
    solution: kind === "standard" && moves !== "",
    helped: game.helped || takesPlaceOfOwn(kind),
    autoplay: game.autoplay !== undefined,
    loop: game.loop,
    speed: game.speed,
  };
}

export function historyOf({ own, watched, helped, kept, autoplay, isPersons }: AnyGame): History {
  const history = { played: isPersons, kept };
  if (!watched) return history;
  const { kind } = watched;
  if (kind === "own") return autoplay ? history : { ...history, watching: kind };
  const undone = rewritten({}, { undone: own.moves.length - own.made || undefined });
  if (kind === "standard") return { ...history, own: undone };
  return {
    ...history,
    watching: kind,
    own: rewritten(undone, { moves: allWritten(own.moves), helped }),
  };
}

export const readGame = <Setup, Moves extends MoveList>(
  games: Games<Setup, Moves>,
  reader: Reader,
  before?: Game<Setup, Moves>,
) => new GameReading(games, reader).read(before);

class GameReading<Setup, Moves extends MoveList> {
  constructor(
    private readonly games: Games<Setup, Moves>,
    private readonly reader: Reader,
  ) {}

  read(before?: Game<Setup, Moves>): Game<Setup, Moves> {
    const { reader } = this;
    // A page that sets the history sets all that goes with it.
    if (before && !reader.changed("history")) this.#outdate(before);
    const game = this.#readPlace(this.#readOwn(before));
    const isUndone = !game.watched && game.own.made < game.own.moves.length;
    if (isUndone && !reader.has("at")) reader.outdate({ at: game.own.made });
    if (!before || reader.changed("autoplay")) return game;
    // What is playing goes on through a change to anything else.
    const goesOn = this.#playIn(game) === this.#playIn(before);
    return goesOn ? { ...game, own: before.own, watched: before.watched } : game;
  }

  #playIn(game: Game<Setup, Moves>): string {
    const { watching, own } = historyOf(game);
    const written = writeGame(this.games, { ...game, speed: undefined, loop: false });
    return JSON.stringify([written, watching, own]);
  }

  /** What a person played belongs to its list and its puzzle, so it goes when the page changes those. */
  #outdate(before: Game<Setup, Moves>): void {
    const { games, reader } = this;
    // A framework may set `moves` to what it has just read there.
    const isEcho =
      (reader.text("moves") ?? "") === writeGame(games, before).moves &&
      !reader.changed(...games.book.puzzle, "position");
    if (reader.changed("moves") && !isEcho) {
      if (before.isPersons)
        reader.outdate({ at: undefined, helped: undefined, solution: undefined });
      reader.history = { kept: reader.history.kept };
    } else if (before.isPersons) this.#followPuzzle(before);
  }

  #followPuzzle(before: Game<Setup, Moves>): void {
    const { games, reader } = this;
    const { book } = games;
    const problems = reader.problems.length;
    const setup = book.read(reader, before.setup);
    const isAccepted = reader.problems.splice(problems).length === 0;
    const restarts = isAccepted && reader.changed("position") && reader.has("position");
    const board = [...book.puzzle, "position"].filter((name) => name !== "rules");
    const carriesOver = () =>
      agree(board, book.write(setup), book.write(before.setup)) &&
      !before.watched &&
      before.own.moves.length > 0 &&
      !games.replay(setup, allWritten(before.own.moves)).problem;

    const isSamePuzzle = games.isSame(setup, before.setup);
    if (!restarts && (isSamePuzzle || carriesOver())) return;
    const resumes = !isSamePuzzle && !reader.changed(...PLAY, "autoplay");
    const next = resumes ? games.turnTo(before, setup) : games.putAway(before, setup);
    const written = Object.entries(writeGame(games, next));
    const others = [...book.puzzle, "position", "autoplay", "loop"];
    reader.outdate(Object.fromEntries(written.filter(([name]) => !others.includes(name))));
    reader.history = historyOf(next);
  }

  #readOwn(before?: Game<Setup, Moves>): Game<Setup, Moves> {
    const { games, reader } = this;
    const { played = false, watching, own = {}, kept = [] } = reader.history;
    const setup = games.book.read(reader, before?.setup);
    const aside = new Reader(own);
    const source = takesPlaceOfOwn(watching) ? aside : reader;
    const { moves, problem } = games.replay(setup, source.text("moves"));
    if (problem) reader.problems.push(problem);
    const undone = aside.read("undone", (text) => moves.readMoveNumber(text), 0);
    reader.problems.push(...aside.problems);
    return {
      setup,
      own: { moves, made: moves.length - undone },
      helped: source.has("helped"),
      kept,
      isPersons: played && !reader.has("autoplay"),
      loop: reader.has("loop"),
      speed: reader.optional("speed", readSpeed, before?.speed),
      offersSolution: reader.shown.solution,
    };
  }

  #readWatched(game: Game<Setup, Moves>): Game<Setup, Moves> {
    const { games, reader } = this;
    const { watching } = reader.history;
    const written = reader.text("moves");
    if (takesPlaceOfOwn(watching)) {
      const { problem } = games.replay(game.setup, written);
      if (problem) reader.problems.push(problem);
      return games.watch(game, watching, written);
    }
    const isAlongSolution = written === undefined && reader.has("at", "autoplay");
    if (reader.has("solution") || isAlongSolution) return games.watch(game, "standard");
    if (watching !== "own" && !reader.has("autoplay")) return game;
    return { ...game, watched: { kind: "own", moves: game.own.moves, made: 0 } };
  }

  #readPlace(own: Game<Setup, Moves>): Game<Setup, Moves> {
    const { games, reader } = this;
    const watching = this.#readWatched(own);
    const { moves, made } = onBoard(watching);
    const kind = watching.watched?.kind;
    const solves = kind === "standard" || kind === "finish";
    function readAt(text: string): number {
      try {
        return moves.readMoveNumber(text);
      } catch (error) {
        // Its range would give away the length of the solution.
        throw solves && !reader.shown.fewest ? problem("bad_at", { text: typed(text) }) : error;
      }
    }
    // A solution that is still being looked for has no moves yet, and is read again when it has.
    const at = kind === "standard" && moves.length === 0 ? 0 : reader.read("at", readAt, made);
    const game = seek(watching, at);
    if (reader.has("autoplay") && (own.offersSolution || kind !== "finish"))
      return { ...game, autoplay: { at } };
    if (!solves || own.offersSolution) return game;
    if (kind === "finish" || reader.has("moves")) return own;
    // The position stays, without the hidden moves that led to it, unless nothing shorter can say it.
    const setup = games.book.startingAt(own.setup, onBoard(game));
    if (setup) return games.putAway(own, setup);
    const usual = games.book.startingAt(own.setup) ?? own.setup;
    const taken = games.replay(usual, moves.written(at)).moves;
    return { ...own, setup: usual, own: { moves: taken, made: at }, helped: at > 0 };
  }
}
