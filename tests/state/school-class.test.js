// Every pupil counts once, however their work arrives.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { loadSource } from "../support/source.js";

const { school, classes, turns } = await loadSource({
  school: "elements/class/hand-ins/school-class",
  classes: "elements/class/hand-ins/classes",
  turns: "state/turns",
});

const work = (moves, more) => ({ time: 0, rows: [{ red: 1, blue: 1, moves }], ...more });
const withFile = (schoolClass, arrivals) => school.withArrivals(schoolClass, [arrivals]);
const after = (...files) => files.reduce(withFile, school.newClass("a"));
const pupilsIn = (schoolClass) => school.pupilsOf(school.present(schoolClass));
const latestIn = (schoolClass) => pupilsIn(schoolClass).map(({ latest }) => latest.rows[0].moves);

test("in any order and with any repeats, each pupil is there once with their latest work", () => {
  const pupil = fc.record({
    name: fc.constantFrom(undefined, "Sam", "Ada"),
    results: fc.array(fc.constantFrom(3, 5, 7), { minLength: 1, maxLength: 4 }),
  });
  const property = fc.property(fc.array(pupil, { maxLength: 6 }), fc.gen(), (pupils, choose) => {
    const handIns = pupils.flatMap(({ name, results }, place) =>
      results.map((moves, time) => work(moves, { id: `pupil ${place}`, name, time })),
    );
    const twice = [...handIns, ...handIns];
    const shuffled = choose(fc.shuffledSubarray, twice, { minLength: twice.length });
    for (const batches of [[shuffled], shuffled.map((one) => [one])]) {
      const found = pupilsIn(after(...batches))
        .map(({ latest, earlier }) => [latest.id, latest.rows[0].moves, earlier.length + 1])
        .sort();
      assert.deepEqual(
        found,
        pupils.map(({ results }, place) => [
          `pupil ${place}`,
          results.at(-1),
          new Set(results).size,
        ]),
      );
    }
  });
  fc.assert(property, { seed: 321, numRuns: 300 });
});

test("work with no id is the same only if nothing tells it apart", () => {
  const sam = work(3, { name: "Sam" });
  const stamped = { ...sam, id: "a" };
  const nameless = (file) => work(3, { file });
  for (const [pupils, ...batches] of [
    [1, [sam, work(3, { name: " SAM" })], [sam]],
    [2, [sam], [work(5, { name: "Sam" })]],
    [1, [sam], [stamped], [sam]],
    [2, [sam], [stamped], [{ ...sam, id: "b" }]],
    [2, [nameless("a.csv"), nameless("b.csv")], [nameless("b.csv")]],
    [2, [nameless(), nameless()], [nameless(), nameless()]],
    [2, [nameless()], [work(3, { id: "a" })]],
  ])
    assert.equal(pupilsIn(after(...batches)).length, pupils, JSON.stringify(batches));
});

test("work from another lesson waits, whatever comes with it", () => {
  const first = work(3, { id: "a" });
  const later = work(5, { id: "b", time: turns.BREAK + 1 });
  const waited = after([first], [later], [later]);
  assert.deepEqual([latestIn(waited), waited.waiting.length], [[3], 1]);
  assert.deepEqual(latestIn(after([first], [first, later])), [3]);
  assert.deepEqual(latestIn(after([first, later])), [3, 5]);
  assert.deepEqual(latestIn(school.withArrivals(after(), [[first], [later]])), [3]);
  const between = work(7, { id: "c", time: 1 });
  assert.deepEqual(latestIn(after([first], [later, between])), [3, 5, 7]);
  assert.deepEqual(latestIn(after([first], [{ ...later, time: turns.BREAK }])), [3, 5]);
});

test("a name that was typed over another's can be counted apart, and stays so", () => {
  const ada = work(3, { id: "a", name: "Ada" });
  const ben = work(5, { id: "a", name: "Ben", time: 1 });
  const joined = after([ada, ben]);
  assert.deepEqual(latestIn(joined), [5]);
  const parted = school.withNameApart(joined, joined.handIns[0]);
  for (const again of [withFile(parted, [ada, ben]), after(parted.handIns, [ada, ben])])
    assert.deepEqual([latestIn(again), again.handIns.length], [[5, 3], 2]);
});

test("a removed pupil comes back alone or with new work, but not with the whole folder", () => {
  const folder = [work(3, { id: "a" }), work(5, { id: "b" })];
  const without = { ...after(folder), removed: [1] };
  const adding = (arrivals) => latestIn(withFile(without, arrivals));
  assert.deepEqual(adding(folder), [5]);
  assert.deepEqual(adding([folder[0]]), [3, 5]);
  assert.deepEqual(adding([...folder, work(7, { id: "a", time: 1 })]), [7, 5]);
});

test("what a closing page rescued is added to what is stored, and never replaces it", () => {
  const [kept, rescued] = [3, 5].map((moves) => after([work(moves, { id: `${moves}` })]));
  const merged = (one) => classes.CLASSES.merge({ list: [kept] }, { list: [one] }).list;
  assert.deepEqual(merged(rescued).map(latestIn), [[5, 3]]);
  assert.deepEqual(merged({ ...rescued, id: "b" }).map(latestIn), [[3], [5]]);
  const turn = (id, time) => ({ owner: "pupils", id, time, work: work(time) });
  assert.deepEqual(
    turns.mergedTurns([turn("a", 1), turn("b", 5), turn("c", 1)], [turn("c", 2), turn("b", 4)]),
    [turn("a", 1), turn("c", 2), turn("b", 5)],
  );
});

test("the release's doubled hand-ins migrate as one, and its nameless ones all stay", () => {
  const { rows } = work(3);
  const handIns = ["Ada", "Ada", undefined, undefined].map((name, id) => ({ id, name, rows }));
  const migrate = classes.CLASSES.migration(JSON.stringify({ version: 1, handIns }));
  const { list } = migrate(migrate(classes.CLASSES.empty));
  assert.deepEqual(list.map(latestIn), [[3, 3, 3]]);
  assert.equal(
    classes.CLASSES.migration('{"version":1,"handIns":[{"name":7,"rows":[]}]}'),
    undefined,
  );
});

test("a turn's time rises even if the clock is put back", () => {
  const edited = (all, time) => turns.withEdit(all, "pupils", { id: "a", time }, (work) => work);
  assert.equal(edited(edited([], 500), 100)[0].time, 501);
});
