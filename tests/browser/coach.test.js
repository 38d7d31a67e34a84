import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  frames,
  listen,
  play,
  positionOf,
  seePosition,
  seeText,
  seeValues,
  textOf,
  unfold,
} from "../support/actions.js";
import { goalOf, line } from "../support/data.js";
import { test as base, expect, PHONE } from "../support/test.js";
import { anyOf, english } from "../support/words.js";

const MOVES = "Check a solution, as letters (SJSJJ) or squares (3.5.6)";
const coachOn = (page) => page.getByRole("region", { name: english("coach.panel") });
const hear = (page, expected) => seeText(page, ".says", expected);

/** The squares, from 0, that are outlined on the board. */
const outlined = (page) =>
  page
    .locator(".outline")
    .evaluateAll((all) =>
      all.flatMap(({ x, width }) =>
        Array.from(
          { length: Math.round(width.baseVal.value / 100) },
          (_, place) => Math.round(x.baseVal.value / 100) + place,
        ),
      ),
    );

const test = base.extend({
  openCoach: ({ openSite }, use) =>
    use(async (fragment) => {
      const page = await openSite(fragment);
      await button(page, "Hint").click();
      await unfold(page, "More help");
      return page;
    }),
});

test("a dead end is traced to its fatal move, and rewound", async ({ openSite }) => {
  const page = await openSite("#rules=strict", PHONE);
  await play(page, [2, 4, 3, 1, 0]);
  await frames(page, 10);
  assert.deepEqual([await coachOn(page).count(), page.workers().length], [0, 0]);
  await play(page, [2, 1]);
  await seeText(page, ".headline", /^Stuck/);
  await hear(
    page,
    /^Move 3 lost the game: a red slid from square 4 to 5\..*two reds side by side on squares 4 and 5/,
  );
  assert.deepEqual([await positionOf(page), await outlined(page)], ["B.RRRBB", [3, 4]]);

  await button(page, "Rewind to just before it").tap();
  assert.deepEqual([await positionOf(page), await outlined(page)], ["RRBR.BB", [3]]);
  await play(page, [5, 3, 1, 0, 2, 4, 6, 5, 3, 1, 2, 4, 3]);
  await seeValues(page, { position: "BBB.RRR", moves: "15" });
});

test("a lost game is explained on request, before it is stuck", async ({ openSite }) => {
  const page = await openSite("#rules=forward&moves=3.5.4");
  await button(page, "Hint").click();
  await hear(page, /^Move 3 lost the game.*a block cannot be avoided.*1 move later/);
  await expect(coachOn(page)).toBeVisible();
  await button(page, "Close the coach").click();
  await expect(coachOn(page)).toHaveCount(0);
});

test("a hint is a nudge, then the counter, then the move", async ({ openSite }) => {
  const page = await openSite("#moves=3");
  await button(page, "Hint").click();
  await hear(page, /^Look for a hop[^\d]*$/);
  assert.deepEqual(await outlined(page), []);
  await button(page, "Tell me more").click();
  await hear(page, "Move the blue counter on square 5.");
  assert.deepEqual(await outlined(page), [4]);
  await button(page, "Hint").click();
  await hear(page, "Hop blue from square 5 to 3. With best play, 14 moves are left.");
  await button(page, "Make the move").click();
  assert.deepEqual([await positionOf(page), await outlined(page)], ["RRBR.BB", []]);
});

test("Finish from here takes the fewest moves from the person's position, and gives it back", async ({
  openCoach,
}) => {
  const { position, distance } = line.analysis.find(
    ({ position }) => position === "RRRRBRRBBBRBB.B",
  );
  const page = await openCoach(`#position=${position}&speed=200`);
  const solved = await listen(page, "swap-solved");
  await button(page, "Finish from here").click();
  await eventually(solved, [{ moves: distance }]);
  await hear(page, /no way is shorter/);
  await button(page, "My turn").click();
  await seePosition(page, position);
});

test("the coach's last word does not outlive the position that it was about", async ({
  openCoach,
}) => {
  const page = await openCoach("#red=2&blue=2&moves=2.4&speed=64");
  await button(page, "Review my moves").click();
  await hear(page, /With best play, 6 moves/);
  await button(page, "Undo").click();
  await hear(page, /After those moves, with best play, 6 moves/);
  await button(page, "Finish from here").click();
  await seePosition(page, "BB.RR");
  await button(page, "Step back").click();
  await play(page, [2]);
  await seePosition(page, "BB.RR");
  await hear(page, "This is already the goal.");
});

test("the coach asks for no move once the game is won", async ({ openCoach }) => {
  const page = await openCoach("#red=1&blue=1&speed=64");
  await play(page, [0, 2]);
  await hear(page, "Your move.");
  await play(page, [1]);
  await hear(page, "This is already the goal.");
  await expect(button(page, english("coach.another"))).toHaveCount(0);
});

test("a row too long to search gets a hint that makes no claim", async ({ openCoach }) => {
  const page = await openCoach("#red=20&blue=20&moves=20.22.21&speed=1000");
  await button(page, "Hint").click();
  await hear(page, /a shorter way may exist/);
  await button(page, "Finish from here").click();
  await seePosition(page, goalOf(20, 20));
  await hear(page, /^This is one way/);
});

test("moves that wasted time are marked, and lead back", async ({ openCoach }) => {
  const page = await openCoach("#red=2&blue=2&moves=2.3.2.4.5.3.1.2.4.3");
  await button(page, "Review my moves").click();
  await hear(page, /in 10 moves\. 1 move wasted time, adding 2/);
  await button(page, "Move 2: a red slid from square 3 to 2, adding 2 moves").click();
  assert.deepEqual([await positionOf(page), await outlined(page)], ["R.RBB", [2]]);
});

test("a pasted list is replayed and judged, and the person's game is kept", async ({
  openCoach,
}) => {
  const page = await openCoach("#red=2&blue=2&rules=strict&moves=4&speed=100");
  for (const [moves, position, verdict] of [
    ["s1 s2 s1 s", "BB.RR", /in 8 moves\. That is the fewest possible/],
    ["2, 4, 5", "RBRB.", /not finished.* 5 moves are left/],
    ["2.4.3.1", ".BRRB", /^Move 3 lost the game/],
    ["2.4.2.5", "RBR.B", /^Move 3, from square 2, cannot be played\. Blue only moves left/],
    ["SJJ", "RBR.B", /^Move 3 cannot be played\..*no counter can hop forwards/],
  ]) {
    await enter(page, MOVES, moves);
    await hear(page, verdict);
    await seePosition(page, position);
  }
  for (const [moves, problem] of [
    ["", /nothing was entered/],
    ["<b>x</b>", /“<” is not a move/],
    ["hello", /“e” is not a move/],
    ["1", /Move 1, from square 1, cannot be played\. Red cannot hop over red/],
  ]) {
    await enter(page, MOVES, moves);
    await seeText(page, "#moves-problem", problem);
    await hear(page, "Your move.");
    await seePosition(page, "RBR.B");
  }
  await button(page, "My turn").click();
  await seePosition(page, "RRB.B");
});

test("a long search can be cancelled", async ({ openSite }) => {
  const page = await openSite("#red=12&blue=12&moves=11");
  await button(page, "Hint").click();
  await button(page, "Cancel").click();
  await hear(page, "Your move.");
  await eventually(() => page.workers().length, 0);
});

test("the coach keeps what is hidden", async ({ openCoach, openSite }) => {
  const silent = await openSite("#rules=strict&moves=3.2.1&hide=hints");
  await frames(silent, 10);
  assert.doesNotMatch(
    await textOf(silent, ".board"),
    anyOf("board.hint", "coach.panel", ["coach.fatal", "lost the game"]),
  );

  const page = await openCoach("#moves=3.4&hide=minimum,solution");
  await button(page, "Review my moves").click();
  await hear(page, "The game is not finished, and can still be won.");
  await expect(button(page, english("coach.finish"))).toHaveCount(0);
  await enter(page, MOVES, "~15");
  await seeText(page, "#moves-problem", /“~” is not a move/);
});
