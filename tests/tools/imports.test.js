import assert from "node:assert/strict";
import { test } from "node:test";
import { wrongDependencies, wrongImports } from "../../scripts/checks/imports.js";

test("an import against the flow is caught, however it is written", () => {
  for (const source of [
    'import { a } from "../page/link.js";',
    'import type {\n  A,\n} from "../page/link.js";',
    'export * from "../page/link.js";',
    'import "../page/link.js";',
    'await import("../page/link.js");',
  ]) {
    assert.deepEqual(wrongImports("engine/api.ts", source), [
      "www/engine/api.ts imports www/page/link.js",
    ]);
  }
});

test("only the engine reaches the wasm, and the board knows no rules", () => {
  assert.equal(wrongImports("engine/a.ts", 'import "./generated/small.js"').length, 0);
  assert.equal(wrongImports("elements/a.ts", 'import "../engine/generated/small.js"').length, 1);
  assert.equal(wrongImports("board/a.ts", 'import "../engine/small.js"').length, 1);
});

test("a core crate may not depend on the bindings", () => {
  const dependencies = [{ name: "swap-wasm-small", path: "crate" }, { name: "thiserror" }];
  assert.deepEqual(wrongDependencies({ name: "swap-puzzle", dependencies }), [
    "swap-puzzle depends on swap-wasm-small",
  ]);
});
