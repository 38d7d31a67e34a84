import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "../../scripts/run.js";
import { button, FIGURES, play, seePosition, seeText, useFigures } from "../support/actions.js";
import { projectWith, USE_ON_A_SERVER } from "../support/project.js";
import { emptyFolder, serveFolder } from "../support/servers.js";
import { expect, test } from "../support/test.js";

let project;
test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  const packed = emptyFolder();
  execSync(`npm pack --pack-destination "${packed}"`, { cwd: root, stdio: "pipe" });
  project = projectWith(`file:${join(packed, readdirSync(packed)[0])}`);
});

test("it brings no other package, and both parts import with no DOM", () => {
  const installed = readdirSync(join(project.folder, "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["swapping-counters"],
  );
  assert.equal(project.evaluate(USE_ON_A_SERVER), "8108 15 undefined");
});

test("its types accept right use and refuse wrong use", () => {
  project.write(
    "use.ts",
    `import { type Term, solve, sum, terms } from "swapping-counters";
    import "swapping-counters/elements";
    const listed: Term[] = await terms("1e1", { from: 2n, signal: new AbortController().signal });
    const board = document.querySelector("swap-board");
    board?.addEventListener("swap-move", (event) => event.detail.position === board.position);
    // @ts-expect-error
    const total: number = await sum(5);
    // @ts-expect-error
    await solve({ red: 1, blue: 1, rules: "loose" });`,
  );
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  assert.equal(project.node(tsc, "--strict", "--noEmit", "--module", "nodenext", "use.ts"), "");
});

test("its elements and API run in a Vite app", async ({ open }) => {
  project.write(
    "index.html",
    `<link rel="icon" href="data:,">${FIGURES}<output></output><script type="module" src="main.js"></script>`,
  );
  project.write(
    "main.js",
    `import "swapping-counters/elements";
    import { sum } from "swapping-counters";
    sum(6).then((total) => document.querySelector("output").append(total));`,
  );
  await build({ root: project.folder, logLevel: "warn" });
  const page = await open(await serveFolder(join(project.folder, "dist")));
  await useFigures(page);
  await seeText(page, "output", "232");
});

test("its script works from another origin, as from a CDN", async ({ openHost }) => {
  const cdn = await serveFolder(join(project.folder, "node_modules"));
  await useFigures(
    await openHost(
      `<script async src="${cdn}swapping-counters/dist/site/embed.js"></script>${FIGURES}`,
    ),
  );
});

test.describe("in frameworks", () => {
  test.beforeAll(() => {
    for (const name of ["react", "react-dom", "vue", "@types"])
      symlinkSync(
        join(root, "node_modules", name),
        join(project.folder, "node_modules", name),
        "junction",
      );
  });

  test("its typings and manifest know every attribute", () => {
    project.write(
      "use.tsx",
      `import type {} from "swapping-counters/react";
      import type {} from "swapping-counters/vue";
      import type { GlobalComponents } from "vue";
      <swap-board figure="strip" red={2} loop={false} onswap-change={(event) => event.detail.moves} />;
      // @ts-expect-error
      <swap-board figure="plot" />;
      // @ts-expect-error
      <swap-sums red={2} />;
      type Props = InstanceType<GlobalComponents["swap-pell"]>["$props"];
      const right: Props = { figure: "plot", term: 3 };
      // @ts-expect-error
      const wrong: Props = { figure: "strip" };`,
    );
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    assert.equal(
      project.node(
        tsc,
        "--strict",
        "--noEmit",
        "--jsx",
        "react-jsx",
        "--module",
        "preserve",
        "use.tsx",
      ),
      "",
    );
    const { modules } = JSON.parse(
      readFileSync(
        join(project.folder, "node_modules/swapping-counters/dist/package/custom-elements.json"),
      ),
    );
    const board = modules[0].declarations.find(({ tagName }) => tagName === "swap-board");
    const loop = board.attributes.find(({ name }) => name === "loop");
    assert.deepEqual([loop.type.text, typeof loop.description], ["boolean", "string"]);
  });

  /** Each has a board whose picture a button turns on and off, and a count that follows its moves. */
  const APPS = {
    React: [
      `import { createElement as h, useState } from "react";
      export function App() {
        const [[on, setOn], [moves, setMoves]] = [useState(false), useState("")];
        const ref = (board) => board?.addEventListener("swap-change", (event) => setMoves(event.detail.moves));
        return h("div", null, h("button", { onClick: () => setOn(!on) }, "Toggle"), h("output", null, moves),
          h("swap-board", { red: 2, blue: 1, picture: on, autoplay: false, ref }));
      }
      export const app = h(App);`,
      'import { renderToString } from "react-dom/server";',
      'import { createRoot, hydrateRoot } from "react-dom/client"; place.firstChild ? hydrateRoot(place, app) : createRoot(place).render(app);',
    ],
    Vue: [
      `import { createApp, createSSRApp, h, ref } from "vue";
      const [on, moves] = [ref(false), ref("")];
      const render = () => h("div", [h("button", { onClick: () => (on.value = !on.value) }, "Toggle"), h("output", moves.value),
        h("swap-board", { red: 2, blue: 1, picture: on.value, autoplay: false, onSwapChange: (event) => (moves.value = event.detail.moves) })]);
      export const app = (globalThis.place?.firstChild === null ? createApp : createSSRApp)({ render });`,
      'import { renderToString } from "vue/server-renderer";',
      "app.mount(place);",
    ],
  };
  for (const [name, [app, server, client]] of Object.entries(APPS)) {
    for (const isServed of [false, true]) {
      test(`${name}'s false is off${isServed ? ", rendered on a server" : ""}`, async ({
        open,
      }) => {
        project.write("app.js", `import "swapping-counters/elements";\n${app}`);
        const markup = isServed
          ? project.evaluate(
              `import { app } from "./app.js"; ${server} console.log(await renderToString(app));`,
            )
          : "";
        project.write("main.js", `import { app } from "./app.js"; ${client}`);
        project.write(
          "index.html",
          `<link rel="icon" href="data:,"><div id="place">${markup}</div><script type="module" src="main.js"></script>`,
        );
        await build({ root: project.folder, logLevel: "error" });
        const page = await open(await serveFolder(join(project.folder, "dist")));
        await play(page, [1]);
        await seePosition(page, "R.RB");
        await seeText(page, "output", "1");
        for (const count of [0, 1, 0]) {
          await expect(page.locator(".picture")).toHaveCount(count);
          await button(page, "Toggle").click();
        }
        await seePosition(page, "R.RB");
      });
    }
  }
});
