import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  eventually,
  play,
  seeText,
  unfold,
  whenReady,
} from "../support/actions.js";
import { largeSum, seeded, sha256, sums } from "../support/data.js";
import { dist, embedScript, site } from "../support/servers.js";
import { oneIn, test, WIDER } from "../support/test.js";

const TALL = { viewport: { width: 1280, height: 3000 } };

/** Runs in the page. The next worker to get `window.doomed`, a task's name, is ended from outside. */
function killWorkers() {
  window.Worker = class extends Worker {
    postMessage(request) {
      if (request.name !== window.doomed) return super.postMessage(request);
      window.doomed = undefined;
      this.terminate();
    }
  };
}

/** For each view: its link, its task, its download, what starts the work, and where its answer shows. */
const WORK = [
  ["#moves=3", "review", "search", "Hint", ".says", /Look for a hop/],
  ["#view=why", "proofFacts", "search", null, ".conclusion", /15 moves/],
  ["#view=why&argument=5", "survey", null, null, ".conclusion", /after 15 moves/],
  ["#view=pell", null, "chains", null, ".detail .name", /Term 2/],
  ["#view=pell&step=1", null, "chains", null, "figure:visible figcaption", /Moves: 48/],
  ["#view=pell&step=5", "bruteForce", null, "Run the check", ".result", /the same as the chains/],
  ["#view=pell&d=61&rhs=1", "explore", "numbers", null, ".unit dd >> nth=0", /1766319049/],
  ["#view=sums&terms=10", null, "chains", null, ".sum", /^8108$/],
  ["#view=sums&terms=1e9", null, "chains", null, ".length", /382,775,686 digits/],
  ["#view=sums&terms=1e5", null, "numbers", null, ".of-sum .copy", /Copy/],
  ["#view=sums&terms=2e6", "everyDigit", null, null, ".of-sum .copy", /Copy/],
  [
    "#view=grid&shape=3x3",
    "best",
    "search",
    "Can the recipe be beaten?",
    ".other .caption",
    /11 moves/,
  ],
  [
    "#view=lesson&stage=10&size=3",
    null,
    "chains",
    null,
    ".triangle figcaption",
    /15 moves: a triangle/,
  ],
  ["#view=army", null, "army", null, ".headline", /Jump a soldier/],
];

for (const [turn, [link, task, module, start, answer, expected]] of WORK.entries()) {
  const recovers = async (page, message, repair) => {
    await page.goto(site + link);
    await whenReady(page);
    if (start) await button(page, start).click();
    await page.getByText(message).first().waitFor();
    await repair?.();
    await button(page, "Try again").first().click();
    await seeText(page, answer, expected);
  };

  if (task) {
    test(
      `${link} says that the worker for ${task} was killed, and tries again`,
      oneIn(2, turn),
      async ({ newPage }) => {
        const page = await newPage({ before: killWorkers });
        await page.addInitScript((task) => Object.assign(window, { doomed: task }), task);
        await recovers(page, /stopped before it finished \(its worker was ended\)/);
      },
    );
  }
  if (module) {
    test(
      `${link} says that the ${module} module did not arrive, and tries again`,
      /search|chains/.test(module) ? oneIn(2, turn + 1) : {},
      async ({ newPage }) => {
        const page = await newPage({ expected: /net::ERR_FAILED/ });
        await page.route(`**/embed-${module}-*.js`, (route) => route.abort());
        await recovers(page, /Could not load .*Check the connection/, () => page.unrouteAll());
      },
    );
  }
}

test("a worker that is killed between hints is replaced without a word", async ({ openSite }) => {
  const page = await openSite("#moves=3");
  await button(page, "Hint").click();
  await seeText(page, ".says", /Look for a hop/);
  for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => {});
  await eventually(() => page.evaluate(async () => (await navigator.locks.query()).held), []);
  await play(page, [4]);
  await button(page, "Hint").click();
  await seeText(page, ".says", /Look for a slide/);
});

test("calls that are cancelled at random moments give the right answer or the reason", async ({
  openSite,
}) => {
  const page = await openSite();
  const random = seeded(664);
  const calls = Array.from({ length: 60 }, (_, place) => ({
    count: place % 2 ? 1e6 : 1000,
    // The first is cancelled at once, and the last never.
    delay: place < 59 ? place * 40 * random() : 2 ** 30,
  }));
  const results = await page.evaluate(
    async ([address, calls]) => {
      const { sum } = await import(address);
      const attempt = ({ count, delay }) =>
        sum(count, { signal: AbortSignal.timeout(delay) }).catch((error) => error.name);
      return Promise.all(calls.map(attempt));
    },
    [`${dist}package/index.js`, calls],
  );
  const outcomes = results.map((result, place) =>
    sha256(result) === largeSum(calls[place].count).sha256 ? "right" : result.slice(0, 40),
  );
  assert.deepEqual(new Set(outcomes), new Set(["TimeoutError", "right"]));
  assert.equal(outcomes.at(-1), "right");
});

test(
  "cancelling one figure's work, again and again, never loses another's",
  WIDER,
  async ({ openHost }) => {
    const figures = `<swap-sums id="kept" terms="2e7"></swap-sums><swap-sums id="dropped" terms="1e8"></swap-sums>
    <swap-board id="coached" red="11" blue="11" moves="10"></swap-board><swap-board id="left" red="12" blue="12" moves="11"></swap-board>`;
    const page = await openHost(embedScript + figures, TALL);
    const [kept, dropped, coached, left] = ["kept", "dropped", "coached", "left"].map((id) =>
      page.locator(`#${id}`),
    );
    await button(coached, "Hint").click();
    await button(kept, "Work out every digit").click();
    const random = seeded(321);
    for (let round = 0; round < 6; round++) {
      const [figure, start] = round % 2 ? [left, "Hint"] : [dropped, "Work out every digit"];
      await button(figure, start).evaluate(
        async (control, delay) => {
          const root = control.getRootNode();
          control.click();
          await new Promise((resolve) => setTimeout(resolve, delay));
          root.querySelector(".cancel")?.click();
        },
        50 + 300 * random(),
      );
    }
    await seeText(coached, ".says", /Look for|backwards/);
    await button(kept, "Save").waitFor();
    await dropped.evaluate((figure) => figure.setAttribute("terms", "40"));
    await seeText(dropped, ".sum", sums.terms[39].sum);
    await dropped.evaluate((figure) => figure.remove());
    await unfold(kept, "Remainders");
    await enter(kept, "Remainder modulo", "10^9 + 7");
    const saved = readFileSync(await downloaded(page, "Save"), "utf8");
    const remainder = [...saved.trim()].reduce(
      (rest, digit) => (10 * rest + Number(digit)) % 1_000_000_007,
      0,
    );
    await seeText(kept, ".remainder", String(remainder));
  },
);
