import assert from "node:assert/strict";
import { test } from "node:test";
import { Modelled } from "../support/models.js";

test("going back shows an answer only if it was showing when its stage was left", () => {
  const ON = { type: "go", stage: 8 };
  const BACK = { type: "back" };
  const after = (...actions) => new Modelled("lesson", "stage=7").act(...actions).state;
  assert.deepEqual([after(ON, BACK).stage, after(ON, BACK).reveal], [7, undefined]);
  assert.equal(after({ type: "reveal", on: true }, ON, BACK).reveal, 0);
  assert.equal(after({ type: "reveal", on: true }, ON, BACK, BACK, BACK).reveal, undefined);
  assert.equal(after(BACK).reveal, undefined);
});

test("sizes may be ranges, however they are typed", () => {
  const read = (sizes) => new Modelled("table", { sizes }).act({});
  for (const sizes of ["1-4", "1 – 4", "1..4", "1 to 4", "4-1", "1-2, 3;4"])
    assert.equal(read(sizes).attributes.sizes, "1,2,3,4", sizes);
  assert.equal(read("1,000, 2x3").attributes.sizes, "1000,2x3");
  const reasons = ["1-1000000", "1x2-3", "0-3"].map(
    (sizes) => new Modelled("table", { sizes }).problems[0].reason,
  );
  assert.deepEqual(reasons, ["size_count", "bad_range", "too_small"]);
});
