import { Count, readCount, readPellD, readWhole } from "../../engine/core.js";
import { type Model, oneOf, Reader, unless, type Written } from "../../state/attributes.js";
import { type CameraSetting, readCamera } from "../../state/camera.js";
import { agree, type Kept, keep, without } from "../../state/kept.js";
import { readMarks } from "../../state/marks.js";

export const TABS = ["chains", "story", "solver"] as const;
export type Tab = (typeof TABS)[number];
const SCALES = ["log", "linear", "chains"] as const;

/** A tab leaves what it does not use at its usual value. */
export interface PellState {
  tab: Tab;
  /** In decimal, as it can be too long for a number. */
  d: string;
  rhs: number;
  /** Until these two are chosen, each tab has its own. */
  terms?: number;
  scale?: (typeof SCALES)[number];
  /** A term from 0, or in the solver a solution from 1, or there 0 for the first that is of interest. */
  selected: number;
  /** Numbered in the same way. */
  marks: number[];
  camera?: CameraSetting;
  step: number;
  n: number;
  upto: number;
  /** The tabs that were left. */
  kept: Kept;
}

export type PellAction = Partial<Omit<PellState, "kept">>;

export const OWN = { d: "8", rhs: -7 };
export const USUAL_TERMS = 10;
export const MOST_TERMS = 1000;
export const STORY = {
  steps: 5,
  terms: 12,
  mostStacked: 70,
  figures: ["triangle", "square", "descent"],
};
/** A near miss, so that there is something to find. */
const USUAL_N = 6;
const USUAL_UPTO = 300_000;
/** On the chains it is 3 a side, which is the board that people have just played. */
const USUAL_SELECTION = { chains: 2, story: 7, solver: 0 };
/** What each tab starts with when a person opens it. */
const OPENINGS = { chains: {}, story: { step: "1" }, solver: { d: "2", rhs: "1" } };

export const readTerms = (text: string) => readWhole("terms", text, 1, MOST_TERMS);
const readStacked = (text: string) => readWhole("stacked", text, 1, STORY.mostStacked);
export const readUpto = (text: string) => readCount(Count.TriedSizes, text);
export const readD = (text: string) => `${readPellD(text)}`;
export const readRhs = (text: string) => readCount(Count.PellN, text);

function readTab(reader: Reader, earlier?: PellState): PellState {
  const problems = reader.problems.length;
  const d = reader.read("d", readD, OWN.d, earlier?.d);
  const rhs = reader.read("rhs", readRhs, OWN.rhs, earlier?.rhs);
  const solves =
    reader.has("solver") || d !== OWN.d || rhs !== OWN.rhs || reader.problems.length > problems;
  const figure = reader.text("figure")?.trim().toLowerCase();
  const isStory = figure
    ? STORY.figures.includes(figure)
    : reader.has("step") && reader.shown.fewestFormula;
  const tab = solves && !(figure && isStory) ? "solver" : isStory ? "story" : "chains";
  const before = earlier?.tab === tab ? earlier : undefined;
  const unused = tab === "story" ? ["terms", "scale"] : ["step", "n", "upto"];
  reader.suppose(Object.fromEntries(unused.map((name) => [name, undefined])));

  const terms = reader.optional("terms", readTerms, before?.terms);
  const last = { chains: terms ?? USUAL_TERMS, story: STORY.terms, solver: MOST_TERMS }[tab];
  const most = reader.changed("term") ? last : MOST_TERMS;
  const selected = reader.read(
    "term",
    (text) => readWhole("selected", text, 0, most),
    USUAL_SELECTION[tab],
    before?.selected,
  );
  return {
    tab,
    d,
    rhs,
    terms,
    scale: reader.optional("scale", oneOf("unknown_scale", SCALES), before?.scale),
    selected: Math.min(selected, last),
    marks: readMarks(reader, tab === "solver" ? 1 : 0, tab === "solver" ? (terms ?? last) : last),
    camera: reader.optional("camera", readCamera),
    step: reader.read("step", (text) => readWhole("step", text, 1, STORY.steps), 1, before?.step),
    n: reader.read("n", readStacked, USUAL_N, before?.n),
    upto: reader.read("upto", readUpto, USUAL_UPTO, before?.upto),
    kept: reader.history.kept ?? [],
  };
}

function writeTab(state: PellState): Written {
  const { tab, d, rhs, terms, scale, selected, marks, camera, step, n, upto } = state;
  const solves = tab === "solver";
  return {
    d: solves && d,
    rhs: solves && rhs,
    solver: solves && d === OWN.d && rhs === OWN.rhs,
    step: tab === "story" && step,
    n: unless(USUAL_N, n),
    upto: unless(USUAL_UPTO, upto),
    terms: solves ? terms : unless(USUAL_TERMS, terms),
    scale: solves ? scale : unless("log", scale),
    term: unless(USUAL_SELECTION[tab], selected),
    mark: marks.join(),
    camera: camera?.join(),
  };
}

function open(state: PellState, tab: Tab): PellState {
  const written = writeTab(state);
  const left = state.kept.find((entry) => entry.tab === tab);
  const rest = without(state.kept, left);
  const kept = agree(Object.keys(written), written, OPENINGS[state.tab])
    ? rest
    : keep(rest, { tab: state.tab, ...written });
  return { ...readTab(new Reader(left ?? OPENINGS[tab])), kept };
}

export const model: Model<PellState, PellAction> = {
  parse: readTab,

  update(state, changes) {
    if (changes.tab) return changes.tab === state.tab ? state : open(state, changes.tab);
    const next = { ...state, ...changes };
    if (next.d !== state.d || next.rhs !== state.rhs) {
      return {
        ...next,
        terms: undefined,
        scale: undefined,
        selected: 0,
        marks: [],
        camera: undefined,
      };
    }
    // Another subject is shown whole.
    const camera = changes.terms || changes.scale || changes.step ? undefined : next.camera;
    const last = changes.terms ?? Infinity;
    return {
      ...next,
      camera,
      selected: Math.min(next.selected, last),
      marks: next.marks.filter((term) => term <= last),
    };
  },

  write: writeTab,
  history: ({ kept }) => ({ kept }),
};
