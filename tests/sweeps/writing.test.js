// Numbers and direction, as each language has them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button, downloaded, eventually, reopen, seeText } from "../support/actions.js";
import { said, switchTo } from "../support/languages.js";
import { clippedOn, SCREENS, unfold } from "../support/reading.js";
import { embedScript, site } from "../support/servers.js";
import { expect, PHONE, test, WIDER } from "../support/test.js";

async function type(scope, id, text) {
  await scope.locator(`input#${id}`).fill(text);
  await scope.locator(`input#${id}`).press("Enter");
}

test("a number is shown as it is written there, and means the same when pasted back", async ({
  openHost,
}) => {
  const written = {
    en: "12,345",
    de: "12.345",
    es: "12.345",
    "es-MX": "12,345",
    fr: "12\u202f345",
    zh: "12,345",
    "ar-EG": "12,345",
  };
  const sums = Object.keys(written).map(
    (lang) => `<swap-sums lang="${lang}" figure="sum" terms="12,345"></swap-sums>`,
  );
  const page = await openHost(embedScript + sums.join(""));
  for (const [lang, text] of Object.entries(written)) {
    const figure = page.locator(`swap-sums[lang="${lang}"]`);
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator("#terms")).toHaveValue(text);
    await expect(figure.locator(".digits span").first()).toHaveAttribute("data-mark", text[2]);
    await type(figure, "terms", "7");
    await expect(figure).toHaveAttribute("terms", "7");
    await type(figure, "terms", text);
    await expect(figure).toHaveAttribute("terms", "12345");
  }
});

test("1.000 is a thousand only where a person types it in German", async ({ openSite }) => {
  const page = await openSite("#view=sums&lang=de");
  const sums = page.locator("swap-sums");
  for (const [typed, terms] of [
    ["1.000", "1000"],
    ["2,5e3", "2500"],
    ["1.000.000", "1000000"],
  ]) {
    await type(page, "terms", typed);
    await eventually(async () => `${Number(await sums.getAttribute("terms"))}`, terms);
  }
  await type(page, "terms", "1,000");
  await expect(page.locator("#terms-problem")).toContainText("1,000");
  await reopen(page, `${site}#view=sums&terms=1.000&lang=de`);
  await expect(page.locator(".notice")).toContainText("1.000");
  await reopen(page, `${site}#view=sums&lang=en`);
  await type(page, "terms", "1.000");
  await seeText(page, "#terms-problem", /ambiguous/);

  await reopen(page, `${site}#at=1&speed=0.5&lang=de`);
  await page.locator(".settings > summary").click();
  await expect(page.locator("input#speed")).toHaveValue("0,5");
  await type(page, "speed", "1,5");
  await expect(page.locator("swap-board")).toHaveAttribute("speed", "1.5");
});

test("a list of sizes takes each language's commas", async ({ openSite }) => {
  const page = await openSite();
  for (const [tag, list, added] of [
    ["de", "1.200, 7", "1200,7"],
    ["zh", "７，8、9", "7,8,9"],
    ["ar", "٧-٩، 12", "7,8,9,12"],
  ]) {
    await reopen(page, `${site}#view=table&lang=${tag}`);
    await type(page, "size", list);
    await expect(page.locator("swap-table")).toHaveAttribute("added", added);
  }
});

test("a pupil's file is the same in every language but for its separator, and any class reads it", async ({
  openSite,
}) => {
  const page = await openSite("#view=table&show=formula&lang=de");
  await type(page, "moves-1-1", "1.234");
  await type(page, "formula", "2·0,5n + 1.000");
  await seeText(page, "tbody tr:first-child .different", /^1001/);
  const files = [];
  for (const tag of ["de", "ar", "en"]) {
    await reopen(page, `${site}#view=table&show=formula&lang=${tag}`);
    files.push(readFileSync(await downloaded(page, said(tag, "table.csv"))));
  }
  const contents = files.map((file) =>
    `${file}`.replaceAll(";", ",").replace(/"[a-z]{10}-\w+"/g, ""),
  );
  assert.equal(new Set(contents).size, 1);
  await reopen(page, `${site}#view=class&lang=fr`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: files[0] });
  await expect(page.locator("tbody td").first()).toHaveText("1\u202f234 écrit");
});

test("Arabic mirrors the words and controls, but no board, plot or formula", async ({
  openSite,
}) => {
  const page = await openSite();
  /** Whether the first of these is to the left of the last. */
  async function runsRight(link, selector) {
    await reopen(page, `${site}#${link}&lang=ar`);
    const parts = page.locator(selector);
    const first = await parts.first().boundingBox();
    const last = await parts.last().boundingBox();
    return first.x < last.x;
  }
  for (const [link, selector] of [
    ["view=play", "[data-square]"],
    ["view=grid", "[data-square]"],
    ["view=army", ".columns span"],
    ["view=pell", ".tick.x"],
    ["view=pell&d=2&rhs=1", ".equation var"],
    ["view=story", "p.display >> nth=0 >> var"],
    ["view=story&topic=3", "p.display >> nth=1 >> .formula"],
    ["view=class&tab=chairs", ".chairs p span"],
    ["view=worksheet", ".boxes >> nth=-1 >> span"],
  ])
    assert.ok(await runsRight(link, selector), `${link} ${selector}`);
  assert.ok(!(await runsRight("view=sums&figure=sum", ".ask > *")));
  for (const selector of ["nav > *", "[role=tab]"])
    assert.ok(!(await runsRight("view=why", selector)), selector);
  await page.locator("#tab-1").press("ArrowLeft");
  await expect(page.locator("#tab-2")).toHaveAttribute("aria-selected", "true");
  await page.locator('[data-square="3"]').press("ArrowLeft");
  await expect(page.locator('[data-square="2"]')).toBeFocused();
});

test("a saved picture keeps the whole of a Chinese key", async ({ openSite }) => {
  const page = await openSite("#view=pell&d=3&rhs=-1&lang=zh", PHONE);
  await button(page, said("zh", "shell.save")).click();
  const download = page.waitForEvent("download");
  await page.locator(".saver button", { hasText: "SVG" }).click();
  const file = readFileSync(await (await download).path(), "utf8");
  const squashed = (text) => text.replace(/<.*?>|\s/g, "");
  assert.ok(squashed(file).includes(squashed(await page.locator(".verdict").textContent())));
});

for (const tag of ["es", "fr", "de", "zh", "ar"]) {
  test(`nothing in ${tag} is clipped at 320 px`, WIDER, async ({ newPage }) => {
    const page = await newPage({ viewport: { width: 320, height: 700 } });
    const faults = [];
    for (const link of SCREENS) {
      await reopen(page, `${site}#${link}&lang=${tag}`);
      await unfold(page);
      faults.push(...(await clippedOn(page)).map((fault) => `${link}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

test("a formula keeps its meaning in another language, and Mexico keeps its own marks", async ({
  openSite,
}) => {
  const page = await openSite("#view=table&show=formula&lang=en", { locale: "es-MX" });
  await type(page, "formula", "1.500n");
  await seeText(page, "tbody tr:first-child bdi", "3/2");
  await switchTo(page, "fr");
  await expect(page.locator("input#formula")).toHaveValue("1,500n");
  for (const [typed, value] of [
    ["1.500n", "1500"],
    ["1,500n", "3/2"],
  ]) {
    await type(page, "formula", typed);
    await seeText(page, "tbody tr:first-child bdi", value);
  }
  await page.locator("#language select").selectOption("es");
  await eventually(() => page.url(), /lang=es-MX$/);
  await expect(page.locator("input#formula")).toHaveValue("1.500n");
  await expect(page.locator("footer [download]")).toHaveAttribute("href", /\.es\.html$/);
});

test("a saved Arabic plot has its formula the right way round, and its titles inside it", async ({
  openSite,
}) => {
  const page = await openSite();
  async function saved(link) {
    await reopen(page, `${site}#${link}&lang=ar`);
    await button(page, said("ar", "shell.save")).click();
    const download = page.waitForEvent("download");
    await page.locator(".saver button", { hasText: "SVG" }).click();
    const file = readFileSync(await (await download).path(), "utf8");
    await page.goto("about:blank");
    await page.setContent(file);
  }
  await saved("view=pell&solver");
  const [from, to] = await page
    .locator("text", { hasText: "→" })
    .evaluate((text) =>
      ["(", "D"].map((sign) => text.getStartPositionOfChar(text.textContent.indexOf(sign)).x),
    );
  assert.ok(from < to, `${from} ${to}`);
  await saved("view=table&given=1-3&show=plot");
  const edge = await page.locator("svg").boundingBox();
  for (const text of await page.locator("text").all()) {
    const { x, width } = await text.boundingBox();
    assert.ok(x >= edge.x && x + width <= edge.x + edge.width, await text.textContent());
  }
});

test("an Arabic pupil's letter stands for n", async ({ openSite }) => {
  const page = await openSite("#view=table&show=formula&lang=ar");
  await type(page, "formula", "ن(ن+٢)");
  await seeText(page, "tbody tr:nth-child(3) bdi", "15");
});
