import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import {
  button,
  downloaded,
  enter,
  eventually,
  everythingSaid,
  openShare,
  play,
  seeNoAlert,
  seePosition,
  seeText,
  shared,
} from "../support/actions.js";
import { addFiles, barsOn, file, savedText, textsOf } from "../support/classroom.js";
import { released, solutionOf } from "../support/data.js";
import { emptyFolder, site } from "../support/servers.js";
import { storedText } from "../support/storage.js";
import { expect, test } from "../support/test.js";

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
  file("huge.csv", handIn("Kit", "n", ["1,1,,3,"]).padEnd(5_000_001, "\n")),
  file("c.csv", handIn("ADA", "5n", ["3,3,,17,", "10,10,50,,"])),
  file("d.csv", handIn(MARKUP, "add two", ["3,3,,15,"])),
  file("old.csv", "Red counters,Blue counters,Fewest moves\n3,3,15"),
];

test("hand-ins become charts, groups of formulas, a register and one file, and wrong ones are named", async ({
  openSite,
}) => {
  const page = await openSite("#view=class");
  await addFiles(page, FILES);
  await seeText(
    page,
    ".notice",
    /^File 2 was skipped. It has no header.*File 4 was skipped. It is over 5 MB/,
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
  await seeText(page, "p.again", /^1 name is there more than once/);
  assert.doesNotMatch(await everythingSaid(page), /ada|Zoë|onerror|old\.csv|always right|✓/i);
  await button(page, "Reveal the answer").click();
  await seeText(page, ".formulas", /2n ✓ always right.*5n first fails with 1 a side/);
  assert.deepEqual(await textsOf(page, ".right b"), ["15 ✓", "120 ✓"]);

  await page.reload();
  await button(page, "Show names").click();
  assert.deepEqual(await textsOf(page, "tbody th"), [
    "Ada same name as another",
    "Zoë",
    "ADA same name as another",
    MARKUP,
    "No name (old.csv)",
  ]);
  await seeText(page, "tbody tr:nth-child(2) td:nth-of-type(1)", "15 with help");
  assert.deepEqual((await savedText(page)).replace(/"none-\w+"/g, "").split("\r\n"), [
    '\ufeff"Pupil","Name","Fewest moves, 3 a side","With help, 3 a side","Prediction, 10 a side","Formula","Extras","File","Hand-in ID"',
    '1,"Ada",15,,120,"n(n+2)",,,',
    '2,"Zoë",,15,50,"n² + 2n",,,',
    '3,"ADA",17,,50,"\'5n",,,',
    `4,"'${MARKUP}",15,,,"add two",,,`,
    '5,,15,,,,,"old.csv",',
    "",
  ]);
  const workbook = unzipSync(readFileSync(await downloaded(page, "Save as a workbook")));
  const sheet = strFromU8(workbook["xl/worksheets/sheet1.xml"]);
  assert.deepEqual([sheet.match(/<row/g).length, sheet.includes("<f>")], [6, false]);
  assert.match(strFromU8(workbook["xl/sharedStrings.xml"]), /Zoë.*>5n<.*No name \(old.csv\)/s);
  await openShare(page);
  assert.doesNotMatch(
    `${await shared(page, "Link")} ${await everythingSaid(page, "dialog")}`,
    /Zo|Ada|old\.csv/,
  );
  await button(page, "Close").click();
  await button(page, "Projector").click();
  await expect(page.getByText("Zoë")).toHaveCount(0);
});

test("a refused file gives no name away, by its own or by a cell, until names are shown", async ({
  openSite,
}) => {
  const page = await openSite("#view=class");
  await addFiles(page, [file("Zoë.csv", "Frogs,Toads,Fewest moves\n1,1,Kit")]);
  await seeText(page, ".notice p", /^File 1 was skipped. Row 2: Fewest moves: “…” is not a number/);
  assert.doesNotMatch(await everythingSaid(page), /Zoë|Kit/);
  await button(page, "Show names").click();
  await seeText(page, ".notice p", /^Zoë.csv was skipped.*“Kit”/);
  await addFiles(page, [file("class.xlsx", "PK")]);
  await seeText(page, ".notice p", /A workbook is only for reading/);
});

test("a class that is left on the screen puts away its results, its names and its answer", async ({
  newPage,
}) => {
  const page = await newPage({ isFresh: true });
  await page.clock.install();
  await page.goto(`${site}#view=class`);
  await addFiles(page, [FILES[0], file("Zoë.csv", "?")]);
  for (const name of ["Show names", "Reveal the answer"]) await button(page, name).click();
  await seeText(page, ".notice p", /^Zoë.csv/);
  await page.clock.fastForward("31:00");
  await button(page, "Show their results").waitFor();
  assert.doesNotMatch(await everythingSaid(page), /Ada|Zoë|120/);
  await addFiles(page, [FILES[0]]);
  await seeText(page, "tbody th", "Pupil 1");
  await expect(page.getByText("✓")).toHaveCount(0);
  await expect(button(page, "Reveal the answer")).toBeVisible();
});

test("a folder that is dropped twice, and a pupil's code beside their file, count once", async ({
  openSite,
}) => {
  const page = await openSite("#view=class&tab=hands");
  const folder = emptyFolder();
  mkdirSync(join(folder, "late"));
  const nameless = "Frogs,Toads,Fewest moves\n2,2,8";
  for (const [name, text] of Object.entries({
    "pupil.csv": released.files[0].text,
    "in one column.csv": released.files[1].text,
    "results.csv": nameless,
    "late/results.csv": nameless,
    ".DS_Store": "\0",
  }))
    writeFileSync(join(folder, name), text);
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const said of ["3 hand-ins added. 1 was here already.", "4 were here already."]) {
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", { type, x: 640, y: 300, data });
    await seeText(page, ".outcome", said);
  }
  await enter(page, "Paste codes", released.codes[1].code);
  await seeText(page, ".outcome", "1 was here already.");
  assert.deepEqual(await barsOn(page), ["3 pupils took 8", "1 pupil predicted 120"]);
  await seeNoAlert(page);
});

test("a large class is drawn a page at a time, and one past a limit is refused whole", async ({
  openSite,
}) => {
  const page = await openSite("#view=class");
  const classOf = (pupils, firstSize) => {
    const sizes = Array.from({ length: 100 }, (_, more) => firstSize + more);
    const lines = Array.from({ length: pupils }, (_, pupil) => [
      `P${firstSize}-${pupil}`,
      ...sizes,
    ]);
    const header = ["Name", ...sizes.map((size) => `Fewest moves ${size} a side`)];
    return file("class.csv", [header, ...lines].join("\n"));
  };
  await addFiles(page, [classOf(1, 1), classOf(1, 101), classOf(1, 201)]);
  await seeText(page, ".notice", /300 different sizes in one class, and the most is 200/);
  await addFiles(page, [classOf(500, 1)]);
  await seeText(page, "h2", /^\D*500\D*$/);
  await expect(page.locator("tbody td")).toHaveCount(40 * 12);
  for (const last of await button(page, "Last page").all()) await last.click();
  await seeText(page, "tbody tr:last-child", /^Pupil 500 91 ?92/);
  await addFiles(page, [FILES[0]]);
  await seeText(page, ".notice", /501 hand-ins, and the most is 500/);
  await addFiles(page, Array(1001).fill(FILES[0]));
  await seeText(page, ".notice", /1,001 at once/);
});

test("every removal can be undone, after a reload too, and a bad code adds nothing", async ({
  openSite,
}) => {
  const page = await openSite("#view=class");
  await addFiles(page, [FILES[0], FILES[4], FILES[6]]);
  for (const _ of [1, 2, 3]) await button(page, "Remove Pupil 1").click();
  await page.reload();
  for (const left of [3, 2, 1]) await button(page, `Undo remove (${left})`).click();
  await eventually(() => textsOf(page, "tbody td:first-of-type"), ["15", "17", "15"]);
  await page.goto(`${page.url()}&code=SC1.WyJTYW0i`);
  await seeText(page, ".notice", /It has been cut short/);
  await expect(page).toHaveURL(/#view=class$/);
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
  await button(page, "Clear the hands").click();
  await page.reload();
  await page.getByText("Add each prediction").waitFor();
  await button(page, "Undo clear").click();
  await eventually(() => barsOn(page), ["4 pupils predicted 20", "1 pupil predicted 30"]);
});

test("a clicker runs every tab", async ({ openSite }) => {
  const page = await openSite("#view=class");
  await addFiles(page, [FILES[0]]);
  await seeText(page, "h2", /^\D*1\D*$/);
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await after("f", "PageDown");
  assert.deepEqual(await textsOf(page, ".right b"), ["15 ✓", "120 ✓"]);
  await after("PageDown");
  await seeText(page, "h2", /^\D*4\D*$/);
  await after("PageDown", "ArrowRight", "b", "PageDown");
  await seeText(page, "h2", /^\D*5\D*$/);
  await after("PageUp", "PageDown");
  await seeText(page, "h2", /^\D*4\D+24\D*$/);
  await after("Shift+PageDown");
  await page.locator(".drawing").waitFor();
  await after("PageDown", "PageDown", "PageDown", "PageUp");
  await seePosition(page, "RRBR.BB");
  await after("Escape");
  await expect(page).not.toHaveURL(/projector/);
});

test("the chairs fill a projector, count the teacher's taps, and enter no result", async ({
  openSite,
}) => {
  const page = await openSite("#view=class&tab=chairs&projector", {
    viewport: { width: 1920, height: 1080 },
  });
  assert.ok((await page.locator(".drawing").boundingBox()).width > 1700);
  await play(page, solutionOf(3).moves);
  await seeText(page, ".made", /^15\b/);
  await seeText(page, "h2", "Swapped!");
  await button(page, "Undo").click();
  await seeText(page, ".made", /^14\b/);
  await button(page, "Start again").click();
  await seePosition(page, "RRR.BBB");
  assert.doesNotMatch(await storedText(page), /rows/);
});
