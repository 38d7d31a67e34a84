import { Count, readCount } from "../../engine/core.js";
import { type Model, unless } from "../../state/attributes.js";

/** The two counts run to 10^100, which only a later module can read, so they stay as they are written. */
export interface SumsState {
  terms: string;
  modulus?: string;
  /** The table's first term. */
  from: number;
}

/** Project Euler gives this sum away itself, so the figure spoils nothing. */
export const USUAL_TERMS = "5";

export const readFirstTerm = (text: string) => readCount(Count.FirstTerm, text);

export const model: Model<SumsState, Partial<SumsState>> = {
  parse: (reader, before) => ({
    terms: reader.text("terms") ?? USUAL_TERMS,
    modulus: reader.text("modulus")?.trim() || undefined,
    from: reader.read("from", readFirstTerm, 1, before?.from),
  }),
  // The table of another sum starts from the top.
  update: (state, changes) => ({
    ...state,
    ...(changes.terms && changes.terms !== state.terms && { from: 1 }),
    ...changes,
  }),
  write: ({ terms, modulus, from }) => ({
    terms: unless(USUAL_TERMS, terms),
    modulus,
    from: unless(1, from),
  }),
};
