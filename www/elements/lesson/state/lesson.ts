import { Count, limitOf, readWhole } from "../../../engine/core.js";
import { problem } from "../../../engine/message.js";
import type { Rules } from "../../../engine/types.js";
import {
  type Attributes,
  type Model,
  type Reader,
  rewritten,
  unless,
} from "../../../state/attributes.js";
import { readRules } from "../../../state/counters.js";
import type { Shown } from "../../../state/hide.js";
import { type Kept, keep, parseKept, without, writeKept } from "../../../state/kept.js";
import { CLASSROOM_RULES } from "../../../state/sizes.js";
import { STAGES, type Topic } from "./stages.js";

/** Where the class is. The stage and the topic count from 1, and a topic with no sizes has size 0. */
export interface Screen {
  stage: number;
  topic: number;
  size: number;
}

export interface LessonState extends Screen {
  /** Presses of the clicker since the answer was revealed. It is never written, so no link gives one away. */
  reveal?: number;
  /** The topic that was last left with its answer showing. It is not written either. */
  leftRevealed?: string;
  /** The class's game on this screen's board or army: its attributes, and any `undone` from its history. */
  game: Attributes;
  /** The games of other screens, each marked `on` its screen, and those that a board has kept `beside` its own. */
  kept: Kept;
  pupil: boolean;
  projector: boolean;
  rules: Rules;
  shown: Shown;
}

export type LessonAction =
  | ({ type: "go" } & Partial<Screen>)
  /** `steps` is how many presses of the clicker this screen has after its reveal. */
  | { type: "next"; steps: number }
  | { type: "back" }
  /** Another class's games, as `gamesOf` writes them. */
  | { type: "games"; written: string }
  | { type: "reveal" | "projector"; on: boolean }
  | { type: "played"; game: Attributes; kept: Kept };

export const topicsOf = (stage: number) => STAGES[stage - 1] ?? [];
export const topicOf = ({ stage, topic }: Omit<Screen, "size">) =>
  topicsOf(stage)[topic - 1] as Topic;
export const nameOf = ({ stage, topic, size }: Screen) => [stage, topic, size].join(".");
export const canReveal = (state: LessonState) => !state.pupil && state.shown[topicOf(state).gives];

/** What the board on this screen has kept. */
export const keptBeside = (state: LessonState) =>
  state.kept
    .filter(({ beside }) => beside === nameOf(state))
    .map(({ beside: _, ...entry }) => entry);

/** The games of every screen. The text is the same whichever screen is showing. */
export function gamesOf(state: LessonState): string {
  const own = state.game.moves ? [{ on: nameOf(state), ...state.game }] : [];
  return [...state.kept, ...own]
    .map((entry) => writeKept([entry]))
    .sort()
    .join(";");
}

function withGames(state: LessonState, written: string): LessonState {
  const all = parseKept(written);
  const own = all.find(({ on }) => on === nameOf(state));
  const { on: _, ...game } = own ?? {};
  return { ...state, game, kept: without(all, own), reveal: undefined, leftRevealed: undefined };
}

const firstSize = (screen: Omit<Screen, "size">) => topicOf(screen).sizes?.[0] ?? 0;
const toured = (screen: Omit<Screen, "size">) =>
  (topicOf(screen).toursSizes && topicOf(screen).sizes) || [];

/** A topic opens with its answer hidden, at the size where a game was last left. */
function go(
  state: LessonState,
  { stage = state.stage, topic: wanted, size: chosen }: Partial<Screen>,
): LessonState {
  if (topicsOf(stage).length === 0) return state;
  const topic = Math.min(
    wanted ?? (stage === state.stage ? state.topic : 1),
    topicsOf(stage).length,
  );
  const stays = stage === state.stage && topic === state.topic;
  const last = state.kept
    .findLast(({ on }) => on?.startsWith(`${stage}.${topic}.`))
    ?.on?.split(".")[2];
  const sizes = [chosen, stays ? state.size : Number(last)];
  const size =
    sizes.find((size) => size && topicOf({ stage, topic }).sizes?.includes(size)) ??
    firstSize({ stage, topic });
  if (stays && size === state.size) return state;
  const left = state.kept.find(({ on }) => on === nameOf({ stage, topic, size }));
  const rest = without(state.kept, left);
  const kept = state.game.moves ? keep(rest, { on: nameOf(state), ...state.game }) : rest;
  const { on: _, ...game } = left ?? {};
  return {
    ...state,
    stage,
    topic,
    size,
    game,
    kept,
    reveal: stays && state.reveal !== undefined ? 0 : undefined,
    leftRevealed: stays
      ? state.leftRevealed
      : state.reveal === undefined
        ? undefined
        : topicOf(state).name,
  };
}

const reveal = (state: LessonState, on: boolean) => ({
  ...state,
  reveal: on && canReveal(state) ? 0 : undefined,
  leftRevealed: on ? state.leftRevealed : undefined,
});

function next(state: LessonState, steps: number): LessonState {
  const { stage, topic, size, reveal: step } = state;
  const larger = toured(state).find((other) => other > size);
  if (step === undefined && larger) return go(state, { size: larger });
  if (step === undefined && canReveal(state)) return reveal(state, true);
  if (step !== undefined && step < steps) return { ...state, reveal: step + 1 };
  if (topic < topicsOf(stage).length) return go(state, { topic: topic + 1 });
  return stage < STAGES.length
    ? go(state, { stage: stage + 1, size: toured({ stage: stage + 1, topic: 1 })[0] })
    : state;
}

function back(state: LessonState): LessonState {
  const { stage, topic, size, reveal: step } = state;
  const smaller = toured(state).findLast((other) => other < size);
  if (step !== undefined) return { ...state, reveal: step > 0 ? step - 1 : undefined };
  if (smaller) return go(state, { size: smaller });
  if (stage === 1) return state;
  // As it was left, so that one press too many is soon undone.
  const screen =
    topic > 1
      ? { stage, topic: topic - 1 }
      : { stage: stage - 1, topic: topicsOf(stage - 1).length };
  return reveal(
    go(state, { ...screen, size: toured(screen).at(-1) }),
    state.leftRevealed === topicOf(screen).name,
  );
}

function readScreen(reader: Reader, before?: Screen): Screen {
  const number = (name: string, kept = 1) =>
    reader.read(name, (text) => readWhole(name, text, 1, STAGES.length), 1, kept);
  const stage = number("stage", before?.stage);
  const topic = Math.min(number("topic"), topicsOf(stage).length);
  const { sizes = [] } = topicOf({ stage, topic });
  if (!sizes.includes(Number(reader.text("size")))) reader.outdate({ size: undefined });
  function readSize(text: string): number {
    const size = readWhole("size", text, 1, limitOf(Count.Red));
    if (sizes.includes(size)) return size;
    throw problem(sizes.length > 0 ? "size_not_offered" : "no_sizes", {
      size,
      choices: { oneOf: sizes.map(String) },
    });
  }
  return { stage, topic, size: reader.read("size", readSize, firstSize({ stage, topic })) };
}

/** Those of a board's attributes that the lesson holds as its own. */
export const attributesOf = (game: Attributes) => ({
  moves: game.moves,
  at: game.at,
  helped: "helped" in game,
});

export const historyOf = ({ game, kept }: Pick<LessonState, "game" | "kept">) => ({
  own: rewritten({}, { undone: game.undone }),
  kept,
});

export const model: Model<LessonState, LessonAction> = {
  parse(reader, before) {
    const screen = readScreen(reader, before);
    const stays = before && nameOf(before) === nameOf(screen);
    if (before && !stays && !reader.changed("moves", "history")) {
      const next = go(before, screen);
      reader.outdate(attributesOf(next.game));
      reader.history = historyOf(next);
    }
    return {
      ...screen,
      reveal: stays && !reader.changed("pupil", "hide") ? before.reveal : undefined,
      game: rewritten(
        {},
        {
          moves: reader.text("moves"),
          at: reader.text("at"),
          helped: reader.has("helped"),
          undone: reader.history.own?.undone,
        },
      ),
      kept: reader.history.kept ?? [],
      pupil: reader.has("pupil"),
      projector: reader.has("projector"),
      rules: reader.read("rules", readRules, CLASSROOM_RULES, before?.rules),
      shown: reader.shown,
    };
  },

  update(state, action) {
    switch (action.type) {
      case "go":
        return go(state, action);
      case "next":
        return next(state, action.steps);
      case "back":
        return back(state);
      case "games":
        return withGames(state, action.written);
      case "reveal":
        return reveal(state, action.on);
      case "projector":
        return { ...state, projector: action.on };
      case "played": {
        const beside = nameOf(state);
        const others = state.kept.filter((entry) => entry.beside !== beside);
        return {
          ...state,
          game: action.game,
          kept: [...others, ...action.kept.map((entry) => ({ beside, ...entry }))],
        };
      }
    }
  },

  write: (state) => ({
    stage: unless(1, state.stage),
    topic: unless(1, state.topic),
    size: unless(firstSize(state), state.size),
    ...attributesOf(state.game),
    pupil: state.pupil,
    projector: state.projector,
    rules: unless(CLASSROOM_RULES, state.rules),
  }),

  history: historyOf,
};
