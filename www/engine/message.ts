// Problems are data. The catalogue words them for the page.

import type { Rules } from "./types.js";

export interface Message {
  /** Its name in the catalogue. */
  reason: string;
  details?: Record<string, Detail>;
}

export type Detail =
  | string
  | number
  | bigint
  | boolean
  | { typed: string }
  | { label: string }
  | { colour: string }
  | { rules: Rules }
  | { oneOf: readonly string[] }
  | Message;

/** Characters of typed text that a message quotes. */
const QUOTED = 40;

export const typed = (text: string) => ({
  typed: text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text,
});

/** `english` is for callers of the API. */
export function problem(
  reason: string,
  details?: Message["details"],
  english = reason,
): Error & Message {
  return Object.assign(new Error(english), { reason, details });
}

export const isMessage = (error: unknown): error is Message =>
  error instanceof Object && "reason" in error;

/** As scripts/bundle/loader.js throws it. */
export const isMissingPart = (
  error: unknown,
): error is Message & { details: { address: string; cause: string } } =>
  isMessage(error) && error.reason === "missing_part";
