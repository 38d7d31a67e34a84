// The site on a school's network, which fails, and is updated under open pages.

import assert from "node:assert/strict";
import { versioned } from "../../scripts/bundle/files.js";
import { filesToKeep } from "../../scripts/bundle/offline.js";
import {
  button,
  enter,
  play,
  reopen,
  seeNoAlert,
  seePosition,
  seeText,
  visit,
  whenReady,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { scanned } from "../support/qr.js";
import { school, whenKept } from "../support/school.js";
import { expect, test } from "../support/test.js";

const DEVICE = { serviceWorkers: "allow", expected: /net::ERR/ };
const TABLET = { ...DEVICE, viewport: { width: 820, height: 1100 }, hasTouch: true };

async function tap(page, moves) {
  for (const from of moves) await page.locator(`[data-square="${from}"]`).tap();
}

test("a lesson runs from the QR code to the class's answers, with the network cut half way", async ({
  open,
}) => {
  const network = await school();
  const projector = await open(`${network.site}#view=levels&sizes=1,2`, {
    ...DEVICE,
    viewport: { width: 1920, height: 1080 },
  });
  await projector.getByRole("link", { name: "Pupils’ link" }).click();
  await enter(projector, "Address where the files will be hosted", "school.example/frogs");
  const link = (await scanned(projector)).replace("https://school.example/frogs/", network.site);
  await button(projector, "Close").click();
  const pupils = [
    { name: "Ada Ng", guess: "15", formula: "n(n+2)" },
    { name: "Ben", guess: "13", formula: "5n - 2" },
    { name: "Zoë", guess: "15", formula: "n² + 2n" },
  ];
  const everyPupil = (act) => Promise.all(pupils.map(act));
  await everyPupil(async (pupil) => {
    pupil.page = await open(link, TABLET);
    await tap(pupil.page, solutionOf(1).moves);
    await button(pupil.page, "Next").tap();
    await whenKept(pupil.page);
  });
  await whenKept(projector);

  network.isCut = true;
  await everyPupil(async ({ page, name, guess, formula }) => {
    await tap(page, [1, 0]);
    await page.reload();
    await button(page, "Carry on").tap();
    await button(page, "Go back").tap();
    await seePosition(page, "R.RBB");
    await tap(page, solutionOf(2).moves.slice(1));
    for (const answer of [[], [], ["Prediction, 3 a side", guess], ["Your formula", formula]]) {
      if (answer.length > 0) await enter(page, ...answer);
      if (answer[1] === formula) await seeText(page, ".verdict", /It fits/);
      await button(page, "Next").tap();
    }
    await page.getByLabel("Your name").fill(name);
  });
  const [ada, ben, zoe] = pupils.map(({ page }) => page);
  const saved = [ada, ben].map(async (page) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save as CSV").tap(),
    ]);
    return download;
  });
  const downloads = await Promise.all(saved);
  assert.equal(downloads[0].suggestedFilename(), "Ada-Ng-swapping-counters-results.csv");
  await button(zoe, "Copy a code").tap();
  const code = await zoe.getByLabel("Your code").inputValue();
  assert.ok(code.length < 120, code);

  await visit(projector, "Class");
  await button(projector, "Projector").click();
  await projector
    .locator("[type=file]")
    .setInputFiles(await Promise.all(downloads.map((one) => one.path())));
  await enter(projector, "Paste codes", code);
  await seeText(projector, ".formulas", "2 pupils n(n+2) n² + 2n 1 pupil 5n - 2");
  for (const name of ["3 pupils took 3", "3 pupils took 8", "2 pupils predicted 15"])
    await expect(projector.getByRole("img", { name })).toBeVisible();
  await button(projector, "Show names").click();
  await expect(projector.locator("tbody th")).toHaveText(pupils.map(({ name }) => name));
});

test("after one visit every view opens with no network, and the site can be installed", async ({
  open,
}) => {
  const network = await school();
  const page = await open(network.site, DEVICE);
  await whenKept(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.ok(JSON.parse(data).icons.every(({ src }) => src in network.files));
  network.isCut = true;
  for (const [view, part, text] of [
    ["play&moves=3.2.1&rules=strict", ".says", /lost the game/],
    ["why&argument=5", ".conclusion", /15 moves/],
    ["pell", ".detail .name", /Term/],
    ["sums&terms=1e5", ".of-sum .length", /digits/],
    ["grid&shape=3x3&shortest&at=12", ".headline", /11/],
    ["draw", ".fewest", /10/],
    ["army", ".headline", /\w/],
    ["table", ".tester", /formula/],
    ["lesson&stage=9", ".question", /Why/],
    ["worksheet&sheet=chairs", ".chairs h2", /Act it out/],
    ["story&topic=3", "article:visible h1", /\w/],
  ]) {
    await reopen(page, `${network.site}?from=mail#view=${view}`);
    await seeText(page, part, text);
    await seeNoAlert(page);
  }
});

/** Another build, in which the sums' part has another name and the page another title. */
async function updated(old) {
  const renamed = (text) => text.replace(/embed-sums-.{8}/g, "embed-sums-AAAAAAAA");
  const own = Object.entries(old).filter(([name]) => !/^(worker|files|swapping)/.test(name));
  const files = Object.fromEntries(
    own.map(([name, bytes]) => [renamed(name), name.endsWith(".js") ? renamed(`${bytes}`) : bytes]),
  );
  for (const name of ["index.html", "embed.html"])
    files[name] = `${files[name]}`
      .replace(/embed\.js\?\w+/, versioned("embed.js", files))
      .replace("Édouard", "Updated");
  const kept = filesToKeep(files, JSON.parse(renamed(`${old["parts.json"]}`)));
  const worker = `${old["worker.js"]}`.replace(/.*/, `const FILES = ${JSON.stringify(kept)};`);
  return { ...files, "worker.js": worker };
}

test("an update waits for a page that is alone and just opened, and takes no file of another build", async ({
  open,
}) => {
  const network = await school();
  const page = await open(`${network.site}#view=play`, DEVICE);
  await play(page, [2]);
  await whenKept(page);
  const old = network.files;
  const next = await updated(network.files);
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing")
        await new Promise((resolve) => setTimeout(resolve, 20));
      return installing?.state;
    });
  network.files = { ...next, "index.html": old["index.html"] };
  assert.equal(await update(), "redundant");
  network.files = next;
  assert.equal(await update(), "installed");

  const second = await page.context().newPage();
  await second.goto(`${network.site}#view=table`);
  await enter(second, "Prediction, 4 a side", "20");
  await visit(page, "Sums");
  await seeText(page, ".sum", "99");
  await seeText(second, "footer p", /Édouard/);
  await second.close();
  await page.goBack();
  await page.goBack();
  network.isCut = true;
  // A browser may go on counting a page that has just closed, which puts the update off to a later opening.
  await expect(async () => {
    await page.reload();
    await expect(page.locator("footer p")).toContainText("Updated", { timeout: 4000 });
  }).toPass({ timeout: 90_000 });
  await whenReady(page);
  await seePosition(page, "RR.RBBB");
  await visit(page, "Sums");
  await seeText(page, ".sum", "99");
  await visit(page, "Table");
  await expect(page.getByLabel("Prediction, 4 a side")).toHaveValue("20");
});

test("an embed registers no worker, even beside the site", async ({ open }) => {
  const network = await school();
  network.files["post.html"] =
    `<link rel="manifest" href="manifest.json"><script src="embed.js"></script><swap-levels></swap-levels>
    <iframe src="embed.html#red=1&blue=1"></iframe><iframe src="index.html#view=levels"></iframe>`;
  const page = await open(`${network.site}post.html`, { ...DEVICE, expected: /404/ });
  for (const frame of page.frames()) await play(frame, [0]);
  for (const frame of page.frames()) await seePosition(frame, ".RB");
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.ok(!network.asked.includes("worker.js"));
});
