import { Count, readCount, readPellD } from "../../engine/core.js";
import { isUsual } from "../../engine/usual-question.js";
import { type Model, type Reader, unless } from "../../state/attributes.js";
import { readProgress } from "../../state/progress.js";

/** The two counts run to 10^100, which only a later module can read, so they stay as they are written. */
export interface SumsState {
  /** As it was typed, unless it is the usual one. */
  question?: string;
  /** A Pell equation, in place of a question. D is in decimal. */
  equation?: { d: string; rhs: number };
  terms: string;
  modulus?: string;
  /** The table's first term. */
  from: number;
  progress: number;
}

/** Project Euler gives this sum away itself, so the figure spoils nothing. */
export const USUAL_TERMS = "5";

export const readFirstTerm = (text: string) => readCount(Count.FirstTerm, text);

/** An equation's terms are its values of y. */
export function questionOf({ question, equation }: SumsState): string | undefined {
  if (!equation) return question;
  const { d, rhs } = equation;
  return `${d.replace("-", "−")}y² ${rhs < 0 ? "−" : "+"} ${Math.abs(rhs)} = x²`;
}

function readSubject(reader: Reader, before?: SumsState): Pick<SumsState, "question" | "equation"> {
  const question = reader.text("question")?.trim();
  if (question) return { question: isUsual(question) ? undefined : question };
  if (!reader.has("d", "rhs")) return {};
  const d = reader.read("d", (text) => `${readPellD(text)}`, "8", before?.equation?.d);
  const rhs = reader.read("rhs", (text) => readCount(Count.PellN, text), -7, before?.equation?.rhs);
  return { equation: { d, rhs } };
}

export const model: Model<SumsState, Partial<SumsState>> = {
  parse: (reader, before) => ({
    ...readSubject(reader, before),
    terms: reader.text("terms") ?? USUAL_TERMS,
    modulus: reader.text("modulus")?.trim() || undefined,
    from: reader.read("from", readFirstTerm, 1, before?.from),
    progress: readProgress(reader, before?.progress),
  }),
  // The table of another sum starts from the top.
  update: (state, changes) => ({
    ...state,
    ...(changes.terms && changes.terms !== state.terms && { from: 1 }),
    ...("question" in changes && { equation: undefined, from: 1 }),
    ...changes,
  }),
  write: ({ question, equation, terms, modulus, from, progress }) => ({
    question,
    d: equation?.d,
    rhs: equation?.rhs,
    terms: unless(USUAL_TERMS, terms),
    modulus,
    from: unless(1, from),
    progress: unless(1, progress),
  }),
};
