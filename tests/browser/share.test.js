import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import {
  button,
  enter,
  openShare,
  play,
  positionOf,
  reopen,
  seePosition,
  seeText,
  shared,
  visit,
  whenReady,
} from "../support/actions.js";
import {
  emptyFolder,
  hostPage,
  offlineFile,
  serveFolder,
  site,
  siteOnDisk,
} from "../support/servers.js";
import { expect, test, WIDER } from "../support/test.js";
import { english } from "../support/words.js";

const ADDRESS = "Address where the files will be hosted";

test("the link and both snippets give the current state, less what is hidden", async ({
  newPage,
  open,
  openHost,
  openSite,
}) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openSite("#red=2&blue=2", { permissions });
  await play(page, [1, 3]);
  await openShare(page);
  await page.getByLabel("Show me").check();
  const preview = page.getByRole("region", { name: "Preview" });
  await whenReady(preview);
  await shared(page, "Link", site);
  await button(page, "Copy").click();
  await page.getByText("Copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${site}index.html#view=play&red=2&blue=2&moves=2.4&hide=solution`);

  const framed = await newPage();
  await framed.goto(hostPage(await shared(page, "Iframe")));
  await whenReady(framed.frameLocator("iframe"));
  const copies = [
    preview,
    await open(link),
    await openHost(await shared(page, "Script")),
    framed.frameLocator("iframe"),
  ];
  for (const copy of copies) {
    assert.deepEqual([await positionOf(copy), await button(copy, "Show me").count()], ["RBR.B", 0]);
  }
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await expect(button(page, "Show me")).toHaveCount(1);
  await play(page, [4]);
  await openShare(page);
  assert.match(await shared(page, "Link"), /moves=2\.4\.5&hide=solution$/);
});

test("on localhost it asks where the files will be", async ({ openSite }) => {
  const page = await openSite("#view=pell");
  await openShare(page);
  assert.doesNotMatch(await shared(page, "HTML"), /127\.0|localhost/);
  for (const form of ["Iframe", "Script", "Link"]) {
    await button(page.locator(".forms"), form).click();
    await expect(page.getByLabel(ADDRESS)).toBeVisible();
    await expect(button(page, "Copy")).toHaveCount(0);
    await expect(page.locator("textarea")).toHaveCount(0);
  }
  await seeText(page, ".hosting", /on localhost/);
  for (const typed of [
    "https://example.org/a",
    "example.org/a/",
    "ｅxample。org／a",
    " https://example.org/a/index.html#view=play ",
  ]) {
    assert.equal(await shared(page, "Link", typed), "https://example.org/a/index.html#view=pell");
    assert.match(await shared(page, "Script"), /src="https:\/\/example.org\/a\/embed.js"/);
  }
  await enter(page, ADDRESS, "javascript:alert(1)");
  await seeText(page, "#address-problem", /is not a web address/);
  await expect(button(page, "Copy")).toHaveCount(0);
});

test("on a public address it points there, and asks nothing", async ({ newPage }) => {
  const page = await newPage();
  // The browser's requests are answered from the build, and never leave it.
  await page.route("https://maths.example/**", (route) => {
    const name = new URL(route.request().url()).pathname.replace("/puzzles/", "") || "index.html";
    return route.fulfill({ path: fileURLToPath(siteOnDisk + name) });
  });
  await page.goto("https://maths.example/puzzles/?from=feed#view=sums");
  await openShare(page);
  assert.match(
    await shared(page, "Iframe"),
    /src="https:\/\/maths.example\/puzzles\/embed.html#view=sums"/,
  );
  await expect(page.getByLabel(english("share.address"))).toHaveCount(0);
});

for (const [name, address] of Object.entries({
  localhost: site,
  "a folder": `${siteOnDisk}index.html`,
  "the offline file": offlineFile,
})) {
  test(
    `from ${name}, the download is the whole site`,
    name === "a folder" ? WIDER : {},
    async ({ open }) => {
      const page = await open(address);
      await openShare(page);
      await button(page, "Link").click();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        button(page, "Download the files").click(),
      ]);
      const files = unzipSync(readFileSync(await download.path()));
      const built = fileURLToPath(siteOnDisk);
      // The English offline file has no other language to give.
      const isHad = (file) =>
        !page.url().includes("counters.html") || !/(words|files|counters)\.\w+[-.]/.test(file);
      assert.deepEqual(Object.keys(files).sort(), readdirSync(built).filter(isHad).sort());

      const listed = [...strFromU8(files["index.html"]).matchAll(/<option value="(?!en)(\w+)/g)];
      const had = Object.keys(files).flatMap((file) => file.match(/^files\.(\w+)\.js/)?.[1] ?? []);
      assert.deepEqual(listed.map(([, tag]) => tag).sort(), had.sort());

      const folder = emptyFolder();
      for (const [file, bytes] of Object.entries(files)) writeFileSync(join(folder, file), bytes);
      const hosted = await serveFolder(folder);
      for (const file of ["index.html", "embed.html", "swapping-counters.html"]) {
        await page.goto(`${hosted}${file}#view=sums&terms=10`);
        await seeText(page, ".sum", "8108");
      }
    },
  );
}

const tagIn = (snippet) => snippet.match(/<swap-.*?>/)[0];

test("what is typed, picked or played in the preview is what is copied", async ({ openSite }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openSite("#view=sums&modulus=1000", { permissions });
  const preview = page.getByRole("region", { name: "Preview" });
  await openShare(page);
  await preview.getByLabel("Number of terms").fill("10");
  await button(page.locator(".output"), "Copy").click();
  await page.getByText("Copied").waitFor();
  const block = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(tagIn(block), /terms="10"/);
  assert.match(block, /alt="The sum of the first 10 terms is 8108.*Remainder modulo 1,000 is 108"/);

  await reopen(page, `${site}#view=pell`);
  await openShare(page);
  await button(preview, "Term 4").click();
  assert.match(await shared(page, "Link"), /#view=pell&term=4$/);

  await reopen(page, `${site}#view=play`);
  await openShare(page);
  await play(preview, [2]);
  await page.getByLabel("Hints").check();
  await play(preview, [4]);
  assert.match(tagIn(await shared(page, "Script")), /moves="3\.5" hide="hints"/);
  await page.keyboard.press("Escape");
  await seePosition(page.locator("#figure"), "RRR.BBB");
});

test("each view keeps its own choices in Share, and gives them to no other", async ({
  openSite,
}) => {
  const page = await openSite();
  await openShare(page);
  await page.getByLabel("Figure", { exact: true }).selectOption("board");
  await page.getByLabel("Marks").fill("３、５");
  await page.getByLabel("Caption").fill("Start here.");
  await page.getByLabel("Fewest moves").check();
  await page.keyboard.press("Escape");
  await play(page, [2]);
  await visit(page, "Pell chains");
  await openShare(page);
  assert.match(await shared(page, "Link"), /#view=pell$/);
  await expect(page.getByLabel("Caption")).toHaveValue("");
  await page.keyboard.press("Escape");
  await visit(page, "Play");
  await openShare(page);
  const snippet = await shared(page, "Script");
  for (const part of [
    'figure="board"',
    'mark="3,5"',
    'hide="minimum"',
    'moves="3"',
    ">Start here.<",
  ])
    assert.ok(snippet.includes(part), part);
  await expect(page.getByLabel("Caption")).toHaveValue("Start here.");
});

test("a link that ends in a gap keeps it in a chat", async ({ openSite }) => {
  const page = await openSite("#view=draw&board=.RR.BB.");
  await openShare(page);
  const link = await shared(page, "Link", site);
  await reopen(page, link.replace(/[.,:;!?)]+$/, ""));
  await seePosition(page.locator("#figure"), ".RR.BB.");
});
