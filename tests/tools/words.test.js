import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { root } from "../../scripts/run.js";
import { loadSource } from "../support/source.js";

const filesIn = (folder, pattern) =>
  readdirSync(`${root}/${folder}`, { recursive: true })
    .filter((path) => pattern.test(path) && !path.includes("generated"))
    .map((path) => [path, readFileSync(`${root}/${folder}/${path}`, "utf8")]);

const catalogue = Object.fromEntries(
  filesIn("www/words/en", /\.yaml$/).map(([path, text]) => [
    path.replace(".yaml", ""),
    parse(text),
  ]),
);
const problems = Object.assign({}, ...Object.values(catalogue).map((part) => part.problems));
/** These are met only through the API and the command line. */
const NOT_ON_THE_PAGE = [
  "unknown_method",
  "unknown_rules",
  "long_solution",
  "no_recipe",
  "unsolvable",
  "column_five",
  "terms_past_end",
  "long_terms",
  "long_sum",
];
/** Their counters are never dressed as other pieces. */
const UNDRESSED = [
  "pell",
  "sums",
  "share",
  "page",
  "army",
  "settings.pieceSets",
  "worksheet.title",
  "problems.labels.stacked",
  "problems.problems.bad_address",
  "long.caption",
];

const parts = Object.keys(catalogue).map((part) => [part, `words/generated/${part}`]);
const source = await loadSource({
  ...Object.fromEntries(parts),
  explain: "words/explain",
  game: "state/counters",
  tags: "words/language",
});
const language = source.tags.ENGLISH;

test("each of Rust's messages is in the catalogue, with the same arguments", () => {
  const argumentsOf = (message) =>
    [...new Set(message.match(/(?<=\{)[a-z]+(?=\}|, plural)/g))].sort();
  const pattern = /^ +(?:(\w+)\(.*\) =|Self::\w+(?:\(_\))? => \{?\s*\(\s*"(\w+)",)\s*"([^"]+)"/gm;
  const messages = filesIn("crate", /src.*\.rs$/).flatMap(([, text]) => [
    ...text.matchAll(pattern),
  ]);
  assert.ok(messages.length > 50, `${messages.length} messages`);
  for (const [, name, other, english] of messages) {
    const reason = name ?? other;
    if (NOT_ON_THE_PAGE.includes(reason)) continue;
    assert.ok(reason in problems, reason);
    const worded = argumentsOf(problems[reason].replace(/(frogs|checkers|other) \{[a-z]+\}/g, ""));
    assert.deepEqual(worded, argumentsOf(english), reason);
  }
});

test("each problem and label that the source names is in the catalogue", () => {
  const named = (pattern) =>
    filesIn("www", /\.[jt]s$/).flatMap(([, text]) => text.match(pattern) ?? []);
  const reasons = named(/(?<=\b(?:problem|oneOf)\(\s*")\w+/g);
  const labels = named(/(?<=readWhole\(")\w+/g);
  const inRust = filesIn("crate", /src.*\.rs$/).flatMap(
    ([, text]) => text.match(/(?<=^[^/\n]*(?:new\(|label: )\[")\w+/gm) ?? [],
  );
  assert.ok(reasons.length > 15 && labels.length > 3 && inRust.length > 10);
  for (const reason of reasons) assert.ok(reason in problems, reason);
  for (const label of [...labels, ...inRust])
    assert.ok(label in catalogue.problems.labels || ["column", "effort"].includes(label), label);
});

function* messagesIn(entry, path, given) {
  if (typeof entry === "function") yield* messagesIn(entry(given), path, given);
  else if (typeof entry === "string") yield [path, entry];
  else if (entry.strings) yield [path, entry.strings.join("")];
  else
    for (const [key, value] of Object.entries(entry))
      yield* messagesIn(value, `${path}.${key}`, given);
}

for (const [pieces, kinds, stale] of [
  ["frogs", ["frog", "toad"], /\b(reds?|blues?|counters?|colours?)\b/i],
  ["checkers", ["red", "black"], /\b(blues?|counters?|reds|blacks)\b/i],
]) {
  test(`no message for ${pieces} speaks of other pieces`, () => {
    for (const [part] of parts) {
      for (const piece of kinds) {
        const given = new Proxy(
          { piece, isRed: piece === kinds[0], isEven: false },
          { get: (known, name) => known[name] ?? 2 },
        );
        for (const [path, message] of messagesIn(
          source[part][`${part}Words`]({ pieces, language }),
          part,
          given,
        )) {
          if (!UNDRESSED.some((start) => path.startsWith(start)))
            assert.doesNotMatch(message, stale, path);
        }
      }
    }
  });
}

test("a refusal from Rust is worded for the pieces, and what was typed stays as it is", () => {
  const { lineOf, withStart, obstacle, rulebook } = source.game;
  const said = (error) => source.explain.explain(error, { pieces: "frogs", language });
  const setup = lineOf(2, 1, "strict");
  assert.equal(
    said(obstacle(setup, { moves: rulebook.unplayed(setup), made: 0 }, 0)),
    "A frog cannot hop over another frog under the strict rules.",
  );
  for (const [act, expected] of [
    [
      () => withStart(setup, "R.BB"),
      "Position: “R.BB” has 1 frog and 2 toads. This puzzle needs 2 frogs and 1 toad.",
    ],
    [
      () => source.core.readCount(source.core.Count.Red, "red"),
      "Frogs: “red” is not a number. Use a whole number from 1 to 1,000,000.",
    ],
  ]) {
    assert.throws(act, (error) => said(error) === expected);
  }
});
