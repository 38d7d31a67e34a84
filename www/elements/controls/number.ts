import { html, nothing, type TemplateResult } from "lit-html";
import type { Abridged } from "../../engine/chains.js";
import type { Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { marksOf } from "../../words/marks.js";

/** A number of up to so many digits stays on one line, where a dot cannot pass for a full stop. */
const UNBROKEN = 12;

/** The marks between groups are drawn by CSS, so that selected digits paste as a plain number. */
function groups(voice: Voice, digits: string, first: number): TemplateResult[] {
  const { thousands } = marksOf(voice);
  const rest = digits.slice(first).match(/.../g) ?? [];
  return [digits.slice(0, first), ...rest].map(
    (group) => html`<span data-mark=${thousands}>${group}</span><wbr>`,
  );
}

const firstGroup = (digits: number | string) => Number(BigInt(digits) % 3n) || 3;

export function everyDigit(voice: Voice, number: string): TemplateResult {
  return html`<span class="digits ${number.length > UNBROKEN ? "" : "short"}" dir="ltr">${groups(voice, number, firstGroup(number.length))}</span>`;
}

export function ends(number: string): Abridged {
  return { digits: String(number.length), leading: number, trailing: number };
}

/** Whether a number has more than `kept` groups of three at each end, and something between. */
export const isLong = (digits: number, kept: number) => digits > 6 * kept + 3;

/** Every digit, if the number is so short that its ends overlap. */
export function wholeOf({ digits, leading, trailing }: Abridged): string | undefined {
  const rest = Number(digits) - leading.length;
  return rest <= trailing.length ? leading + trailing.slice(trailing.length - rest) : undefined;
}

/** A long number loses its middle. `kept` is how many groups of three stay at each end. */
export function elided(voice: Voice, number: Abridged, kept: number): TemplateResult {
  const { digits, leading, trailing } = number;
  const whole = !isLong(Number(digits), kept) && wholeOf(number);
  if (whole) return everyDigit(voice, whole);
  const first = firstGroup(digits);
  const head = groups(voice, leading.slice(0, first + 3 * (kept - 1)), first);
  return html`<span dir="ltr"><span class="digits">${head}</span><span class="cut">&hellip;</span><wbr><span
    class="digits">${groups(voice, trailing.slice(-3 * kept), 3)}</span></span>`;
}

/** `elided`, with the digit count that makes sense of it. */
export function elidedAndCounted(
  voice: Voice,
  number: Abridged,
  kept: number,
  wholeUpTo = 0,
): TemplateResult {
  const digits = Number(number.digits);
  if (digits <= wholeUpTo) return everyDigit(voice, number.leading);
  const count = html` <small>${controlsWords(voice).digits({ count: digits })}</small>`;
  return html`${elided(voice, number, kept)}${isLong(digits, kept) ? count : nothing}`;
}
