import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { released } from "../support/data.js";
import { examplesIn } from "../support/docs.js";
import { loadSource } from "../support/source.js";

const { reading, classTable, codes, csv, words, explain } = await loadSource({
  reading: "elements/class/hand-ins/files/reading",
  classTable: "elements/class/hand-ins/files/class-table",
  codes: "state/hand-in",
  csv: "elements/results/csv",
  words: "words/generated/class",
  explain: "words/explain",
});

const csvText = (rows, tag = "en") => csv.csvFile({ language: { tag } }, rows).text();
const plain = (value) => JSON.parse(JSON.stringify(value));
const read = (text) => plain(reading.readHandIns(text));
const fileOf = (lines, separator = ",", end = "\r\n") =>
  lines.map((cells) => cells.join(separator)).join(end);

const HEADER = [
  "Frogs",
  "Toads",
  "Prediction",
  "Fewest moves",
  "With help",
  "Formula: n(n+2)",
  "Name",
];
const LINES = [
  [1, 1, "", 3, "", 3, "Ada"],
  [2, 3, 0, "", 11, "", "Ada"],
  [5, 5, "", "", "", 35, "Ada"],
  [10, 10, 1200, "", "", 120, "Ada"],
];
const ADA = {
  name: "Ada",
  formula: "n(n+2)",
  rows: [
    { red: 1, blue: 1, moves: 3 },
    { red: 2, blue: 3, prediction: 0, helped: 11 },
    { red: 10, blue: 10, prediction: 1200 },
  ],
};

test("a file that a spreadsheet has saved again reads as the clean one does", () => {
  const table = [HEADER, ...LINES];
  const each = (change) =>
    table.map((cells, row) => cells.map((cell, column) => change(cell, row, column)));
  const forms = {
    clean: table,
    titled: [["Year 7, period 2; frogs"], [], ...table],
    "with empty rows": table.flatMap((cells) => [cells, [], cells.map(() => "")]),
    "in capitals": each((cell, row, column) =>
      row === 0 && column < 5 ? cell.toUpperCase() : cell,
    ),
    "quoted and padded": each((cell) => `" ${cell} "`),
    "with decimals": each((cell) => (typeof cell === "number" && cell < 100 ? `${cell}.0` : cell)),
    "with columns moved and added": table.map((cells) => ["", ...cells.toReversed(), "", ""]),
    "named once": each((cell, row) => (row > 1 && cell === "Ada" ? "" : cell)),
    "with the header again, and a note": [
      ...table.slice(0, 3),
      HEADER,
      ...table.slice(3),
      ["Well done"],
    ],
  };
  for (const [form, lines] of Object.entries(forms))
    for (const separator of [",", ";", "\t"])
      for (const end of ["\n", "\r\n", "\r"])
        assert.deepEqual(
          read(fileOf(lines, separator, end)),
          [ADA],
          JSON.stringify([form, separator, end]),
        );
});

test("the first release's file, which has no name, reads whole", () => {
  const file =
    '"Red counters","Blue counters","Prediction","Fewest moves","Formula: n² + 2n","Hops"\r\n1,1,,3,3,1\r\n4,4,20,,24,\r\n';
  const rows = [
    { red: 1, blue: 1, moves: 3 },
    { red: 4, blue: 4, prediction: 20 },
  ];
  assert.deepEqual(read(file), [{ formula: "n² + 2n", rows }]);
  assert.deepEqual(read("Red checkers,Black checkers,Fewest moves\n2,2,8")[0].rows, [
    { red: 2, blue: 2, moves: 8 },
  ]);
});

test("several pupils' tables in one file stay apart", () => {
  const [one, other] = read(
    fileOf([HEADER, ...LINES, HEADER.with(5, "Formula: 3n"), [1, 1, "", 4, "", 3, "Ben"]]),
  );
  assert.deepEqual(
    [one, other],
    [ADA, { name: "Ben", formula: "3n", rows: [{ red: 1, blue: 1, moves: 4 }] }],
  );
});

test("a second table in one file is another hand-in, with the same name or none", () => {
  const unnamed = [HEADER.slice(0, 4), [7, 7, "", 99]];
  assert.deepEqual(read(fileOf([HEADER, ...LINES, HEADER, ...LINES, ...unnamed])), [
    ADA,
    ADA,
    { rows: [{ red: 7, blue: 7, moves: 99 }] },
  ]);
});

test("a file that could be misread is refused, with its row and the cause", () => {
  const voice = { language: { tag: "en" }, pieces: "counters", problems: words.classWords };
  for (const [lines, expected] of [
    [
      [
        ["a", "b"],
        [1, 2],
      ],
      /^It has no header/,
    ],
    [[HEADER], /^It has nothing under its header/],
    [[HEADER, LINES[0].with(3, "lots")], /^Row 2: Fewest moves: “lots” is not a number/],
    [[HEADER, LINES[0].with(3, "1.200")], /^Row 2: Fewest moves: “1.200”/],
    [[HEADER, LINES[0].with(0, 0)], /^Row 2: Frogs: /],
    [[HEADER, LINES[0], [], LINES[0]], /^Row 4: this size is there twice/],
    [[HEADER, LINES[0].with(6, "Lovelace, Ada")], /^Row 2: it has more cells/],
    [[HEADER, LINES[0], LINES[1].with(6, '"Ada')], /^Row 3: a quotation mark/],
    [[[...HEADER, "prediction"], LINES[0]], /^Row 1: the column “prediction” is there twice/],
    [[HEADER, LINES[0].with(6, "Zo\ufffd")], /CSV UTF-8/],
    [
      [HEADER, ...Array.from({ length: 9000 }, (_, pupil) => LINES[0].with(6, `P${pupil}`))],
      /^Row 502: .*more than 500/,
    ],
    [[HEADER, LINES[0].with(6, "A".repeat(61))], /name has over 60/],
    [[HEADER, ...Array.from({ length: 101 }, (_, more) => [more + 1, 1, 5])], /over 100 sizes/],
  ])
    assert.throws(
      () => read(fileOf(lines)),
      (error) => {
        assert.match(explain.explain(error, voice), expected);
        return true;
      },
    );
});

test("any name comes back from its file as it was, and no spreadsheet would run it", async () => {
  for (const name of [
    "=1+1",
    "@me",
    "-",
    "007",
    "'t Hooft",
    'O\'Neil, "Jo"',
    "Élodie",
    "李明",
    "a;b",
  ]) {
    const text = await csvText([HEADER, LINES[0].with(6, name)]);
    assert.doesNotMatch(text, /,"?[=@+-]/);
    assert.equal(read(text)[0].name, name);
  }
});

const count = fc.option(fc.nat(1e9), { nil: undefined });
const side = fc.integer({ min: 1, max: 1e6 });
const answers = { red: side, blue: side, prediction: count, helped: count, typed: count };
const extra = fc.record({ board: fc.constantFrom("R..B:strict", ".RRB:2:free"), moves: count });
const stamp = { id: fc.stringMatching(/^[a-z]{10}$/), time: fc.nat(2 ** 31 - 1) };
const extras = fc.option(fc.array(extra, { minLength: 1, maxLength: 4 }), { nil: undefined });

test("a code holds a hand-in, and one that is cut short or mistyped is refused", () => {
  const text = fc.option(fc.string({ unit: "grapheme", minLength: 1 }), { nil: undefined });
  const rows = fc.array(fc.record({ ...answers, moves: count }));
  const property = fc.property(
    fc.record({ ...stamp, name: text, formula: text, rows, extras }),
    fc.nat(),
    (handIn, chance) => {
      const code = codes.toCode(handIn);
      assert.deepEqual(`Sam, 10:02: ${code}${code}. Done!`.match(codes.CODES), [code, code]);
      assert.deepEqual(plain(codes.fromCode(code)), plain(handIn));
      const place = 4 + (chance % (code.length - 4));
      const mistyped = [...code].with(place, code[place] === "x" ? "y" : "x").join("");
      assert.deepEqual([code.slice(0, place), mistyped].map(codes.fromCode), [
        undefined,
        undefined,
      ]);
    },
  );
  fc.assert(property, { seed: 321, numRuns: 300 });
});

test("every released code and file opens whole", () => {
  for (const { code, handIn } of released.codes)
    assert.deepEqual(plain(codes.fromCode(code)), handIn);
  for (const { text, handIn } of released.files) assert.deepEqual(read(text), [handIn]);
});

test("a class that the release saved opens whole, whatever its language", () => {
  const rows = [
    { red: 1, blue: 1, moves: 3 },
    { red: 1000, blue: 1000, prediction: 5000 },
    { red: 2, blue: 3, helped: 11 },
  ];
  assert.equal(released.classFiles.length, 6);
  for (const text of released.classFiles)
    assert.deepEqual(read(text), [
      { name: "Zoë", formula: "n² + 2n", rows },
      { file: "results (1).csv", rows: [{ red: 1, blue: 1, moves: 5 }] },
      { rows: [{ red: 1, blue: 1, moves: 3 }] },
    ]);
});

/** Opens a file in a spreadsheet that splits at `separator`, and saves it again. */
function savedAgain(text, separator) {
  const cellsOf = (line) =>
    line
      .match(new RegExp(`(?<=^|${separator})("(""|[^"])*")?[^${separator}]*`, "g"))
      .map((cell) => cell.replace(/^"((?:""|[^"])*)"/, (_, inner) => inner.replaceAll('""', '"')));
  const lines = text.trimEnd().split("\r\n").map(cellsOf);
  const width = Math.max(...lines.map((cells) => cells.length));
  const quoted = (cell = "") => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const padded = lines.map((cells) => Array.from({ length: width }, (_, at) => quoted(cells[at])));
  return fileOf(padded, separator);
}

test("a class's file opens as it was, even after a spreadsheet of another region has saved it", async () => {
  const name = fc.constantFrom(undefined, "Zoë", "=1+1", "Ng, Ada", 'a; "b"', "007", "李明");
  const formula = fc.constantFrom(undefined, "n(n+2)", "2.5n", "-n");
  const row = fc.record({ ...answers, red: fc.constant(2), moves: fc.nat(99) });
  const rows = fc.uniqueArray(row, { selector: ({ blue }) => blue, minLength: 1, maxLength: 3 });
  const id = fc.option(stamp.id, { nil: undefined });
  const handIns = fc.array(fc.record({ ...stamp, id, name, formula, rows, extras }), {
    minLength: 1,
  });
  const inOrder = (all) =>
    plain(all.map((one) => ({ ...one, rows: one.rows.toSorted((a, b) => a.blue - b.blue) })));
  const property = fc.asyncProperty(handIns, fc.constantFrom("en", "de"), async (handIns, tag) => {
    const text = await csvText(classTable.writeClassTable(handIns), tag);
    if (tag === "de") assert.equal(text[7], ";");
    for (const file of [text, savedAgain(text, ","), savedAgain(text, ";")])
      assert.deepEqual(inOrder(read(file)), inOrder(handIns), file);
  });
  await fc.assert(property, { seed: 664, numRuns: 200 });
});

test("a class's file opens with its names taken out", () => {
  const lines = [
    ["Fewest moves 1 a side", "Hand-in ID"],
    [3, "aaaaaaaaaa-1"],
  ];
  const rows = [{ red: 1, blue: 1, moves: 3 }];
  assert.deepEqual(read(fileOf(lines)), [{ id: "aaaaaaaaaa", time: 1, rows }]);
});

test("a pupil's file opens after a spreadsheet of another region has saved it", async () => {
  const lines = LINES.map((cells) => cells.with(6, "Ng, Ada; 7b"));
  for (const tag of ["en", "de"])
    for (const separator of [",", ";"]) {
      const text = savedAgain(await csvText([["Frogs, week 2"], HEADER, ...lines], tag), separator);
      assert.deepEqual(read(text), [{ ...ADA, name: "Ng, Ada; 7b" }], text);
    }
});

test("a number under Fewest moves is a result only if the file does not say otherwise", () => {
  const rowsIn = (last, ...lines) =>
    read(fileOf([["Frogs", "Toads", "Fewest moves", last], ...lines]))[0].rows;
  assert.deepEqual(rowsIn("Won in", [1, 1, 3, 3], [2, 2, 7, 8], [5, 5, 50, ""]), [
    { red: 1, blue: 1, moves: 3 },
    { red: 2, blue: 2, moves: 8, typed: 7 },
    { red: 5, blue: 5, typed: 50 },
  ]);
  assert.deepEqual(rowsIn("Your best game", [1, 1, 3, ""], [2, 2, 7, 8]), [
    { red: 1, blue: 1, moves: 3 },
    { red: 2, blue: 2, moves: 8, typed: 7 },
  ]);
});

test("two pupils with one name under one header are told apart by their ids", () => {
  const header = ["Frogs", "Toads", "Fewest moves", "Hand-in ID", "Name"];
  const lines = ["aaaaaaaaaa-1", "bbbbbbbbbb-1"].map((stamp) => [1, 1, 3, stamp, "Sam"]);
  assert.deepEqual(
    read(fileOf([header, ...lines])).map(({ id }) => id),
    ["aaaaaaaaaa", "bbbbbbbbbb"],
  );
  assert.throws(
    () => read(fileOf([header, lines[0].with(3, "aaa")])),
    ({ details }) => details.why.reason === "changed_cell",
  );
});

test("the docs' file has two wins and a guess", () => {
  const [[{ name, id, rows }], ...unchecked] = examplesIn("csv").map(read);
  assert.deepEqual([name, id, unchecked], ["Ada", "xzlydifwpo", []]);
  assert.deepEqual(rows, [
    { red: 1, blue: 1, moves: 3 },
    { red: 2, blue: 2, moves: 8 },
    { red: 3, blue: 3, prediction: 13, typed: 14 },
  ]);
});
