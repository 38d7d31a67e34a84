import assert from "node:assert/strict";
import { eventually } from "../support/actions.js";
import { embedScript } from "../support/servers.js";
import { test, WIDER } from "../support/test.js";

const FIGURES = [
  '<swap-board red="9" blue="9" autoplay loop speed="64"></swap-board>',
  '<swap-board red="1e6" blue="1e6" at="1e9"></swap-board>',
  '<swap-board shape="3x3" shortest pieces="frogs"></swap-board>',
  '<swap-proof argument="5"></swap-proof>',
  "<swap-pell></swap-pell>",
  '<swap-sums terms="1000"></swap-sums>',
  '<swap-army n="3" autoplay></swap-army>',
  '<swap-table show="plot"></swap-table>',
  '<swap-lesson stage="4"></swap-lesson>',
  "<swap-levels></swap-levels>",
  '<swap-class tab="chairs"></swap-class>',
  '<swap-worksheet sizes="1"></swap-worksheet>',
];

/** Runs in the page. Each object that Rust holds for a script is registered until it is freed. */
function countRustObjects() {
  window.rustObjects = 0;
  window.FinalizationRegistry = class extends FinalizationRegistry {
    constructor(free) {
      super((pointer) => {
        window.rustObjects--;
        free(pointer);
      });
    }
    register(...given) {
      window.rustObjects++;
      super.register(...given);
    }
    unregister(token) {
      window.rustObjects -= super.unregister(token);
    }
  };
}

/** Some figures are removed before they load, some at work, and the rest once they are ready. */
const addAndRemove = (page, rounds) =>
  page.evaluate(
    async ([html, rounds]) => {
      const main = document.querySelector("main");
      for (let round = 0; round < rounds; round++) {
        main.innerHTML = html;
        window.removed.push(...[...main.children].map((figure) => new WeakRef(figure)));
        if (round % 4 === 0) await Promise.all([...main.children].map((figure) => figure.ready));
        else if (round % 4 > 1) await new Promise(requestAnimationFrame);
      }
      main.replaceChildren();
    },
    [FIGURES.join(""), rounds],
  );

test(
  "adding and removing 1,000 figures leaves no worker, element, listener or memory",
  WIDER,
  async ({ openHost }) => {
    const options = { before: countRustObjects, viewport: { width: 800, height: 9000 } };
    const page = await openHost(
      `${embedScript}<script>removed = []</script><main><swap-board></swap-board></main>`,
      options,
    );
    const tools = await page.context().newCDPSession(page);
    async function leftAfter(rounds) {
      await addAndRemove(page, rounds);
      const remaining = () => [
        window.rustObjects,
        ...window.removed.flatMap((figure) => figure.deref()?.outerHTML ?? []),
      ];
      await eventually(async () => {
        await page.requestGC();
        return [page.workers().length, ...(await page.evaluate(remaining))];
      }, [0, 0]);
      const { nodes, jsEventListeners: listeners } = await tools.send("Memory.getDOMCounters");
      const { usedSize: heap } = await tools.send("Runtime.getHeapUsage");
      return { nodes, listeners, heap };
    }
    assert.ok((await page.evaluate(() => window.rustObjects)) > 0);
    // The first rounds load and compile what every later one shares.
    const first = await leftAfter(8);
    const last = await leftAfter(1000 / FIGURES.length);
    assert.ok(last.nodes - first.nodes < 100 && last.listeners - first.listeners < 10);
    // Compiled code is on the same heap, so it may grow by a little.
    assert.ok(last.heap - first.heap < 1000 * 2000);
  },
);
