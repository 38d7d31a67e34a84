// Whatever a release has offered stays. UPDATE_SURFACE=1 pins what has been added, and no more.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "swapping-counters";
import { readSource } from "../support/docs.js";

const PINNED = new URL("../data/surface.txt", import.meta.url);
const TYPES = [
  "engine/api",
  "engine/types",
  "engine/generated/rules",
  "elements/index",
  "elements/types",
];

const typesIn = (name) =>
  `// ${name}\n${readSource(`dist/package/types/${name}.d.ts`).replace(/^ *\/\*\*.*?\*\/\n/gms, "")}`;

async function elements() {
  const defined = [];
  globalThis.HTMLElement = class {};
  globalThis.customElements = {
    get() {},
    define: (tag, { observedAttributes }) =>
      defined.push(`<${tag}> ${observedAttributes.toSorted().join(" ")}`),
  };
  await import("swapping-counters/elements");
  return defined.sort();
}

/** The first pinned line with a word that is gone. Words may be added anywhere, but not reordered. */
function firstLoss(pinned, surface) {
  const wordsOf = (text) => text.match(/[\w-]+|\S/g) ?? [];
  const words = wordsOf(surface);
  let next = 0;
  const isKept = (word) => {
    next = words.indexOf(word, next) + 1;
    return next > 0;
  };
  return pinned.split("\n").find((line) => !wordsOf(line).every(isKept));
}

test("a wider type or a new name is no loss, and a missing, moved or renamed one is", () => {
  const pinned = "<a> at loop\n<b> at\ntype R = A | B;";
  assert.equal(firstLoss(pinned, "<a> at figure loop\n<b> at\ntype R = A | B | C;"), undefined);
  for (const surface of [
    pinned.replace(" loop", ""),
    pinned.replace("loop", "looping"),
    pinned.replace(" loop\n<b>", "\n<b> loop"),
    pinned.replace(" | B", ""),
  ])
    assert.ok(firstLoss(pinned, surface), surface);
});

test("the functions, types and attributes are those that were pinned", async () => {
  const exported = `exports ${Object.keys(api).join(" ")}`;
  const surface = [exported, "", ...(await elements()), "", ...TYPES.map(typesIn)].join("\n");
  const pinned = readFileSync(PINNED, "utf8");
  if (!process.env.UPDATE_SURFACE) return assert.equal(surface, pinned);
  const loss = firstLoss(pinned, surface);
  assert.ok(!loss, `Something released is missing, at or before: ${loss}`);
  writeFileSync(PINNED, surface);
});
