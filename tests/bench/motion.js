// A finger on the figures that have the most to draw, with a quarter of the processor.

import { filesIn, serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/launch.js";
import { figure, verdict } from "./report.js";

const MOST_MILLISECONDS = 33;
const MOVES = 180;
const DRAGS = {
  "a slider that drives nothing to draw, as the peer": [
    '<swap-pell id="figure" figure="check"></swap-pell>',
    'of="upto" min="1" max="70"',
  ],
  "the triangle, from n = 1 to 70": [
    '<swap-pell id="figure" figure="triangle" n="1"></swap-pell>',
    'of="n" min="1" max="70"',
  ],
  "the hyperbola": [
    '<swap-pell id="figure" figure="hyperbola" progress="0"></swap-pell>',
    'of="progress" step="0.01"',
  ],
};

/** Runs in the page. */
function recordFrames() {
  window.frameTimes = [];
  const record = (time) => window.frameTimes.push(time) && requestAnimationFrame(record);
  requestAnimationFrame(record);
}

async function framesOfDrag(browser, url, [drawn, input]) {
  const page = await browser.newPage({ viewport: { width: 390, height: 700 }, hasTouch: true });
  await page.goto(`${url}embed.html`);
  await page.setContent(`${drawn}<swap-input for="figure" ${input} as="slider"></swap-input>`);
  await page.locator("#figure").evaluate((element) => element.ready);
  const { x, y, width, height } = await page.locator(".track").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, part) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: x + 1 + part * width, y: y + height / 2 }],
    });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await touch("touchStart", 0);
  await page.evaluate(recordFrames);
  for (let move = 1; move <= MOVES; move++) await touch("touchMove", move / MOVES);
  const times = await page.evaluate(() => window.frameTimes);
  const slider = page.locator("swap-input");
  if ((await slider.getAttribute("aria-valuenow")) !== (await slider.getAttribute("aria-valuemax")))
    throw new Error("The drag did not reach the end.");
  await page.close();
  return times.slice(1).map((time, frame) => time - times[frame]);
}

export async function measureMotion() {
  const { server, url } = await serve(filesIn("dist/site"));
  const browser = await launchChromium();
  console.log(`\nFrames under ${MOST_MILLISECONDS} ms during a drag, on a throttled phone`);
  for (const [name, drag] of Object.entries(DRAGS)) {
    const frames = await framesOfDrag(browser, url, drag);
    const share = (100 * frames.filter((time) => time < MOST_MILLISECONDS).length) / frames.length;
    console.log(
      `  ${name}: ${figure(share)}% of ${frames.length}; at least 95%: ${verdict(share >= 95)}`,
    );
  }
  await browser.close();
  server.close();
}
