// What compiled messages need, and numbers as a language writes them.

import type { PiecesName } from "../state/appearance.js";
import type { Count, Language, Make } from "./language.js";

export type { Count };

/** Whom the words are for. */
export interface Voice {
  readonly pieces: PiecesName;
  readonly language: Language;
}

/** Formatters are slow to make, and some run every frame. */
const made: Record<string, unknown> = {};
function once<Made>(key: unknown[], make: () => Made): Made {
  const name = JSON.stringify(key);
  made[name] ??= make();
  return made[name] as Made;
}

/** The digits are always those of the formulas. */
export const grouped = (
  { language: { tag } }: Pick<Voice, "language">,
  value: Count,
  options?: Intl.NumberFormatOptions,
) => once([tag, options], () => new Intl.NumberFormat(`${tag}-u-nu-latn`, options)).format(value);

export const signed = (voice: Voice, value: Count) => grouped(voice, value).replace("-", "−");

export const fixed = (voice: Voice, value: number, places: number) =>
  grouped(voice, value, { minimumFractionDigits: places, maximumFractionDigits: places });

/** A paragraph of whichever sentences there are. A full-width stop has its own space. */
export const sentences = (...parts: (string | false | undefined)[]) =>
  parts.reduce<string>(
    (said, next) => (next ? said + (/[^\u3002\uff01\uff1f]$/.test(said) ? " " : "") + next : said),
    "",
  );

/** What a message's `piece` is for a letter of a position. */
export const pieceOf = ({ pieces }: Voice, letter: string) =>
  ({ counters: ["red", "blue"], frogs: ["frog", "toad"], checkers: ["red", "black"] })[pieces][
    letter === "R" ? 0 : 1
  ] as string;

/** Makes a file's messages once for each voice. `html` is given only where they need it. */
export const catalogue =
  <Words>(name: string, english: Make<Words>, html?: unknown) =>
  ({ pieces, language }: Voice) =>
    once([name, pieces, language.tag], () =>
      (language.words?.[name] ?? english)(
        pieces,
        (value) =>
          typeof value === "number" || typeof value === "bigint"
            ? grouped({ language }, value)
            : value,
        // A count that has been written out already may have a dot that is no decimal point.
        (count, tag = language.tag) =>
          once([tag], () => new Intl.PluralRules(tag)).select(
            Number.parseInt(`${count}`.replace(/\D/g, ""), 10),
          ),
        html,
      ),
    ) as Words;
