import { type Exploration, runNumbers } from "../../../engine/numbers.js";
import { pellWords } from "../../../words/generated/pell.js";
import { LongNumber } from "../../controls/long-number.js";
import { isLong } from "../../controls/number.js";
import type { Host } from "../../shell/figure.js";
import { KEPT, MOST_WHOLE_DIGITS } from "./facts.js";

const QUICK_DIGITS = 200_000;

/** The x and y of a solution, to copy or save, unless they are short enough to be shown whole. */
export function longNumbersOf(
  host: Host,
  { d, n, points, solutions: { unit, seeds } }: Exploration,
  place: number,
  isCurrent: () => Promise<boolean>,
): LongNumber[] | undefined {
  const point = points[place];
  const seed = seeds[place % seeds.length];
  if (!point || !seed || !unit || !isLong(Number(point.x.digits), KEPT)) return undefined;
  const digits = Number(point.x.digits);
  const steps = Math.floor(place / seeds.length);
  return (["x", "y"] as const).map((name, part) => {
    const number: LongNumber = new LongNumber(host, {
      kind: name,
      ends: point[name],
      file: `pell_${d}_${n}_${name}${place + 1}.txt`,
      names() {
        const words = pellWords(host).solver.whole;
        return {
          fetch: words.fetch({ name }),
          copy: words.copy({ name }),
          save: words.save({ name }),
          showAll: words.showAll({ name }),
          allDigits: words.allDigits({ name }),
        };
      },
      work:
        digits > MOST_WHOLE_DIGITS
          ? undefined
          : (options) =>
              runNumbers("alongChain", [BigInt(d), [...seed, ...unit], steps, part], options),
      isQuick: digits <= QUICK_DIGITS,
      latest: async () => ((await isCurrent()) ? number : undefined),
    });
    return number;
  });
}
