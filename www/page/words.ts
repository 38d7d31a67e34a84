import type { Voice } from "../words/format.js";
import { pageWords } from "../words/generated/page.js";

/** The page's own words are the same for every set of pieces. */
export const VOICE: Voice = { pieces: "counters" };

export const words = pageWords(VOICE);
