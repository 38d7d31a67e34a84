import { explain } from "../../words/explain.js";
import { shareWords } from "../../words/generated/share.js";
import { VOICE } from "../words.js";

export const words = shareWords(VOICE);

export const explained = (error: unknown) => explain(error, VOICE);
