import { html, type TemplateResult } from "lit-html";
import { PLAIN_DIGITS, zerosOfPower } from "../../state/huge.js";
import type { Size } from "../../state/sizes.js";
import { grouped, type Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { everyDigit } from "./number.js";

/** A count in decimal, as a box or a sentence has it. */
export function written(voice: Voice, count: string): string {
  const zeros = zerosOfPower(count);
  return zeros ? `10^${zeros}` : grouped(voice, BigInt(count));
}

export function typeset(voice: Voice, count: string): TemplateResult | string {
  const zeros = zerosOfPower(count);
  if (zeros) return html`<span dir="ltr">10<sup><span class="spoken">^</span>${zeros}</sup></span>`;
  return count.length > PLAIN_DIGITS ? everyDigit(voice, count) : written(voice, count);
}

export const sizeName = (voice: Voice, { red, blue }: Size) =>
  controlsWords(voice).size({ red, blue, isEven: red === blue });

export const rangeName = (voice: Voice, first: number, last: number) =>
  controlsWords(voice).range({ first, last, isOne: first === last });
