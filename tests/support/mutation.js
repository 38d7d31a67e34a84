const FRAGMENTS = [
  ...'&=#%+,.-~^x{}[]":0159 \0\n\u202e\u00d7\ud800',
  ...[
    "&amp;",
    "&#038;",
    "%3D",
    "%26",
    "%E2%82",
    "%00",
    "%zz",
    "1e999",
    "-1",
    "0.5",
    "null",
    "true",
    "[]",
    "{}",
  ],
  ...["__proto__", "constructor", "toString", "<b>", "9".repeat(40), "(".repeat(1000), "\u{1f438}"],
];

/** One of `samples`, with a few parts cut, repeated, replaced, or brought in from another. */
export function mutated(samples, random) {
  const below = (count) => Math.floor(random() * count);
  const oneOf = (list) => list[below(list.length)];
  const partOf = (text) => text.slice(below(text.length)).slice(0, below(20));
  let text = oneOf(samples);
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(text.length + 1);
    const added = oneOf([
      "",
      oneOf(FRAGMENTS),
      oneOf(FRAGMENTS),
      partOf(text),
      partOf(oneOf(samples)),
    ]);
    text = text.slice(0, at) + added + text.slice(at + oneOf([0, 0, 1, 1, 5, text.length]));
  }
  return text;
}
