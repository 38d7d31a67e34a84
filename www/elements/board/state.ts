import { Count, limitOf, readWhole } from "../../engine/core.js";
import type { Model } from "../../state/attributes.js";
import { type CounterGame, counterGames, isGrid, type Setup } from "../../state/counters.js";
import { asFollowed, asPersons, type GameAction, seek } from "../../state/game.js";
import { historyOf, readGame, writeGame } from "../../state/game-attributes.js";
import { readMarks } from "../../state/marks.js";

export interface BoardState {
  game: CounterGame;
  picture: boolean;
  /** Squares, from 1. */
  marks: number[];
  /** As they are written, for the part that draws them. */
  arrows?: string;
  /** The squares of a long row that are in view, once that has been chosen. */
  zoom?: number;
  /** Whether the best solution is wanted beside a grid's recipe, which is then on the board. */
  shortest: boolean;
}

export type BoardAction =
  | GameAction<Setup>
  | { type: "picture" | "shortest"; on: boolean }
  | { type: "zoom"; zoom?: number };

const LEAST_ZOOM = 5;

/** On more squares than this, two grids cannot be followed side by side. */
export const MOST_COMPARED = 729;

export const isComparable = (setup: Setup) =>
  isGrid(setup) && !setup.drawn && setup.size <= MOST_COMPARED;

const readZoom = (text: string) => readWhole("zoom", text, LEAST_ZOOM, 2 * limitOf(Count.Red) + 1);

function updateGame(state: BoardState, action: GameAction<Setup>): BoardState {
  const game = counterGames.update(state.game, action);
  const isOther = action.type === "turnTo" && !counterGames.isSame(game.setup, state.game.setup);
  return {
    ...state,
    // A game that comes back with its settings starts again, for Redo to play.
    game: isOther ? seek(game, 0) : game,
    zoom: game.setup.size === state.game.setup.size ? state.zoom : undefined,
    arrows: isOther || action.type === "play" ? undefined : state.arrows,
    marks: state.marks.filter((square) => square <= game.setup.size),
    shortest: state.shortest && game.watched?.kind === "standard",
  };
}

export const model: Model<BoardState, BoardAction, CounterGame> = {
  parse(reader, before) {
    const read = readGame(counterGames, reader, before?.game);
    const shortest =
      reader.has("shortest") && reader.shown.countedSolution && isComparable(read.setup);
    const needsRecipe = shortest && read.watched?.kind !== "standard";
    return {
      game: needsRecipe ? counterGames.watch(read, "standard") : read,
      picture: reader.has("picture"),
      // A follower’s board is not known yet.
      marks: reader.has("for") ? [] : readMarks(reader, 1, read.setup.size),
      arrows: reader.text("arrows"),
      zoom: reader.optional("zoom", readZoom, before?.zoom),
      shortest,
    };
  },

  update(state, action) {
    const game = asPersons(state.game);
    switch (action.type) {
      case "picture":
        return { ...state, game, picture: action.on };
      case "zoom":
        return { ...state, game, zoom: action.zoom };
      case "shortest":
        if (!action.on || !isComparable(game.setup)) return { ...state, game, shortest: false };
        return updateGame({ ...state, shortest: true }, { type: "watch", kind: "standard" });
      default:
        return updateGame(state, action);
    }
  },

  write: ({ game, marks, ...rest }) => ({
    ...writeGame(counterGames, game),
    ...rest,
    mark: marks.join(),
  }),

  history: ({ game }) => historyOf(game),

  lastMove: ({ game }) => counterGames.lastMove(game),

  adopt: (state, game, reader) => ({
    ...state,
    game: asFollowed(game, reader.shown),
    marks: readMarks(reader, 1, game.setup.size),
  }),
};
