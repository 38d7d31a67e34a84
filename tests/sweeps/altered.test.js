// Pages whose browser, tools or policy alter the figures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  enter,
  eventually,
  FIGURES,
  openShare,
  play,
  reopen,
  seeText,
  shared,
  useFigures,
  whenReady,
} from "../support/actions.js";
import { embedScript, hostPage, site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

/** Runs in the page. As a browser's Translate does, but into capitals. `how` is the way that it edits. */
function translate(how) {
  const visit = (node) => {
    if (node instanceof Text && node.data.trim()) {
      const font = document.createElement("font");
      font.append(
        Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }),
      );
      if (how === "replace") node.replaceWith(font);
      else node.before(font);
      node.remove();
      window.originals = [...(window.originals ?? []), [font, node]];
    } else if (node instanceof Element && !node.matches("font, script, style, svg")) {
      if (how !== "replace" || node.getAttribute("translate") !== "no")
        for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])])
          visit(child);
    }
  };
  visit(document.body);
}

for (const how of ["replace", "insert, even where told not to"]) {
  test(`figures keep up on a page that is translated: ${how}`, async ({ openHost }) => {
    const page = await openHost(`${embedScript}<swap-board></swap-board><swap-sums></swap-sums>`, {
      viewport: { width: 900, height: 1600 },
    });
    await play(page, [2]);
    await page.evaluate(translate, how);
    await play(page, [4, 5]);
    await seeText(page, ".tally", /^MOVES 3 HOPS 1 SLIDES 2/);
    await enter(page, "NUMBER OF TERMS", "10");
    await seeText(page, ".sum", "8108");
    await page.evaluate(translate, how);
    await button(page, "SHOW ME").click();
    await seeText(page, ".headline", /^The standard solution/);
    if (how === "replace")
      await expect(page.locator(".sum font, code font, .tally b font, td font")).toHaveCount(0);
    await page.evaluate(() => {
      for (const [font, node] of window.originals) if (font.isConnected) font.replaceWith(node);
    });
    await seeText(page, ".question .ask label", "Number of terms");
  });
}

test("the script works as a module, and says so when it has been merged into another", async ({
  openHost,
}) => {
  const source = readFileSync("dist/site/embed.js", "utf8");
  const page = await openHost(`<script>${source}</script><swap-sums></swap-sums>`, {
    expected: /Failed to load|MIME/,
  });
  await seeText(page, ".notice", /has merged or moved embed\.js/);
  await page.route(`${site}module.html`, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<script type="module" src="embed.js"></script>${FIGURES}`,
    }),
  );
  await reopen(page, `${site}module.html`);
  await useFigures(page);
});

test("a figure that is moved into a frame keeps its styles, and still works", async ({
  openHost,
}) => {
  const page = await openHost(
    `${embedScript}<swap-board></swap-board><iframe width="600" height="600"></iframe>`,
  );
  await page.evaluate(() => frames[0].document.body.append(document.querySelector("swap-board")));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".card")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await play(frame, [2]);
  await button(frame, "Hint").click();
  await seeText(frame, ".says", /Look for a hop/);
  await expect(frame.locator(".coach")).toHaveCSS("position", "relative");
});

test("Trusted Types are met, or the policy that is needed is named", async ({ openHost }) => {
  const policy = (more) => ({
    headers: { "content-security-policy": `require-trusted-types-for 'script'${more}` },
    expected: /Trusted/,
  });
  const page = await openHost(embedScript + FIGURES, policy(""));
  await useFigures(page);
  assert.ok(page.workers().length > 0);
  const strict = await openHost(
    `${embedScript}<swap-sums></swap-sums>`,
    policy("; trusted-types lit-html"),
  );
  await seeText(strict, ".notice", /trusted-types policy must allow swapping-counters/);
});

test("with forced colours, whatever is chosen differs from its neighbours in shape", async ({
  openSite,
}) => {
  const page = await openSite("#view=pell&step=3", { forcedColors: "active" });
  const edges = (all) =>
    all.map((one) =>
      [one, one.nextElementSibling ?? one.previousElementSibling].map(
        (part) => getComputedStyle(part).borderBottomWidth,
      ),
    );
  for (const fragment of ["#view=pell&step=3", "#view=army"]) {
    await reopen(page, site + fragment);
    const chosen = await page
      .locator("[aria-current]:not(nav div *), [aria-selected=true], [aria-pressed=true]")
      .evaluateAll(edges);
    assert.ok(chosen.length >= 2 && chosen.every(([own, other]) => own !== other), `${chosen}`);
  }
});

test("the blank screen covers the window, even where a container would confine it", async ({
  openHost,
}) => {
  const page = await openHost(
    `${embedScript}<div style="contain: layout; width: 500px"><swap-lesson></swap-lesson></div>`,
  );
  await button(page, "Reveal the answer").press("b");
  assert.deepEqual(await page.locator(".blank").boundingBox(), {
    x: 0,
    y: 0,
    ...page.viewportSize(),
  });
  await page.keyboard.press("Escape");
  await expect(button(page, "Reveal the answer")).toBeFocused();
});

test("Share's frame may fill the screen and holds a worksheet, which says if it cannot print", async ({
  openSite,
  newPage,
}) => {
  const page = await openSite("#view=worksheet");
  await openShare(page);
  const snippet = await shared(page, "Iframe", site);
  const post = await newPage({ expected: /print/ });
  for (const width of [360, 700, 1280]) {
    await post.setViewportSize({ width, height: 800 });
    await post.goto(hostPage(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"')));
    const frame = post.frames()[1];
    await whenReady(frame);
    await eventually(
      () =>
        frame.evaluate(() => [
          document.fullscreenEnabled,
          Math.max(0, document.body.offsetHeight - innerHeight),
        ]),
      [true, 0],
    );
  }
  await button(post.frames()[1], "Print").click();
  await seeText(post.frames()[1], ".notice", /Printing did not start/);
});
