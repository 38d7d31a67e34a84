import { Count, limitOf, readCount, readWhole } from "../../engine/core.js";
import { problem } from "../../engine/message.js";
import type { Rules } from "../../engine/types.js";
import { type Model, Reader, unless } from "../../state/attributes.js";
import { type CounterGame, isLine, rulebook, type Setup, withRules } from "../../state/counters.js";
import {
  allWritten,
  asFollowed,
  asPersons,
  type GameAction,
  Games,
  onBoard,
  seek,
} from "../../state/game.js";
import { historyOf, readGame, writeGame } from "../../state/game-attributes.js";
import { readProgress } from "../../state/progress.js";

export interface ProofState {
  game: CounterGame;
  /** From 1. */
  argument: number;
  /** A bare picture is complete until its moves are chosen. */
  isBare: boolean;
  progress: number;
  /** Whether the game is another element’s, which must not be set watching the solution. */
  isLed?: boolean;
}

export type ProofAction =
  GameAction<Setup> | { type: "argument"; argument: number } | { type: "rules"; rules: Rules };

const ARGUMENTS = 5;

const readArgument = (text: string) => readWhole("argument", text, 1, ARGUMENTS);

/** A game that is too large is set aside whole, as its moves would mean nothing on a smaller board. */
function refuseLarge(reader: Reader, before?: Setup): void {
  const most = limitOf(Count.ProvedCounters);
  const counts = (["red", "blue"] as const).map((colour) => {
    const text = reader.text(colour) ?? "1";
    const count = new Reader({ text }).read("text", (text) => readCount(Count.Red, text), 0);
    if (count > 0) return count;
    // It is read again for a message that gives the proofs' own range.
    reader.read(colour, (text) => readWhole(colour, text, 1, most), 1);
    reader.suppose({ [colour]: before?.[colour] });
    return 1;
  });
  const count = Math.max(...counts);
  if (count <= most) return;
  reader.problems.push(problem("large_proof", { most, count }));
  reader.suppose({ red: before?.red, blue: before?.blue });
  if (before && !reader.changed("moves", "at")) return;
  reader.suppose({ moves: undefined, at: undefined });
  reader.history = { kept: reader.history.kept };
}

// The arguments are about the usual start alone.
export const proofGames = new Games({ ...rulebook, startingAt: (setup: Setup) => setup });

/** With no moves of a person's own to follow, the scrubber would have nothing to do. */
const followed = (game: CounterGame) =>
  game.offersSolution && onBoard(game).moves.length === 0
    ? proofGames.watch(game, "standard")
    : game;

/** The moves on the board stay, as far as the new rules allow them. */
function changeRules(game: CounterGame, rules: Rules): CounterGame {
  const setup = withRules(game.setup, rules);
  const { moves, problem } = proofGames.replay(setup, allWritten(game.own.moves));
  const rest = problem ? proofGames.putAway(game, setup) : { ...game, setup, watched: undefined };
  const own = seek({ ...rest, own: { moves, made: 0 }, helped: game.helped }, game.own.made);
  return game.watched?.kind === "standard"
    ? proofGames.watch(own, "standard", "", game.watched.made)
    : own;
}

export const model: Model<ProofState, ProofAction, CounterGame> = {
  parse(reader, before) {
    refuseLarge(reader, before?.game.setup);
    const game = followed(readGame(proofGames, reader, before?.game));
    // The couples are on a board that is there to be played.
    const isBare =
      reader.has("figure") && reader.text("figure")?.trim().toLowerCase() !== "couples";
    return {
      isBare,
      progress: readProgress(reader, before?.progress),
      game: isBare && !reader.has("at", "moves", "for") ? seek(game, Infinity) : game,
      argument: reader.read("argument", readArgument, 1, before?.argument),
    };
  },

  update(state, action) {
    const { game, isLed } = state;
    if (action.type === "argument")
      return { ...state, game: asPersons(game), argument: action.argument };
    const next =
      action.type === "rules"
        ? changeRules(asPersons(game), action.rules)
        : proofGames.update(game, action);
    return { ...state, game: isLed ? next : followed(next) };
  },

  write({ game, argument, isBare, progress }) {
    const isUnplayed =
      !isBare &&
      game.watched?.kind === "standard" &&
      game.watched.made === 0 &&
      game.own.moves.length === 0;
    return {
      ...writeGame(proofGames, isUnplayed ? { ...game, watched: undefined } : game),
      argument: unless(1, argument),
      progress: unless(1, progress),
    };
  },

  history: ({ game }) => historyOf(game),

  lastMove: ({ game }) => proofGames.lastMove(game),

  adopt(state, game, reader) {
    const { red, blue, start } = game.setup;
    const most = limitOf(Count.ProvedCounters);
    if (!start && isLine(game.setup) && Math.max(red, blue) <= most)
      return { ...state, isLed: true, game: asFollowed(game, reader.shown) };
    reader.problems.push(problem("unfollowable", { most }));
    return state;
  },
};
