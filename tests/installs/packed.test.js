import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "../../scripts/run.js";
import { FIGURES, seeText, useFigures } from "../support/actions.js";
import { projectWith, USE_ON_A_SERVER } from "../support/project.js";
import { emptyFolder, serveFolder } from "../support/servers.js";
import { test } from "../support/test.js";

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
