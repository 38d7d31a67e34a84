import type { Problems } from "../../words/explain.js";
import { childWords } from "../../words/generated/child.js";
import { tableWords } from "../../words/generated/table.js";
import type { Desk } from "../results/desk.js";

const forChildren: Problems = (voice) => {
  const { number, tooLarge, formula } = childWords(voice);
  const numbers = {
    not_a_number: number,
    stray_text: number,
    not_whole: number,
    ambiguous: number,
    bad_grouping: number,
    not_whole_or_bad_grouping: number,
    too_small: number,
    too_large: tooLarge,
    too_long: tooLarge,
  };
  return { problems: { ...tableWords(voice).problems, ...numbers, ...formula } };
};

/** A teacher who is rehearsing sees what the pupils will. */
export const refusalsFor = ({ owner }: Desk): Problems =>
  owner === "pupils" || owner === "rehearsal" ? forChildren : tableWords;
