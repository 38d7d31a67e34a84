import { messageOf } from "../../engine/refusal.js";
import { text } from "./text.js";

/** An error in words for the page. */
export function explain(error: unknown): string {
  const missing = error instanceof Error && error.name === "MissingPart";
  return missing ? text.missingPart(error.message) : messageOf(error);
}
