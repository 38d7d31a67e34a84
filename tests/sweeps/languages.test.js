// Choosing a language, and who pays for it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import {
  button,
  eventually,
  follow,
  reopen,
  seeNoAlert,
  seePosition,
  whenReady,
} from "../support/actions.js";
import { fetchedBy, LANGUAGES, said, switchTo } from "../support/languages.js";
import { serveAsGerman } from "../support/pseudo.js";
import { scanned } from "../support/qr.js";
import { SCREENS, unfold, wordsOn } from "../support/reading.js";
import { school, whenKept } from "../support/school.js";
import { embedScript, hostPage, offlineFile, site } from "../support/servers.js";
import { expect, oneIn, test } from "../support/test.js";

const seeIn = (scope, tag) => expect(button(scope, said(tag, "player.showMe"))).toBeVisible();
const tap = (scope, square) => scope.locator(`[data-square="${square}"]`).first().click();

async function sharedIn(page, tag, form) {
  const name = said(tag, `share.outputs.${form}.label`);
  await button(page.locator(".forms"), name).click();
  if (form !== "html") await page.locator("#address").fill("example.org");
  await expect(page.locator("#share-text")).not.toHaveValue("");
  return page.locator("#share-text").inputValue();
}

/** The languages whose words are packed in a snippet or an offline file. */
const carriedBy = (html) => [
  ...new Set(
    [...html.matchAll(/atob\("([^"]+)"/g)]
      .flatMap(([, packed]) => Object.keys(JSON.parse(gunzipSync(Buffer.from(packed, "base64")))))
      .flatMap((name) => name.match(/words\.(\w+)/)?.[1] ?? []),
  ),
];

test("an element follows the nearest lang, then its language, then English", async ({
  openHost,
}) => {
  const cases = {
    "es-MX": "es",
    FR: "fr",
    "zh-Hans-CN": "zh",
    de_AT: "de",
    "ar-": "ar",
    ja: "en",
    den: "en",
    "": "en",
  };
  const boards = Object.keys(cases).map(
    (lang) => `<p lang="${lang}"><swap-board></swap-board></p>`,
  );
  const page = await openHost(`${embedScript}<main lang="de">${boards.join("")}</main>`);
  for (const [lang, tag] of Object.entries(cases))
    await seeIn(page.locator(`p[lang="${lang}"]`), tag);

  await page.evaluate(() => {
    const main = document.querySelector("main");
    main.innerHTML = "<div></div>";
    main.firstChild.attachShadow({ mode: "open" }).innerHTML = "<swap-board></swap-board>";
  });
  await seeIn(page, "de");
  await tap(page, 2);
  for (const tag of ["zh", "en"]) {
    await page.locator("main").evaluate((main, tag) => main.setAttribute("lang", tag), tag);
    await seeIn(page, tag);
    await seePosition(page, "RR.RBBB");
  }
});

test("the site follows the link, then the saved choice, then the browser", async ({ openSite }) => {
  const page = await openSite("#view=play", { locale: "fr-BE" });
  await seeIn(page, "fr");
  assert.deepEqual(await page.locator("#language option").allTextContents(), [
    "English",
    ...LANGUAGES.map(({ name }) => name),
  ]);
  await switchTo(page, "zh");
  await eventually(() => page.url(), /lang=zh$/);
  for (const [fragment, tag] of [
    ["#view=play", "zh"],
    ["#lang=DE-de", "de"],
    ["#lang=en", "en"],
    ["#lang=xx", "zh"],
  ]) {
    await reopen(page, site + fragment);
    await seeIn(page, tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect(page.locator("#problems")).toHaveText(fragment.includes("xx") ? /xx/ : "");
  }
  await reopen(page, `${site}#view=play&lang=es`);
  await follow(page.locator("nav [data-view=pell]"));
  await eventually(() => page.url(), /view=pell&lang=es$/);
  await reopen(page, `${site}embed.html#lang=ar`);
  await seeIn(page, "ar");
});

test("switching keeps the game, an open panel and a half-typed number", async ({ openSite }) => {
  const page = await openSite();
  await tap(page, 2);
  await page.locator(".settings > summary").click();
  await page.locator("input#red").fill("none");
  await switchTo(page, "ar");
  await seeIn(page, "ar");
  await seePosition(page, "RR.RBBB");
  await expect(page.locator("input#red")).toBeVisible();
  await expect(page.locator("input#red")).toHaveValue("none");
});

SCREENS.filter((link) => !/nowhere|pupil/.test(link)).forEach((link, place) => {
  test(
    `${link} says the same after a switch as when it is opened afresh`,
    oneIn(9, place),
    async ({ openSite }) => {
      const page = await openSite(`#${link}&lang=de`, { reducedMotion: "reduce", isFresh: true });
      const read = async () => {
        await unfold(page);
        return wordsOn(page);
      };
      await read();
      await switchTo(page, "en");
      const switched = await read();
      await reopen(page, `${site}#${link}`);
      // A story's figures that play by themselves have got to other moves.
      const steady = (texts) => [
        ...new Set(texts.filter((text) => !/^(Square|Row|Column|[\d ]*$)/.test(text))),
      ];
      assert.deepEqual(steady(switched), steady(await read()));
    },
  );
});

test("Share, a pupil's link and the homework's code carry the language", async ({ openSite }) => {
  const page = await openSite("#view=levels", { locale: "de" });
  await expect(page.locator("a[data-qr]")).toHaveAttribute("href", /&lang=de$/);
  await page.locator("#share").click();
  await button(page, said("de", "share.tools")).click();
  for (const form of ["link", "iframe"]) assert.match(await sharedIn(page, "de", form), /lang=de/);
  assert.match(await sharedIn(page, "de", "script"), /<swap-levels[^>]* lang="de"/);
  await reopen(page, `${site}#view=lesson&lang=en`);
  await expect(page.locator("a[data-qr]").first()).toHaveAttribute("href", /&lang=en$/);
  await reopen(page, `${site}#view=worksheet&sheet=homework&address=example.org&lang=zh`);
  assert.match(await scanned(page), /view=levels.*&lang=zh$/);
});

test("a snippet with no host carries its own language alone, and English fetches no other", async ({
  newPage,
}) => {
  const blocks = {};
  for (const tag of ["en", "fr"]) {
    const page = await newPage({ locale: tag });
    const fetched = fetchedBy(page);
    await reopen(page, `${site}#view=play`);
    await page.locator("#share").click();
    await button(page, said(tag, "share.tools")).click();
    blocks[tag] = await sharedIn(page, tag, "html");
    for (const found of [fetched(), carriedBy(blocks[tag])])
      assert.deepEqual(found, tag === "en" ? [] : [tag]);
  }
  const post = await newPage();
  const fetched = fetchedBy(post);
  await reopen(
    post,
    hostPage(`<div lang="de">${blocks.en}</div><section lang="de">${blocks.fr}</section>`),
  );
  await seeIn(post.locator("div[lang=de]"), "en");
  await seeIn(post.locator("section[lang=de]"), "fr");
  await seeNoAlert(post);
  assert.deepEqual(fetched(), []);
});

test("each language has an offline file, which opens in it and can turn to English", async ({
  open,
}) => {
  const fileOf = (tag) => offlineFile.replace(/html$/, `${tag}.html`);
  assert.deepEqual(carriedBy(readFileSync(new URL(offlineFile), "utf8")), []);
  for (const { tag } of LANGUAGES) {
    const file = readFileSync(new URL(fileOf(tag)), "utf8");
    assert.deepEqual(carriedBy(file), [tag]);
    assert.ok(file.length < 1_700_000, `${file.length}`);
  }
  const page = await open(`${fileOf("ar")}#view=play`, { locale: "fr" });
  await seeIn(page, "ar");
  await expect(page.locator("#language option")).toHaveCount(2);
  await switchTo(page, "en");
  await seeIn(page, "en");
  await reopen(page, `${site}#lang=zh`);
  await expect(page.locator("footer [download]")).toHaveAttribute(
    "href",
    "swapping-counters.zh.html",
  );
});

test("the site keeps for use offline only the languages that have been read", async ({ open }) => {
  const network = await school();
  const asked = () => [
    ...new Set(network.asked.flatMap((name) => name.match(/words\.(\w+)/)?.[1] ?? [])),
  ];
  const page = await open(`${network.site}#view=play`, {
    serviceWorkers: "allow",
    expected: /net::ERR/,
  });
  await tap(page, 2);
  await whenKept(page);
  assert.deepEqual(asked(), []);
  await switchTo(page, "es");
  await expect(page.locator("#offline")).toHaveText(said("es", "page.offline.ready"));
  assert.deepEqual(asked(), ["es"]);
  network.isCut = true;
  const second = await page.context().newPage();
  await second.goto(`${network.site}#view=play`);
  await seeIn(second, "es");

  await page.locator("#language select").selectOption("fr");
  await expect(page.locator("#problems")).toHaveText(said("es", "page.missingLanguage"));
  await expect(page.locator("#language select")).toHaveValue("es");
  await seeIn(page, "es");
  await seePosition(page, "RR.RBBB");
  await seeNoAlert(page.locator("#figure"));
});

test("a figure whose words cannot be loaded works in English, and can try again", async ({
  newPage,
}) => {
  const page = await newPage({ isFresh: true, expected: /net::ERR/ });
  await page.route(/words\.de/, (route) => route.abort(), { times: 1 });
  await reopen(page, hostPage(`${embedScript}<swap-board lang="de"></swap-board>`));
  await seeIn(page, "en");
  await button(page, "Try again").click();
  await seeIn(page, "de");
});

test("a missing message shows in English, with the language's numbers", async ({ newPage }) => {
  const page = await newPage({ isFresh: true });
  await serveAsGerman(page, () => new Map([["player.undo", "Zurück"]]), "sparse");
  await page.goto(`${site}#red=1000&blue=1&lang=de`);
  await whenReady(page);
  await expect(button(page, "Zurück")).toBeVisible();
  await expect(page.locator(".settings > summary")).toContainText("1.000 red, 1 blue");
  await expect(page.locator("nav [data-view=play]")).toHaveText("Play");
});

test("a choice outlasts Back, and a click or a move made while words are on their way", async ({
  openSite,
}) => {
  const page = await openSite("#view=play&lang=fr", { isFresh: true });
  let release;
  await page.route(/site-words\.(de|zh)/, async (route) => {
    await new Promise((resolve) => {
      release = resolve;
    });
    await route.continue();
  });
  async function whileLoading(start, meanwhile, address) {
    release = undefined;
    await start();
    await eventually(() => !!release, true);
    await meanwhile();
    release();
    await eventually(() => page.url(), address);
  }
  const explore = () => follow(page.locator("nav [data-view=pell]"));
  await whileLoading(
    () => page.locator("#language select").selectOption("de"),
    explore,
    /view=pell&lang=de$/,
  );
  await page.goBack();
  await seeIn(page, "de");
  await eventually(() => page.url(), /view=play&lang=de$/);
  await whileLoading(
    () => page.goto(`${site}#view=sums&lang=zh`),
    () => tap(page, 2),
    /view=sums&lang=zh$/,
  );
  await expect(button(page, said("zh", "sums.submit"))).toBeVisible();
});

test("a choice that could not be loaded is there after a reload", async ({ openSite }) => {
  const page = await openSite("#view=play", { isFresh: true, expected: /net::ERR/ });
  await page.route(/words\.de/, (route) => route.abort());
  await page.locator("#language select").selectOption("de");
  await expect(page.locator("#problems")).toHaveText(said("en", "page.missingLanguage"));
  await page.unrouteAll();
  await page.reload();
  await seeIn(page, "de");
});
