// Words a problem, whether it comes from Rust or from reading a state.

import { type Detail, isMessage, type Message } from "../engine/message.js";
import { pieceOf, type Voice } from "./format.js";
import { countersWords } from "./generated/counters.js";
import { problemsWords } from "./generated/problems.js";
import { rulesWords } from "./generated/rules.js";
import { shellWords } from "./generated/shell.js";
import { either } from "./lists.js";

/** A catalogue with the problems that only one element can meet. */
export type Problems = (voice: Voice) => { problems: object };

/** `own` is looked in first. An error that no catalogue knows keeps its English. */
export function explain(
  error: unknown,
  voice: Voice & { problems?: Problems },
  own = voice.problems,
  asTyped = (text: string) => text,
): string {
  const { problems, labels, quoted } = problemsWords(voice);
  const others = [shellWords, countersWords, own].map((words) => words?.(voice).problems);
  const known: Record<string, unknown> = Object.assign({}, problems, ...others);

  function word({ reason, details = {} }: Message): string {
    const message = known[reason];
    const given = Object.entries(details).map(([name, detail]) => [name, argument(detail)]);
    return typeof message === "function" ? message(Object.fromEntries(given)) : String(message);
  }

  function argument(detail: Detail): unknown {
    if (typeof detail !== "object") return detail;
    if ("typed" in detail) return quoted({ text: asTyped(detail.typed) });
    if ("label" in detail) return labels[detail.label as keyof typeof labels] ?? detail.label;
    if ("colour" in detail) return pieceOf(voice, detail.colour);
    if ("rules" in detail) return rulesWords(voice)[detail.rules].word;
    return "oneOf" in detail ? either(voice, detail.oneOf) : word(detail);
  }

  if (isMessage(error) && error.reason in known) return word(error);
  return error instanceof Error ? error.message : String(error);
}
