import assert from "node:assert/strict";
import { button, enter, openShare, seeText, shared } from "../support/actions.js";
import { scanned } from "../support/qr.js";
import { offlineFile } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const ADDRESS = "Address where the files will be hosted";
const HOSTED = "https://school.example/frogs/";

test("Share's QR code scans as its link, small and full screen, in a dark theme", async ({
  openSite,
}) => {
  const page = await openSite("#view=draw&board=RR./.BB&moves=2-3", { colorScheme: "dark" });
  await openShare(page);
  await button(page, "Link").click();
  await seeText(page, ".hosting p:first-child", /on localhost.*any web host/);
  await expect(page.locator(".qr-code")).toHaveCount(0);
  const link = await shared(page, "Link", HOSTED);
  assert.equal(await scanned(page.locator(".qr-code")), link);
  await button(page, "Full screen").click();
  assert.ok((await page.locator(".projected .qr-code").boundingBox()).height > 500);
  assert.equal(await scanned(page), link);
});

test("from a file the projector's code says why there is none, until it has an address", async ({
  open,
}) => {
  const page = await open(`${offlineFile}#view=lesson&stage=4&projector`);
  await page.getByRole("link", { name: "Pupil’s link to this stage" }).click();
  await seeText(page, ".hosting p:first-child", /opened from a file.*tablet/);
  await enter(page, ADDRESS, "http://localhost:8321/");
  await expect(page.locator(".qr-code")).toHaveCount(0);
  await enter(page, ADDRESS, HOSTED);
  assert.equal(await scanned(page), `${HOSTED}index.html#view=lesson&stage=4&pupil`);
  await page.keyboard.press("Escape");
  await expect(button(page, "Leave projector mode")).toBeVisible();
});

test("a link too long for a camera says so", async ({ openSite }) => {
  const page = await openSite(`#moves=${"3.4.".repeat(300)}3`);
  await openShare(page);
  await shared(page, "Link", HOSTED);
  await seeText(page, ".flawed", /has 1,2\d\d characters.*holds 1,000/);
});

test("the homework's code opens its own boards, and waits for an address that a home can reach", async ({
  openSite,
}) => {
  const page = await openSite("#view=worksheet&sheet=homework&sizes=2,3x4&rules=forward");
  await seeText(page, ".options", /no QR code yet/);
  await enter(page, "The site’s address", "http://127.0.0.1/");
  await seeText(page, "#address-problem", /this computer’s own/);
  await expect(page.locator(".qr-code")).toHaveCount(0);
  await enter(page, "The site’s address", HOSTED);
  assert.equal(
    await scanned(page.locator(".qr-code")),
    `${HOSTED}index.html#view=levels&sizes=2,3x4&pupil&rules=forward&pieces=counters`,
  );
});
