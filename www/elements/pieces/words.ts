// All text is written of red and blue counters, Rust's messages included, and is reworded here.

type Rule = [pattern: RegExp, replacement: string];

const FROGS: Rule[] = [
  [/\b(red|blue) counter/gi, "$1"],
  // A count of them, or the two sides as a whole.
  [/(?<=(?<![\d,])(?!1 )[\d,]*\d )(red|blue)\b/g, "$1s"],
  [/\bthe colours\b/gi, "the frogs and toads"],
  [/\bred(?=s?\b)/gi, "frog"],
  [/\bblue(?=s?\b)/gi, "toad"],
  [/\ba counter\b/gi, "an animal"],
  [/\bcounter(?=s?\b)/gi, "animal"],
  [/\bcolour(?=s?\b)/gi, "kind"],
];

const CHECKERS: Rule[] = [
  // A colour is never left to stand as a noun.
  [/\b(red|blue)s\b/gi, "$1 counters"],
  [/(?<=\b(?:a|each|no|leftmost|whichever) )(red|blue)\b(?! counter)/gi, "$1 counter"],
  [/\bblue\b/gi, "black"],
  [/\bcounter(?=s?\b)/gi, "checker"],
];

function apply(words: string, [pattern, replacement]: Rule): string {
  return words.replace(pattern, (found, first: string) => {
    const word = replacement.replace("$1", first);
    return /^[A-Z]/.test(found) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  });
}

/** What a person typed stands in quotation marks, and stays as it is. */
const reworder = (rules: Rule[]) => (words: string) =>
  words
    .split(/(\u201c.*?\u201d)/)
    .map((part, place) => (place % 2 ? part : rules.reduce(apply, part)))
    .join("");

export const asFrogs = reworder(FROGS);
export const asCheckers = reworder(CHECKERS);
