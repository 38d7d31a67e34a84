// Links and stored tables are read in TypeScript, so they are fuzzed here and not with the crates.

import assert from "node:assert/strict";
import { test } from "node:test";
import { released, seeded } from "../support/data.js";
import { mutated } from "../support/mutation.js";
import { loadSource } from "../support/source.js";
import { sized } from "../support/tier.js";

const CASES = Number(process.env.PROPTEST_CASES ?? sized(10_000, 400_000));

const source = await loadSource({
  link: "page/link",
  views: "page/views",
  list: "elements/generated/list",
  work: "state/work",
  turns: "state/turns",
});

test("any fragment gives a view, and is written back as a link that reads the same", (t) => {
  const { readLink, writeLink } = source.link;
  const { VIEWS } = source.views;
  const { SWITCHES } = source.list;
  const random = seeded(321);
  const samples = released.links.map(({ link }) => link);
  const valuesOf = ({ attributes }) =>
    [...attributes].map(([name, value]) => (SWITCHES.includes(name) ? name : [name, value]));
  let damaged = 0;
  for (let made = 0; made < CASES; made++) {
    // An address holds no lone surrogate.
    const fragment = mutated(samples, random).toWellFormed();
    const link = readLink(fragment);
    const again = readLink(writeLink(link));
    assert.ok(Object.hasOwn(VIEWS, link.view), fragment);
    assert.deepEqual(
      [again.view, valuesOf(again), again.problems],
      [link.view, valuesOf(link), []],
      fragment,
    );
    assert.ok(
      link.problems.every((problem) => problem.length < 200),
      fragment,
    );
    damaged += link.problems.length > 0;
  }
  t.diagnostic(`${CASES} links, of which ${damaged} got a message`);
  assert.ok(damaged > CASES / 20 && damaged < CASES);
});

test("any stored text is set aside, or is work that can be stored again", (t) => {
  const { isWork, withResult, CELLS } = source.work;
  const random = seeded(664);
  const samples = released.tables.map(({ stored }) => stored);
  let read = 0;
  for (let made = 0; made < CASES; made++) {
    const stored = mutated(samples, random);
    const work = source.turns.readTableOfFormat1(stored);
    if (!work) continue;
    read++;
    assert.ok(isWork(JSON.parse(JSON.stringify(work))), stored);
    const { rows } = withResult(work, { red: 1, blue: 1, moves: 3, hops: 1, slides: 2 });
    for (const row of rows) {
      assert.ok(
        [row.red, row.blue].every((side) => Number.isInteger(side) && side >= 1 && side <= 1e6),
        stored,
      );
      assert.ok(
        CELLS.every((cell) => row[cell] === undefined || Number.isSafeInteger(row[cell])),
        stored,
      );
    }
  }
  t.diagnostic(`${CASES} stored tables, of which ${read} were read`);
  assert.ok(read > CASES / 100 && read < CASES);
});
