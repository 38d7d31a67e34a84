import { explain } from "../../words/explain.js";
import { shareWords } from "../../words/generated/share.js";
import { voice } from "../words.js";

export const words = () => shareWords(voice);

export const explained = (error: unknown) => explain(error, voice);
