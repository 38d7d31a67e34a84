import assert from "node:assert/strict";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { compileCatalogue } from "../../scripts/bundle/words/messages.js";
import {
  examine,
  readTag,
  readTranslations,
  translatedTags,
  updated,
} from "../../scripts/bundle/words/translations.js";
import { MESSAGES } from "../support/languages.js";
import { loadSource } from "../support/source.js";

const entry = (key, english, text) =>
  `msgctxt "${key}"\nmsgid ${JSON.stringify(english)}\nmsgstr ${JSON.stringify(text)}\n\n`;
const kindsIn = (messages, file) =>
  examine(messages, file, "de").faults.map(({ kind, key }) => `${kind} ${key}`);

// Only a translation can cause a mismatch, so a change to the English never fails here.
test("no translation has other arguments or tags than its English", (context) => {
  assert.ok(translatedTags().length >= 5 && MESSAGES.length > 1000);
  for (const tag of translatedTags()) {
    const { faults } = examine(MESSAGES, readTranslations(tag), tag);
    assert.deepEqual(
      faults.filter(({ kind }) => kind === "mismatched"),
      [],
      tag,
    );
    if (faults.length > 0)
      context.diagnostic(`${tag}: ${faults.length} to put right; see npm run words`);
  }
});

test("missing, stale and unused messages are found, and an update keeps what can be kept", () => {
  const messages = Object.entries({
    same: "Hop",
    moved: "Slide",
    changed: "Two gaps",
    added: "Goal",
  }).map(([key, english]) => ({ key, english }));
  const file =
    entry("same", "Hop", "Sprung") +
    entry("old", "Slide", "Schub") +
    entry("changed", "One gap", "Lücke") +
    entry("gone", "Row", "Reihe");
  assert.deepEqual(kindsIn(messages, file), ["unused gone", "stale changed", "missing added"]);
  assert.deepEqual(
    [...examine(messages, file, "de").texts],
    [
      ["same", "Sprung"],
      ["moved", "Schub"],
    ],
  );
  const next = updated(messages, file, "de");
  assert.deepEqual(kindsIn(messages, next), ["stale changed", "missing added"]);
  assert.match(
    next,
    /#, fuzzy\n#\| msgid "One gap"\nmsgctxt "changed"\nmsgid "Two gaps"\nmsgstr "Lücke"/,
  );
  assert.equal(updated(messages, next, "de"), next);
  assert.deepEqual(
    kindsIn(messages, `\ufeff${next.replace("#, fuzzy\n", "").replaceAll("\n", "\r\n")}`),
    ["missing added"],
  );
});

test("a mismatch is named", () => {
  for (const [english, text, why, isHtml] of [
    ["{made} moves", "{made, plural, one {# Zug} other {# Züge}}", undefined],
    ["Go", "{pieces, select, frogs {Hüpf} other {<ltr>Los</ltr>}}", undefined],
    ["{made} moves", "{gemacht} Züge", /lacks \{made\};.* it cannot have \{gemacht\}/],
    ["{made} moves", "{made, plural, few {a} other {b}}", /cannot have \{made, few\}/],
    [
      "{a, select, true {Yes} other {No}}",
      "{a, select, wahr {Ja} other {Nein}}",
      /lacks \{a, true\}/,
    ],
    ["<b>Go</b>", "Los", /lacks <b>/],
    ["{made}", "{made", /cannot be read/],
    ['<a href="#a">Go</a>', '<a href="#b">Los</a>', /lacks <a href="#a">/, true],
    ["Go", "<f>n", /not closed/, true],
    ["<b>Go</b>", "</b>Los<b>", /not closed/, true],
    ["Go", "{pieces} los", /cannot have \{pieces\}/],
    ["{made} moves", "{made, plural, other {Züge}}", /lacks the value of \{made\}/],
    ["{made}", "{made, plural, offset:1 other {#}}", /offset/],
  ]) {
    const [fault] = examine(
      [{ key: "it", english, isHtml }],
      entry("it", english, text),
      "de",
    ).faults;
    if (why) assert.match(fault.why, why);
    else assert.equal(fault, undefined);
  }
});

test("a count takes its own language's form, and English in its place takes the English one", async () => {
  const { format } = await loadSource({ format: "words/format" });
  const english = "{count, plural, one {# move} other {# moves}}";
  const forms = "{count, plural, zero {a} one {b} two {c} few {d} many {e} other {f} =3 {g}}";
  function wordsIn(tag, texts) {
    const source = compileCatalogue({ english, forms: english }, "it", { texts: new Map(texts) });
    const make = new Function(
      transformSync(`const make = ${source}`, { loader: "ts" }).code.replace(
        "const make =",
        "return",
      ),
    )();
    return format.catalogue("it")({ pieces: "frogs", language: { tag, words: { it: make } } });
  }
  const arabic = wordsIn("ar", [["it.forms", forms]]);
  assert.equal(
    [0, 1, 2, 4, 11, 100, 3, 102n].map((count) => arabic.forms({ count })).join(""),
    "abcdefgf",
  );
  assert.equal(wordsIn("fr", []).english({ count: 0 }), "0 moves");
});

test("a language's folder may be named as Weblate names it", () => {
  assert.deepEqual(["pt_BR", "zh_Hant", "es_419"].map(readTag), ["pt-BR", "zh-Hant", "es-419"]);
});
