// Whatever a release has offered stays. After adding to it, bring tests/data/surface.txt up to date
// with UPDATE_SURFACE=1, and check that the difference only adds.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "swapping-counters";
import { openSite } from "../support/chromium.js";

const SNAPSHOT = new URL("../data/surface.txt", import.meta.url);
const TYPES = ["engine/api", "engine/types", "elements/index", "elements/types"];

function typesIn(name) {
  const declared = readFileSync(
    new URL(`../../dist/package/types/${name}.d.ts`, import.meta.url),
    "utf8",
  );
  return `// ${name}\n${declared.replace(/^ *\/\*\*.*?\*\/\n/gms, "")}`;
}

test("the functions, types and attributes are those that were pinned", async (t) => {
  const types = TYPES.map(typesIn).join("\n");
  const tags = [...types.matchAll(/"(swap-\w+)": Swap\w*Element/g)].map(([, tag]) => tag);
  const attributes = await (await openSite(t)).evaluate(
    (tags) =>
      tags.map(
        (tag) => `<${tag}> ${customElements.get(tag).observedAttributes.toSorted().join(" ")}`,
      ),
    tags,
  );
  const surface = [`exports ${Object.keys(api).join(" ")}`, "", ...attributes, "", types].join(
    "\n",
  );
  if (process.env.UPDATE_SURFACE) writeFileSync(SNAPSHOT, surface);
  assert.equal(surface, readFileSync(SNAPSHOT, "utf8"));
});
