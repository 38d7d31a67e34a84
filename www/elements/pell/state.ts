import { Count, readCount, readPellD, readWhole } from "../../engine/core.js";
import { isUsual } from "../../engine/usual-question.js";
import { type Model, oneOf, Reader, unless, type Written } from "../../state/attributes.js";
import { type CameraSetting, readCamera } from "../../state/camera.js";
import { rulebook, type Setup } from "../../state/counters.js";
import { agree, type Kept, keep, without } from "../../state/kept.js";
import { readMarks } from "../../state/marks.js";
import { readProgress } from "../../state/progress.js";

export const TABS = ["chains", "story"] as const;
export type Tab = (typeof TABS)[number];
const SCALES = ["log", "linear", "chains"] as const;

/** A tab leaves what it does not use at its usual value. */
export interface PellState {
  tab: Tab;
  /** As it was typed, unless it is the usual one. */
  question?: string;
  /** The drawn board that the question is about. */
  family?: Setup;
  /** Terms in the sum, as it was written. */
  summed?: string;
  /** Whether `d` and `rhs` are asked about, in place of a question. */
  isEquation: boolean;
  /** In decimal, as it can be too long for a number. */
  d: string;
  rhs: number;
  /** Until these two are chosen, each subject has its own. */
  terms?: number;
  scale?: (typeof SCALES)[number];
  /** A term from 0, or an equation's solution from 1, or there 0 for the first that is of interest. */
  selected: number;
  /** Numbered in the same way. */
  marks: number[];
  camera?: CameraSetting;
  /** Of the story, and the sentence within that step. */
  step: number;
  slide: number;
  projector: boolean;
  /** Whether the figure is the way down a chain. */
  descends: boolean;
  progress: number;
  n: number;
  /** The values of n that have been found to leave nothing over, if they are being collected. */
  found?: number[];
  upto: number;
  /** The tabs that were left. */
  kept: Kept;
}

export type PellAction = Partial<Omit<PellState, "kept">> | { type: "projector"; on: boolean };

export const OWN = { d: "8", rhs: -7 };
export const USUAL_TERMS = 10;
export const MOST_TERMS = 1000;
export const MOST_STACKED = 70;
/** No step has as many slides as this. */
export const STORY = { steps: 5, slides: 99, terms: 12 };
/** A near miss, so that there is something to find. */
const USUAL_N = 6;
export const USUAL_UPTO = 300_000;
/** On the chains it is 3 a side, which is the board that people have just played. */
const USUAL_SELECTION = { chains: 2, story: 7, equation: 0 };
/** What each tab starts with when a person opens it. */
const OPENINGS = { chains: {}, story: { step: "1" } };

export const readTerms = (text: string) => readWhole("terms", text, 1, MOST_TERMS);
const readStacked = (text: string) => readWhole("stacked", text, 1, MOST_STACKED);
export const readUpto = (text: string) => readCount(Count.TriedSizes, text);
export const readD = (text: string) => `${readPellD(text)}`;
export const readRhs = (text: string) => readCount(Count.PellN, text);

export const isOwnEquation = ({ question, d, rhs }: PellState) =>
  !question && d === OWN.d && rhs === OWN.rhs;

function usualSelection({
  tab,
  isEquation,
  descends,
}: Pick<PellState, "tab" | "isEquation" | "descends">): number {
  if (descends) return USUAL_SELECTION.story;
  return USUAL_SELECTION[isEquation && tab === "chains" ? "equation" : tab];
}

function readTab(reader: Reader, earlier?: PellState): PellState {
  const problems = reader.problems.length;
  const d = reader.read("d", readD, OWN.d, earlier?.d);
  const rhs = reader.read("rhs", readRhs, OWN.rhs, earlier?.rhs);
  const isOtherEquation = d !== OWN.d || rhs !== OWN.rhs || reader.problems.length > problems;
  const typed = reader.text("question")?.trim() || undefined;
  const isEquation = !typed && (reader.has("solver") || isOtherEquation);
  const question = isUsual(typed) ? undefined : typed;
  const figure = reader.text("figure")?.trim().toLowerCase();
  const descends = figure === "descent";
  const isStory =
    !figure && reader.has("step") && reader.shown.fewestFormula && !isEquation && !question;
  const tab = isStory ? "story" : "chains";
  const before = earlier?.tab === tab && earlier.isEquation === isEquation ? earlier : undefined;
  const ofStory =
    figure && !["plot", "question"].includes(figure)
      ? ["step", "slide"]
      : ["step", "slide", "n", "upto"];
  const unused = isStory ? ["terms", "scale", "summed", "board"] : ofStory;
  reader.suppose(Object.fromEntries(unused.map((name) => [name, undefined])));

  // It would fill the window with a tab that has no way out.
  if (!isStory && reader.has("projector")) reader.outdate({ projector: undefined });

  const terms = reader.optional("terms", readTerms, before?.terms);
  // How many another subject shows is not known until it is solved.
  const isOther = isEquation || question !== undefined || descends;
  const last = isStory ? STORY.terms : isOther ? MOST_TERMS : (terms ?? USUAL_TERMS);
  const most = reader.changed("term") ? last : MOST_TERMS;
  const selected = reader.read(
    "term",
    (text) => readWhole("selected", text, 0, most),
    usualSelection({ tab, isEquation, descends }),
    before?.selected,
  );
  return {
    tab,
    question,
    family: reader.has("board") ? rulebook.read(reader, before?.family) : undefined,
    summed: reader.text("summed"),
    isEquation,
    d,
    rhs,
    terms,
    scale: reader.optional("scale", oneOf("unknown_scale", SCALES), before?.scale),
    selected: Math.min(selected, last),
    marks: readMarks(reader, isEquation ? 1 : 0, isStory ? last : (terms ?? last)),
    camera: reader.optional("camera", readCamera),
    step: reader.read("step", (text) => readWhole("step", text, 1, STORY.steps), 1, before?.step),
    slide: reader.read(
      "slide",
      (text) => readWhole("step", text, 1, STORY.slides),
      1,
      before?.slide,
    ),
    projector: isStory && reader.has("projector"),
    descends,
    progress: readProgress(reader, before?.progress),
    n: reader.read("n", readStacked, USUAL_N, before?.n),
    found: reader.has("found") ? readMarks(reader, 1, MOST_STACKED, "found") : undefined,
    upto: reader.read("upto", readUpto, USUAL_UPTO, before?.upto),
    kept: reader.history.kept ?? [],
  };
}

function writeTab(state: PellState): Written {
  const { tab, question, family, isEquation, d, rhs, terms, scale, marks, camera, step, n, upto } =
    state;
  const isOther = isEquation || question !== undefined || state.descends;
  return {
    question,
    board: family?.drawn?.board,
    hop: family?.drawn?.hop,
    rules: family && unless("free", family.rules),
    summed: state.summed,
    d: isEquation && d,
    rhs: isEquation && rhs,
    solver: isEquation && d === OWN.d && rhs === OWN.rhs,
    step: tab === "story" && step,
    slide: unless(1, state.slide),
    projector: state.projector,
    progress: unless(1, state.progress),
    n: unless(USUAL_N, n),
    found: state.found && (state.found.join() || true),
    upto: unless(USUAL_UPTO, upto),
    terms: isOther ? terms : unless(USUAL_TERMS, terms),
    scale: isOther ? scale : unless("log", scale),
    term: unless(usualSelection(state), state.selected),
    mark: marks.join(),
    camera: camera?.join(),
  };
}

function open(state: PellState, tab: Tab): PellState {
  const written = writeTab(state);
  // A link may also keep an equation under a tab of its own.
  const left = state.kept.findLast((entry) => (entry.tab === "story") === (tab === "story"));
  const rest = without(state.kept, left);
  const kept = agree(Object.keys(written), written, OPENINGS[state.tab])
    ? rest
    : keep(rest, { tab: state.tab, ...written });
  return { ...readTab(new Reader(left ?? OPENINGS[tab])), kept };
}

export const model: Model<PellState, PellAction> = {
  parse: readTab,

  update(state, changes) {
    if ("type" in changes) return { ...state, projector: changes.on && state.tab === "story" };
    if (changes.tab) return changes.tab === state.tab ? state : open(state, changes.tab);
    const next = { ...state, ...changes };
    const subject = ["question", "isEquation", "d", "rhs"] as const;
    if (subject.some((name) => next[name] !== state[name])) {
      return {
        ...next,
        terms: undefined,
        scale: undefined,
        selected: usualSelection(next),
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
