import type { Abridged } from "../../engine/chains.js";
import { grouped, signed, type Voice } from "../../words/format.js";
import { pellWords } from "../../words/generated/pell.js";

/** What the catalogue's equations need. */
export const equationOf = (voice: Voice, d: string, rhs: number) => ({
  times: `${+d < 0 ? "+" : "−"} ${Math.abs(+d) === 1 ? "" : grouped(voice, BigInt(d.replace("-", "")))}`,
  rhs: signed(voice, rhs),
});

/** Short enough to hear, or to stand over a plot. */
export const briefly = (voice: Voice, { digits, leading }: Abridged) =>
  Number(digits) > 9
    ? pellWords(voice).long({ digits: Number(digits) })
    : grouped(voice, Number(leading));
