import { boundFor, readAmount, readTarget, Timeline } from "../../engine/army.js";
import { type Model, oneOf, Reader, unless } from "../../state/attributes.js";
import { type CameraSetting, readCamera } from "../../state/camera.js";
import { asFollowed, asPersons, type Game, type GameAction, Games } from "../../state/game.js";
import { historyOf, readGame, writeGame } from "../../state/game-attributes.js";
import { brief } from "../../state/huge.js";
import { keep } from "../../state/kept.js";
import { readProgress } from "../../state/progress.js";
import { type Arrow, readArrows, readSpots, type Spot } from "./pointers.js";

const KINDS = ["soldiers", "infinite"] as const;
export type Kind = (typeof KINDS)[number];

export interface Setup {
  kind: Kind;
  /** Soldiers reach as far as single tokens do, so theirs is that of n = 0. */
  bound: { n: string; reach: string; powers: string[]; playable: boolean; plot: number[] };
  /** The column that is aimed at. */
  target: number;
}

export interface ArmyState {
  game: Game<Setup, Timeline>;
  weights: boolean;
  /** The most tokens in a move, in decimal, or `ALL`. */
  amount: string;
  /** A zoom, and the middle square if a person has chosen it since the last move. */
  camera?: CameraSetting;
  progress: number;
  marks: Spot[];
  arrows: Arrow[];
}

type Settings = Partial<Omit<ArmyState, "game">>;

export type ArmyAction =
  | GameAction<Setup>
  | ({ type: "set" } & Settings)
  | { type: "aim"; target: number }
  | { type: "kind"; kind: Kind };

export const ALL = "all";
export const USUAL_AMOUNT = "1";
const USUAL_N = "1";
const USUAL_TARGET = 3;

export const readTokens = (text: string) =>
  text.trim().toLowerCase() === ALL ? ALL : readAmount(text);

const powerOf = ({ kind, bound }: Setup) =>
  kind === "infinite" && bound.playable ? Number(bound.n) : undefined;
const usualTarget = (setup: Setup) =>
  powerOf(setup) === undefined ? USUAL_TARGET : Number(setup.bound.reach);

export function setupOf(kind: Kind, power = USUAL_N): Setup {
  const { n, reach, powers, playable, plot } = boundFor(kind === "soldiers" ? "0" : power);
  const setup = { kind, bound: { n, reach, powers, playable, plot: [...plot] }, target: 0 };
  return { ...setup, target: usualTarget(setup) };
}

/** A plan always goes as far as can be, and an army as far as the target if that can be reached. */
const solvedColumn = ({ kind, bound, target }: Setup) =>
  Math.min(kind === "soldiers" ? target : Infinity, Number(bound.reach));

/** The column that the moves on the board are for. */
export const columnOf = ({ setup, watched }: ArmyState["game"]) =>
  watched?.kind === "standard" ? solvedColumn(setup) : setup.target;

/** The column that is marked and weighed for. A solution that stops short of the target shows why. */
export const aimOf = (game: ArmyState["game"]) => Math.max(columnOf(game), game.setup.target);

function readSetup(reader: Reader, before?: Setup): Setup {
  const implied = reader.has("n") ? "infinite" : "soldiers";
  const kind = reader.read("game", oneOf("unknown_game", KINDS), implied, before?.kind);
  const earlier = before?.kind === kind ? before : undefined;
  // Working out a bound takes a moment, so one that is still right is kept.
  const make = (n: string) =>
    earlier && (kind === "soldiers" || brief(earlier.bound.n) === n) ? earlier : setupOf(kind, n);
  const made = reader.optional("n", make, earlier) ?? make(USUAL_N);
  const usual = { ...made, target: usualTarget(made) };
  const reach = Number(made.bound.reach);
  if (Number(reader.text("column")) > reach + 1) reader.outdate({ column: undefined });
  return made.bound.playable
    ? reader.read("column", (text) => ({ ...made, target: readTarget(text, reach) }), usual)
    : usual;
}

export const armyGames = new Games<Setup, Timeline>({
  puzzle: ["game", "n"],
  read: readSetup,
  write: (setup) => ({
    game: unless<Kind>("soldiers", setup.kind),
    n: setup.kind === "infinite" && brief(setup.bound.n),
    column: unless(usualTarget(setup), setup.target),
  }),
  unplayed: (setup) => new Timeline(powerOf(setup)),
  solution: (setup) =>
    setup.bound.playable ? Timeline.solution(powerOf(setup), solvedColumn(setup)) : new Timeline(),
  replay({ bound }, place, written) {
    const { moves, refusal } = place.moves.continued(place.made, bound.playable ? written : "");
    return { moves, problem: refusal };
  },
  // An army's list of moves holds its own start.
  startingAt: () => undefined,
});

function updateGame(state: ArmyState, action: GameAction<Setup>): ArmyState {
  const game = armyGames.update(state.game, action);
  // The view follows a move, and starts afresh for another game.
  const zoom = armyGames.isSame(game.setup, state.game.setup) ? state.camera?.[0] : undefined;
  return {
    ...state,
    game,
    arrows: action.type === "play" ? [] : state.arrows,
    camera: action.type === "speed" ? state.camera : zoom === undefined ? undefined : [zoom],
  };
}

/** An army that is being watched gives way to the one for the new target, if there is one. */
function aim(state: ArmyState, target: number): ArmyState {
  const { setup, watched, offersSolution } = state.game;
  const watches =
    watched?.kind === "standard" &&
    offersSolution &&
    setup.kind === "soldiers" &&
    target <= Number(setup.bound.reach);
  const aimed = { ...state, game: { ...state.game, setup: { ...setup, target } } };
  return updateGame(
    aimed,
    watches ? { type: "watch", kind: "standard" } : { type: "stopWatching" },
  );
}

/** The infinite game comes back with the n that it last had, played or not. */
function turnToKind(state: ArmyState, kind: Kind): ArmyState {
  const { game } = state;
  const written = armyGames.book.write(game.setup);
  const isNoted =
    game.own.moves.length === 0 && (written.column || (written.n && written.n !== USUAL_N));
  const kept = isNoted && kind !== game.setup.kind ? keep(game.kept, written) : game.kept;
  const { n } = kept.findLast((entry) => entry.game === kind) ?? {};
  const setup =
    kind === game.setup.kind ? game.setup : readSetup(new Reader({ game: kind, ...(n && { n }) }));
  return updateGame({ ...state, game: { ...game, kept } }, { type: "turnTo", setup });
}

export const model: Model<ArmyState, ArmyAction, ArmyState["game"]> = {
  parse(reader, before) {
    const game = readGame(armyGames, reader, before?.game);
    const stride = game.setup.kind === "soldiers" ? 2 : 1;
    return {
      game,
      weights: reader.has("weights"),
      amount: reader.read("amount", readTokens, USUAL_AMOUNT, before?.amount),
      camera: reader.optional("camera", readCamera),
      progress: readProgress(reader, before?.progress),
      marks: reader.read("mark", readSpots, []),
      arrows: reader.read("arrows", (text) => readArrows(text, stride), []),
    };
  },

  update(state, action) {
    if (action.type === "aim")
      return !state.game.setup.bound.playable ? state : aim(state, action.target);
    if (action.type === "kind") return turnToKind(state, action.kind);
    if (action.type !== "set") return updateGame(state, action);
    const { type: _, ...settings } = action;
    return { ...state, ...settings, game: asPersons(state.game) };
  },

  write: ({ game, weights, amount, camera, progress, marks, arrows }) => ({
    ...writeGame(armyGames, game),
    weights,
    amount: unless(USUAL_AMOUNT, brief(amount)),
    camera: camera?.join(),
    progress: unless(1, progress),
    mark: marks.join(" "),
    arrows: arrows.map((arrow) => arrow.join("-")).join(" "),
  }),

  history: ({ game }) => historyOf(game),

  lastMove: ({ game }) => armyGames.lastMove(game),

  adopt: (state, game, reader) => ({ ...state, game: asFollowed(game, reader.shown) }),
};
