import assert from "node:assert/strict";
import {
  button,
  enter,
  eventually,
  everythingSaid,
  play,
  reopen,
  seeText,
} from "../support/actions.js";
import { addFiles, barsOn, file, savedText, textsOf, winLevels } from "../support/classroom.js";
import { scanned } from "../support/qr.js";
import { site } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const LINK = `${site}#view=levels&sizes=1&until=prediction&boards=R..B&pupil`;
const TABLET = { viewport: { width: 600, height: 900 }, hasTouch: true, reducedMotion: "reduce" };
const WEEK = 7 * 24 * 3_600_000;

/** From the first level to the QR code, which it returns. */
async function work(tablet, { name, prediction, guess }) {
  await winLevels(tablet, [1]);
  await button(tablet, "Next").click();
  await enter(tablet, "Prediction, 2 a side", prediction);
  if (guess) await enter(tablet, "Fewest moves, 10 a side", guess);
  await button(tablet, "Next").click();
  await expect(tablet.getByLabel("Your name")).toHaveValue("");
  await tablet.getByLabel("Your name").fill(name);
  return scanned(tablet);
}

test("two classes, a week apart, share two tablets and a teacher's phone and laptop", async ({
  open,
}) => {
  const [one, other] = await Promise.all([open(LINK, TABLET), open(LINK, TABLET)]);
  const phone = await open(`${site}#view=class`, { isFresh: true });
  const laptop = await open(`${site}#view=class`, { isFresh: true });
  const scan = (link) => reopen(phone, link);

  const [firstSam, secondSam] = await Promise.all(
    [one, other].map((tablet) => work(tablet, { name: "Sam", prediction: "6" })),
  );
  for (const link of [firstSam, secondSam, firstSam]) await scan(link);
  await seeText(phone, ".outcome", "1 was here already.");
  await expect(phone).toHaveURL(/#view=class$/);
  const staleFile = file("Sam.csv", await savedText(one));
  await button(one, "Next").click();
  await play(one, [0, 1, 3, 2, 1]);
  await button(one, "Predict, done").click();
  await enter(one, "Prediction, 2 a side", "8");
  await button(one, "Next").click();
  await one.locator(".qr-code").waitFor();
  await scan(await scanned(one));
  await button(other, "Next pupil").click();
  await work(other, { name: "", prediction: "6", guess: "100" });
  await addFiles(laptop, [file("results.csv", await savedText(other))]);
  await addFiles(laptop, [file("class.csv", await savedText(phone)), staleFile]);
  const firstClass = [
    "3 pupils took 3",
    "2 pupils predicted 6",
    "1 pupil predicted 8",
    "1 pupil typed 100 without playing it",
  ];
  await eventually(() => barsOn(laptop), firstClass);
  await seeText(laptop, ".extras", "1 pupil solved R..B:strict");
  await button(laptop, "1 earlier").click();
  await seeText(laptop, ".superseded td:nth-of-type(3)", "6");

  for (const page of [one, other, phone, laptop]) await page.clock.setFixedTime(Date.now() + WEEK);
  await laptop.reload();
  await seeText(laptop, "h2", /^\D*3\D*$/);
  assert.deepEqual(await barsOn(laptop), []);
  const links = await Promise.all(
    [one, other].map(async (tablet) => {
      await reopen(tablet, LINK);
      assert.doesNotMatch(await everythingSaid(tablet), /Sam/);
      await button(tablet, "Start afresh").click();
      return work(tablet, { name: "", prediction: "9" });
    }),
  );
  await scan(links[0]);
  await button(phone, "Start a new class").click();
  await scan(links[1]);
  const secondClass = ["2 pupils took 3", "2 pupils predicted 9"];
  await eventually(() => barsOn(phone), secondClass);

  await phone.locator("#language select").selectOption("de");
  await addFiles(laptop, [file("class.csv", await savedText(phone, "Als CSV speichern"))]);
  await seeText(laptop, ".waiting", /^2 new hand-ins are from another lesson/);
  await button(laptop, "Start a new class").click();
  await eventually(() => barsOn(laptop), secondClass);
  await button(laptop, "Reveal the answer").click();
  await expect(laptop.getByText("✓").first()).toBeVisible();
  await button(laptop, "Other classes").click();
  await laptop.getByRole("button", { name: /^3 pupils/ }).click();
  await eventually(() => barsOn(laptop), firstClass);
  await expect(laptop.getByText("✓")).toHaveCount(0);
  assert.deepEqual(await textsOf(laptop, "tbody bdi"), ["Pupil 1", "Pupil 2", "Pupil 3"]);
});
