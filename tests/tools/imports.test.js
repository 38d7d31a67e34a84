// The rules in biome.json, tried on files that break them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/run.js";

const WRONG = {
  "engine/static.ts": 'import "../page/link.js";',
  "engine/typed.ts": 'import type { A } from "../state/game.js";',
  "engine/later.ts": 'await import("../words/format.js");',
  "state/words.ts": 'export * from "../words/format.js";',
  "page/insides.ts": 'import "../elements/board/tally.js";',
  "elements/army/state.ts": 'import "lit-html";',
  "elements/army/bindings.ts": 'import "../../engine/generated/army.js";',
  "elements/army/neighbour.ts": 'import "../board/tally.js";',
  "elements/army/drawings/ruled.ts": 'import "../../../state/game.js";',
  "state/one.ts": 'import "./other.js";',
  "state/other.ts": 'import "./one.js";',
};
const RIGHT = {
  "engine/core.ts": 'import "./generated/core.js";',
  "elements/army/view.ts": 'import "../player/player.js"; import "../../drawings/board/view.js";',
  "page/control.ts": 'import "../elements/controls/qr.js";',
};

test("Biome finds each import against the flow, and each circle, and no others", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "imports-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["biome.json", ".gitignore"])
    copyFileSync(join(root, name), join(folder, name));
  for (const [path, source] of Object.entries({ ...WRONG, ...RIGHT })) {
    mkdirSync(dirname(join(folder, "www", path)), { recursive: true });
    writeFileSync(join(folder, "www", path), source);
  }
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  const options = { cwd: folder, encoding: "utf8" };
  const { stdout } = spawnSync(process.execPath, [biome, "lint", "--reporter=github"], options);
  const found = stdout.matchAll(/(?:noRestrictedImports|noImportCycles),file=.*?www.(.*?),/g);
  const paths = Array.from(found, ([, path]) => path.replaceAll("\\", "/"));
  assert.deepEqual(paths.sort(), Object.keys(WRONG).sort());
});
