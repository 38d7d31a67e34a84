import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { button, enter, play, positionOf, seeText, shared, whenReady } from "../support/actions.js";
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
  await button(page, "Share").click();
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
  await button(page, "Share").click();
  assert.match(await shared(page, "Link"), /moves=2\.4\.5&hide=solution$/);
});

test("on localhost it asks where the files will be", async ({ openSite }) => {
  const page = await openSite("#view=pell");
  await button(page, "Share").click();
  for (const form of ["HTML", "Iframe", "Script", "Link"])
    assert.doesNotMatch(await shared(page, form), /127\.0|localhost/);
  await seeText(page, ".hosting", /on localhost/);
  for (const typed of [
    "https://example.org/a",
    "example.org/a/",
    " https://example.org/a/index.html#view=play ",
  ]) {
    assert.equal(await shared(page, "Link", typed), "https://example.org/a/index.html#view=pell");
    assert.match(await shared(page, "Script"), /src="https:\/\/example.org\/a\/embed.js"/);
  }
  await enter(page, ADDRESS, "javascript:alert(1)");
  await seeText(page, "#address-problem", /is not a web address/);
});

test("on a public address it points there, and asks nothing", async ({ newPage }) => {
  const page = await newPage();
  // The browser's requests are answered from the build, and never leave it.
  await page.route("https://maths.example/**", (route) => {
    const name = new URL(route.request().url()).pathname.replace("/puzzles/", "") || "index.html";
    return route.fulfill({ path: fileURLToPath(siteOnDisk + name) });
  });
  await page.goto("https://maths.example/puzzles/?from=feed#view=sums");
  await button(page, "Share").click();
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
    address === site ? {} : WIDER,
    async ({ open }) => {
      const page = await open(address);
      await button(page, "Share").click();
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
