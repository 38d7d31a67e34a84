import assert from "node:assert/strict";
import { test } from "node:test";
import { wrongDependencies, wrongImports } from "../../scripts/checks/imports.js";

const ELEMENTS = { "elements/army/element.ts": "", "elements/board/element.ts": "" };
const faultsOf = (path, source) => wrongImports({ ...ELEMENTS, [path]: source }).length;

test("an import against the flow is caught, however it is written", () => {
  for (const source of [
    'import { a } from "../page/link.js";',
    'import type {\n  A,\n} from "../page/link.js";',
    'export * from "../page/link.js";',
    'import "../page/link.js";',
    'await import("../page/link.js");',
  ]) {
    assert.deepEqual(wrongImports({ "engine/api.ts": source }), ["engine/api imports page/link"]);
  }
});

test("each room keeps to its own, at any depth", () => {
  for (const [path, source, faults] of [
    ["engine/a.ts", 'import "./generated/core.js"', 0],
    ["elements/a.ts", 'import "../engine/generated/core.js"', 1],
    ["elements/army/drawings/a.ts", 'import type { A } from "../../../engine/tasks.js"', 0],
    ["elements/army/drawings/a.ts", 'import { a } from "../../../engine/tasks.js"', 1],
    ["elements/army/drawings/a.ts", 'import type { A } from "../player.js"', 1],
    ["elements/army/state.ts", 'import "../../words/format.js"', 1],
    ["elements/army/view.ts", 'import "../player/player.js"', 0],
    ["elements/army/view.ts", 'import "../board/tally.js"', 1],
  ]) {
    assert.equal(faultsOf(path, source), faults, `${path}: ${source}`);
  }
});

test("a circle of folders is caught at any depth, though no file is in one", () => {
  const sources = {
    "elements/x/a/one.ts": 'import "../b/two.js"',
    "elements/x/b/three.ts": 'import "../a/four.js"',
  };
  assert.deepEqual(wrongImports(sources), ["A circle: elements/x/a → elements/x/b → elements/x/a"]);
});

test("a core crate may not depend on the bindings", () => {
  const dependencies = [{ name: "swap-wasm-small", path: "crate" }, { name: "thiserror" }];
  assert.deepEqual(wrongDependencies({ name: "swap-puzzle", dependencies }), [
    "swap-puzzle depends on swap-wasm-small",
  ]);
});
