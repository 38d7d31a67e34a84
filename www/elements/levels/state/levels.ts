import { readWhole } from "../../../engine/core.js";
import type { Rules } from "../../../engine/types.js";
import { type Model, merge, oneOf } from "../../../state/attributes.js";
import { lineOf, readRules, type Setup } from "../../../state/counters.js";
import {
  CLASSROOM_RULES,
  distinct,
  FAR,
  readSizes,
  type Size,
  sameSize,
} from "../../../state/sizes.js";
import type { Work } from "../../../state/work.js";
import { readExtensions, writeExtensions } from "./extensions.js";

/** How far the activity may go. */
const ENDS = ["levels", "table", "prediction", "formula"] as const;
type End = (typeof ENDS)[number];

export type Task = Exclude<End, "levels"> | "handIn";
export type Stage =
  { kind: "level" | "extension"; setup: Setup } | { kind: Task; setup?: undefined };

/** The games and the wins are not here but in storage, with the rest of the pupil's work. */
export interface LevelsState {
  sizes: Size[];
  boards: Setup[];
  until: End;
  rules: Rules;
  pupil: boolean;
  /** From 1. With none, it opens at the first that has no tick. */
  stage?: number;
}

export type LevelsAction = Partial<LevelsState>;

/** Past these, the stages or the squares would be too small for a child's finger. */
const MOST_LEVELS = 6;
const MOST_COUNTERS = 10;

export const readLevels = (list: string) => readSizes("sizes", list, MOST_LEVELS, MOST_COUNTERS);

export const stagesOf = ({ sizes, boards, until, rules }: Omit<LevelsState, "stage">): Stage[] => [
  ...sizes.map(({ red, blue }) => ({ kind: "level" as const, setup: lineOf(red, blue, rules) })),
  ...ENDS.slice(1, ENDS.indexOf(until) + 1).map((kind) => ({ kind: kind as Task })),
  { kind: "handIn" },
  ...boards.map((setup) => ({ kind: "extension" as const, setup })),
];

/** The size after the largest level, which can be tested, and one that is too large to. */
export function predicted(sizes: Size[]): Size[] {
  const { red, blue } = sizes.reduce((one, other) =>
    other.red + other.blue > one.red + one.blue ? other : one,
  );
  return distinct([...sizes, { red: red + 1, blue: blue + 1 }, FAR]).slice(sizes.length);
}

/** Only the teacher knows whether a hand-in has arrived, so that stage never has a tick. */
export function isTicked({ kind, setup }: Stage, { sizes }: LevelsState, work: Work): boolean {
  const rowOf = (size: Size) => work.rows.find((row) => sameSize(row, size));
  if (kind === "level") return !!(rowOf(setup)?.played ?? rowOf(setup)?.helped);
  if (kind === "extension")
    return !!work.extras?.some(({ board }) => board === writeExtensions([setup]));
  if (kind === "table") return sizes.every((size) => rowOf(size)?.played !== undefined);
  if (kind === "prediction")
    return predicted(sizes).some((size) => rowOf(size)?.prediction !== undefined);
  return kind === "formula" && !!work.formula;
}

export const model: Model<LevelsState, LevelsAction> = {
  parse(reader, before) {
    const rules = reader.read("rules", readRules, CLASSROOM_RULES, before?.rules);
    const plan = {
      sizes: reader.read("sizes", readLevels, readLevels("1-4"), before?.sizes),
      boards: reader.read("boards", (list) => readExtensions(list, rules), [], before?.boards),
      until: reader.read("until", oneOf("unknown_end", ENDS), "formula", before?.until),
      rules,
      pupil: reader.has("pupil"),
    };
    if (reader.changed("sizes", "boards", "until")) reader.outdate({ stage: undefined });
    const readStage = (text: string) => readWhole("stage", text, 1, stagesOf(plan).length);
    return { ...plan, stage: reader.optional("stage", readStage) };
  },
  update: merge,
  // The plan is the teacher's, and stays as it was written.
  write: ({ stage }) => ({ stage }),
};
