// Some counts run to 10^100, so they are kept as decimal text.

import { html, type TemplateResult } from "lit-html";
import { Count, readCount } from "../../engine/small.js";
import { runTask } from "../../engine/tasks.js";
import { grouped } from "../shell/text.js";
import { everyDigit } from "./number.js";

/** Up to here a number is written out. Past it, a power of ten keeps that form. */
const PLAIN_DIGITS = 15;

export async function readHuge(task: "readTerms" | "readModulus", typed: string): Promise<string> {
  try {
    return String(readCount(Count.SummedTerms, typed));
  } catch {
    // Only the worker can tell a larger number from a mistake.
    return runTask(task, [typed]);
  }
}

function zerosOfPower(count: string): number | undefined {
  return count.length > PLAIN_DIGITS && /^10+$/.test(count) ? count.length - 1 : undefined;
}

/** As an attribute or a file's name has it. */
export function brief(count: string): string {
  const zeros = zerosOfPower(count);
  return zeros ? `1e${zeros}` : count;
}

/** As a field or a sentence has it. */
export function written(count: string): string {
  const zeros = zerosOfPower(count);
  return zeros ? `10^${zeros}` : grouped(BigInt(count));
}

export function typeset(count: string): TemplateResult | string {
  const zeros = zerosOfPower(count);
  if (zeros) return html`10<sup><span class="spoken">^</span>${zeros}</sup>`;
  return count.length > PLAIN_DIGITS ? everyDigit(count) : written(count);
}
