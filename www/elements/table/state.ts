import type { Rules } from "../../engine/types.js";
import { type Model, merge, oneOf, unless } from "../../state/attributes.js";
import { readRules } from "../../state/counters.js";
import { readSizes, type Size, writeSizes } from "../../state/sizes.js";

export const SECTIONS = ["predictions", "differences", "split", "plot", "formula"] as const;
export type Section = (typeof SECTIONS)[number];

/** The pupil's work is not here but in storage, where every table and board shares it. */
export interface TableState {
  /** Those that the author asked for, if any. */
  sizes?: Size[];
  /** Those that a person has added to the usual ones. */
  added: Size[];
  given: Size[];
  show: Section[];
  rules: Rules;
}

const USUAL: Section[] = ["predictions", "formula"];
const MOST_SIZES = 30;

export const readRows = (label: string) => (list: string) => readSizes(label, list, MOST_SIZES);

function readSections(list: string): Section[] {
  const named = (list.match(/[^\s,]+/g) ?? []).map(oneOf("unknown_section", SECTIONS));
  return SECTIONS.filter((section) => named.includes(section));
}

export const model: Model<TableState, Partial<TableState>> = {
  parse: (reader, before) => ({
    sizes: reader.optional("sizes", readRows("sizes"), before?.sizes),
    added: reader.read("added", readRows("newSize"), [], before?.added),
    given: reader.read("given", readRows("given"), [], before?.given),
    show: reader.read("show", readSections, USUAL, before?.show),
    rules: reader.read("rules", readRules, "free", before?.rules),
  }),
  update: merge,
  write: ({ sizes = [], added, given, show, rules }) => ({
    sizes: writeSizes(sizes),
    added: writeSizes(added),
    given: writeSizes(given),
    show: show.length === 0 || unless(USUAL.join(), show.join()),
    rules: unless("free", rules),
  }),
};
