// A game as attributes, and back. docs/elements.md gives their meanings.

import { problem, typed } from "../engine/message.js";
import type { Reader, Written } from "./attributes.js";
import { type Game, type Games, type MoveList, onBoard, seek, whole } from "./game.js";
import { agree, readKept, writeKept } from "./kept.js";
import { readSpeed } from "./speeds.js";

/** These put a second list on the board. */
const WATCHING = ["solution", "finish", "replay"];
/** These go with one list of moves. */
const PLAY = ["moves", "at", "undone", "helped", "played", ...WATCHING];

export function writeGame<Setup, Moves extends MoveList>(
  { book }: Games<Setup, Moves>,
  game: Game<Setup, Moves>,
): Written {
  const { own, watched, autoplay, helped } = game;
  const [moves, undone] = [whole(own.moves), own.moves.length - own.made];
  const at = autoplay
    ? autoplay.at || undefined
    : watched || undone
      ? onBoard(game).made
      : undefined;
  const kind = watched?.kind;
  return {
    ...book.write(game.setup),
    moves,
    at,
    solution: kind === "standard" && moves !== "",
    finish: kind === "finish" && whole(onBoard(game).moves),
    replay: kind === "trial" ? whole(onBoard(game).moves) : kind === "own" && !autoplay,
    undone: kind && kind !== "own" && undone > 0 && undone,
    helped,
    // A plain list of moves is taken for a person's, so it needs no mark.
    played: game.isPersons && !helped && at !== undefined,
    kept: writeKept(game.kept),
    autoplay: autoplay !== undefined,
    loop: game.loop,
    speed: game.speed,
  };
}

export function readGame<Setup, Moves extends MoveList>(
  games: Games<Setup, Moves>,
  reader: Reader,
  before?: Game<Setup, Moves>,
): Game<Setup, Moves> {
  if (before?.isPersons) outdatePlay(games, reader, before);
  const game = readPlace(games, reader, readOwn(games, reader, before));
  const written = writeGame(games, game);
  const names = Object.keys(written).filter((name) => name !== "speed" && name !== "loop");
  // What is playing goes on through a change to anything else.
  const goesOn =
    before && !reader.changed("autoplay") && agree(names, written, writeGame(games, before));
  return goesOn ? { ...game, own: before.own, watched: before.watched } : game;
}

/** What a person played belongs to its puzzle and its list, so it goes when the page changes those. */
function outdatePlay<Setup, Moves extends MoveList>(
  games: Games<Setup, Moves>,
  reader: Reader,
  before: Game<Setup, Moves>,
): void {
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
    !games.replay(setup, whole(before.own.moves)).problem;

  if (reader.changed("moves"))
    reader.outdate(Object.fromEntries(PLAY.map((name) => [name, undefined])));
  else if (restarts || !(games.isSame(setup, before.setup) || carriesOver())) {
    const resumes =
      !reader.changed(...PLAY, "autoplay", "kept") && !games.isSame(setup, before.setup);
    const written = writeGame(
      games,
      resumes ? games.turnTo(before, setup) : games.putAway(before, setup),
    );
    const others = [...book.puzzle, "position", "autoplay", "loop"];
    reader.outdate(
      Object.fromEntries(Object.entries(written).filter(([name]) => !others.includes(name))),
    );
  }
}

function readOwn<Setup, Moves extends MoveList>(
  games: Games<Setup, Moves>,
  reader: Reader,
  before?: Game<Setup, Moves>,
): Game<Setup, Moves> {
  const setup = games.book.read(reader, before?.setup);
  const { moves, problem } = games.replay(setup, reader.text("moves"));
  if (problem) reader.problems.push(problem);
  const undone = reader.read("undone", (text) => moves.readMoveNumber(text), 0);
  const isPlain = !reader.has("at", ...WATCHING) && (reader.text("moves") ?? "") === whole(moves);
  return {
    setup,
    own: { moves, made: moves.length - undone },
    helped: reader.has("helped"),
    kept: readKept(reader),
    isPersons: !reader.has("autoplay") && (isPlain || reader.has("played", "helped")),
    loop: reader.has("loop"),
    speed: reader.read<number | undefined>("speed", readSpeed, undefined, before?.speed),
    offersSolution: reader.shown.solution,
  };
}

function readWatched<Setup, Moves extends MoveList>(
  games: Games<Setup, Moves>,
  reader: Reader,
  game: Game<Setup, Moves>,
): Game<Setup, Moves> {
  const [finish, trial] = [reader.text("finish"), reader.text("replay")];
  const { problem } = games.replay(game.setup, finish || trial);
  if (problem) reader.problems.push(problem);
  if (finish) return games.watch(game, "finish", finish);
  if (trial) return games.watch(game, "trial", trial);
  if (reader.has("solution") || (!reader.has("moves") && reader.has("at", "autoplay")))
    return games.watch(game, "standard");
  return reader.has("autoplay", "replay")
    ? { ...game, watched: { kind: "own", moves: game.own.moves, made: 0 } }
    : game;
}

function readPlace<Setup, Moves extends MoveList>(
  games: Games<Setup, Moves>,
  reader: Reader,
  own: Game<Setup, Moves>,
): Game<Setup, Moves> {
  const watching = readWatched(games, reader, own);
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
