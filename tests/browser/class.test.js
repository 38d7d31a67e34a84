import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  eventually,
  everythingSaid,
  play,
  seePosition,
  seeText,
  shared,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { expect, test } from "../support/test.js";

const file = (name, text, encoding) => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from(text, encoding),
});
const handIn = (name, formula, cells) =>
  `Frogs,Toads,Prediction,Fewest moves,With help,Formula: ${formula},Name\n${cells.map((line) => `${line},,${name}\n`).join("")}`;
const MARKUP = "=<img src=x onerror=alert(1)>";
const FILES = [
  file("a.csv", handIn("Ada", "n(n+2)", ["3,3,,15,", "10,10,120,,"])),
  file("essay.docx", "PK\u0003\u0004"),
  file(
    "b.txt",
    `\ufeff${handIn("Zoë", "n² + 2n", ["3,3,,,15", "10,10,50,,"]).replaceAll(",", "\t")}`,
    "utf16le",
  ),
  file("huge.csv", handIn("Kit", "n", ["1,1,,3,"]).padEnd(1_000_001, "\n")),
  file("c.csv", handIn("ADA", "5n", ["3,3,,17,", "10,10,50,,"])),
  file("d.csv", handIn(MARKUP, "add two", ["3,3,,15,"])),
  file("old.csv", "Red counters,Blue counters,Fewest moves\n3,3,15"),
];
const add = (page, files) => page.locator("[type=file]").setInputFiles(files);
const textsOf = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
const barsOn = (page) =>
  page.locator(".column").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

test("hand-ins become charts, groups of formulas, a register and one file, and wrong ones are named", async ({
  openSite,
}) => {
  const page = await openSite("#view=class");
  await add(page, FILES);
  await seeText(
    page,
    ".notice",
    /^essay.docx was skipped. It has no header.*huge.csv was skipped. It is over 1 MB/,
  );
  assert.deepEqual(await barsOn(page), [
    "3 pupils took 15",
    "1 pupil took 15 with help",
    "1 pupil took 17",
    "2 pupils predicted 50",
    "1 pupil predicted 120",
  ]);
  await eventually(
    () => textsOf(page, ".formulas li"),
    ["2 pupils n(n+2) n² + 2n", "1 pupil 5n", "1 pupil add two could not be read"],
  );
  await seeText(page, "p.again", /^1 name has handed in more than once/);
  assert.doesNotMatch(await everythingSaid(page), /ada|Zoë|onerror|old\.csv|always right|✓/i);
  await button(page, "Reveal the answer").click();
  await seeText(page, ".formulas", /2n ✓ always right.*5n first fails with 1 a side/);
  assert.deepEqual(await textsOf(page, ".right b"), ["15 ✓", "120 ✓"]);

  await page.reload();
  await button(page, "Show names").click();
  assert.deepEqual(await textsOf(page, "tbody th"), [
    "Ada hand-in 1 of 2",
    "ADA hand-in 2 of 2",
    "Zoë",
    MARKUP,
    "No name (old.csv)",
  ]);
  await seeText(page, "tbody tr:nth-child(3) td:nth-of-type(1)", "15 with help");
  assert.deepEqual(readFileSync(await downloaded(page, "Save as CSV"), "utf8").split("\r\n"), [
    '\ufeff"Name","Fewest moves, 3 a side","With help, 3 a side","Prediction, 10 a side","Formula","Note"',
    '"Ada",15,,120,"n(n+2)","hand-in 1 of 2"',
    '"ADA",17,,50,"\'5n","hand-in 2 of 2"',
    '"Zoë",,15,50,"n² + 2n",',
    `"'${MARKUP}",15,,,"add two",`,
    '"No name (old.csv)",15,,,,',
    "",
  ]);
  await button(page, "Share").click();
  assert.doesNotMatch(
    `${await shared(page, "Link")} ${await everythingSaid(page, "dialog")}`,
    /Zo|hand-in 1/,
  );
  await button(page, "Close").click();
  await button(page, "Projector").click();
  await add(page, [file("Zoë.csv", "?")]);
  await seeText(page, ".notice p", /^File 1 was skipped/);
  await expect(page.getByText("Zoë")).toHaveCount(0);
});

test("too many files are refused whole, and removing or clearing can be undone", async ({
  openSite,
}) => {
  const page = await openSite("#view=class&tab=hands");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    for (const name of ["a.csv", "b.csv"]) dragged.items.add(new File([text], name));
    return dragged;
  }, `${FILES[0].buffer}`);
  await page.locator(".hands").dispatchEvent("drop", { dataTransfer });
  await seeText(page, "h2", "2 hand-ins");
  await add(page, Array(501).fill(FILES[0]));
  await seeText(page, ".notice", /501 at once, and the most is 500/);
  await button(page, "Remove Pupil 1").last().click();
  await seeText(page, "h2", "1 hand-in");
  await button(page, "Clear names and hand-ins").click();
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Ada/);
  await button(page, "Undo: bring back 1 hand-in").click();
  await add(page, [FILES[4]]);
  await button(page, "Remove Pupil 1").last().click();
  await button(page, "Undo: bring back 1 hand-in").click();
  await eventually(() => textsOf(page, "tbody td:first-of-type"), ["15", "17"]);
  await enter(page, "Paste codes", "hello");
  await seeText(page, "#codes-problem", /no code in that/);
  await enter(page, "Paste codes", "Sam: SC1.WyJTYW0iLCIi");
  await seeText(page, ".notice", /Code 1, ending 0iLCIi, was skipped. It has been cut short/);
});

test("a show of hands is tallied by taps, and its answer waits to be revealed", async ({
  openSite,
}) => {
  const page = await openSite("#view=class&tab=hands");
  for (const guess of ["30", "20", "30"]) await enter(page, "Prediction", guess);
  await page.getByRole("button", { name: /^One more hand for 20/ }).click({ clickCount: 3 });
  await button(page, "One hand fewer for 30").click();
  await enter(page, "Prediction", "lots");
  await seeText(page, "#prediction-problem", /“lots” is not a number/);
  await button(page, "5").click();
  assert.deepEqual(await barsOn(page), []);
  await button(page, "4").click();
  assert.doesNotMatch(await everythingSaid(page), /24/);
  await button(page, "Reveal the answer").click();
  assert.deepEqual(await textsOf(page, ".chart b"), ["20", "24 ✓", "30"]);
  await page.reload();
  await eventually(() => barsOn(page), ["4 pupils predicted 20", "1 pupil predicted 30"]);
  assert.doesNotMatch(await everythingSaid(page), /24/);
});

test("the chairs fill a projector, count the teacher's taps, and enter no result", async ({
  openSite,
}) => {
  const page = await openSite("#view=class&tab=chairs&projector", {
    viewport: { width: 1920, height: 1080 },
  });
  assert.ok((await page.locator(".drawing").boundingBox()).width > 1700);
  await play(page, solutionOf(3).moves);
  await seeText(page, ".made", "15 moves");
  await seeText(page, "h2", "Swapped!");
  await button(page, "Undo").click();
  await seeText(page, ".made", "14 moves");
  await button(page, "Start again").click();
  await seePosition(page, "RRR.BBB");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});
