// The site on a school's network, which fails, and is updated under open pages.

import assert from "node:assert/strict";
import { versioned } from "../../scripts/bundle/files.js";
import { filesToKeep } from "../../scripts/bundle/offline.js";
import {
  button,
  enter,
  eventually,
  play,
  reopen,
  seeNoAlert,
  seePosition,
  seeText,
  visit,
} from "../support/actions.js";
import { solutionOf } from "../support/data.js";
import { said } from "../support/languages.js";
import { scanned } from "../support/qr.js";
import { school, whenKept } from "../support/school.js";
import { site } from "../support/servers.js";
import { expect, test } from "../support/test.js";
import { english } from "../support/words.js";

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
  assert.ok(
    JSON.parse(data).icons.every(({ src }) => src.replace(network.site, "") in network.files),
  );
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
  const manifest = JSON.parse(renamed(`${old["parts.json"]}`));
  const texts = Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, `${bytes}`]),
  );
  manifest.offline = filesToKeep(texts, [...manifest.embed, ...manifest.pages]);
  return { ...files, "parts.json": JSON.stringify(manifest), "worker.js": old["worker.js"] };
}

const seeOffline = (page, state) =>
  expect(page.locator("#offline")).toHaveText(english(`page.offline.${state}`));

/** The site's page as the offline copy has it. */
const keptPage = (page) => page.evaluate(async () => (await caches.match("index.html"))?.text());

test("an update waits for no other tab, takes no file of another build, and leaves open pages their parts", async ({
  open,
}) => {
  const network = await school();
  const page = await open(`${network.site}#view=play`, DEVICE);
  await play(page, [2]);
  await seeOffline(page, "ready");
  const old = network.files;
  const next = await updated(old);
  const second = await page.context().newPage();

  network.files = { ...next, "embed.html": old["embed.html"] };
  network.asked = [];
  await reopen(second, `${network.site}#view=play`);
  await seeText(second, "footer p", /Updated/);
  await play(second, [2]);
  await eventually(() => network.asked.includes("embed.html"), true);
  await second.evaluate(async () =>
    navigator.locks.request((await navigator.serviceWorker.ready).scope, () => {}),
  );
  assert.match(await keptPage(page), /Édouard/);

  network.files = next;
  await reopen(second, `${network.site}#view=play`);
  await play(second, [2]);
  await eventually(() => keptPage(page), /Updated/);
  network.isCut = true;
  await visit(page, "Sums");
  await seeText(page, ".sum", "99");
  await reopen(second, `${network.site}#view=sums`);
  await seeText(second, "footer p", /Updated/);
  await seeText(second, ".sum", "99");
});

for (const [name, files] of [
  ["another page", { "index.html": "<h1>Another project</h1>" }],
  ["nothing", {}],
]) {
  test(`where the site has been replaced by ${name}, that wins and the copy goes`, async ({
    open,
  }) => {
    const network = await school();
    const page = await open(`${network.site}#view=play`, { ...DEVICE, expected: /404|net::ERR/ });
    await play(page, [2]);
    await seeOffline(page, "ready");
    network.files = files;
    await page.reload().catch(() => {});
    await expect(page.locator("swap-board")).toHaveCount(0);
    network.files = { "other.html": "<p>Other</p>" };
    await page.goto(`${network.site}other.html`);
    const left = () =>
      page.evaluate(async () => [
        await caches.keys(),
        await navigator.serviceWorker.getRegistrations(),
      ]);
    await eventually(left, [[], []]);
  });
}

test("a host may add to the pages, and the teacher is told truly whether a device is ready", async ({
  open,
}) => {
  const network = await school();
  for (const name of ["index.html", "embed.html"])
    network.files[name] = `${network.files[name]}`.replace("</body>", "<script>0</script></body>");
  const part = Object.keys(network.files).find((name) => name.startsWith("embed-army"));
  const { [part]: _, ...lacking } = network.files;
  const whole = network.files;
  network.files = lacking;
  const page = await open(`${network.site}#view=levels&pupil`, {
    ...DEVICE,
    expected: /404|net::ERR/,
  });
  await play(page, [0]);
  await seeOffline(page, "unready");

  network.files = whole;
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await comeBack();
  await seeOffline(page, "ready");
  network.isCut = true;
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await comeBack();
  await seeOffline(page, "unready");
  network.isCut = false;
  await comeBack();
  await seeOffline(page, "ready");

  network.isStalled = true;
  await reopen(page, `${network.site}#view=army`);
  await seeText(page, ".headline", /\w/);
});

test("with no slash after its folder the site works, and with no scripts beside it it says so", async ({
  open,
}) => {
  const network = await school();
  const page = await open(`${network.site.slice(0, -1)}#red=2`, { isFresh: true, expected: /404/ });
  await seePosition(page, "RR.BBB");
  assert.equal(page.url(), `${network.site}#red=2`);
  // Some hosts drop .html, and then the files are beside the page after all.
  for (const name of ["index", "swapping-counters"]) {
    network.files.puzzle = network.files[`${name}.html`];
    await reopen(page, `${network.site}puzzle#red=2`);
    assert.equal(page.url(), `${network.site}puzzle#red=2`);
  }
  network.files = { "index.html": network.files["index.html"] };
  await page.goto(network.site);
  await seeText(page, "#problems", /could not be loaded/);
});

test("a home-screen icon opens the link that is on screen, without its game", async ({
  openSite,
}) => {
  const page = await openSite("", { isFresh: true });
  const devtools = await page.context().newCDPSession(page);
  const start = async () =>
    new URL((await devtools.send("Page.getAppManifest")).manifest.startUrl).hash;
  await eventually(start, "#view=story&topic=1");
  await page.evaluate(() => location.assign("#view=levels&sizes=1,2&stage=2&pupil"));
  await eventually(start, "#view=levels&sizes=1,2&pupil");
  await page.evaluate(() => location.assign("#view=play&red=2&moves=2"));
  await eventually(start, "#view=play&red=2");
});

test("a language that stalls gives English meanwhile, and takes over when it comes", async ({
  newPage,
}) => {
  const page = await newPage();
  const held = [];
  await page.route("**/*words.de*", (route) => held.push(route));
  await page.goto(`${site}#view=play&lang=de`, { waitUntil: "commit" });
  await expect(button(page, "Show me")).toBeVisible();
  await seeText(page, "#problems", english("page.missingLanguage"));
  for (const route of held) await route.continue();
  await expect(button(page, said("de", "player.showMe"))).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await seeNoAlert(page);
});

test("an embed registers no worker, even beside the site", async ({ open }) => {
  const network = await school();
  network.files["post.html"] = `<script src="embed.js"></script><swap-levels></swap-levels>
    <iframe src="embed.html#red=1&blue=1"></iframe><iframe src="index.html#view=levels"></iframe>`;
  const page = await open(`${network.site}post.html`, { ...DEVICE, expected: /404/ });
  for (const frame of page.frames()) await play(frame, [0]);
  for (const frame of page.frames()) await seePosition(frame, ".RB");
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.ok(!network.asked.includes("worker.js"));
});
