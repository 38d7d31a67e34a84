// The largest class that is allowed, beside an ordinary one.

import { execFileSync } from "node:child_process";
import { addFiles, file } from "../support/classroom.js";
import { launchChromium } from "../support/launch.js";
import { site } from "../support/servers.js";
import { median, report } from "./report.js";

/** No two pupils give the same number or formula, which makes the most bars and groups. */
function fileOf(pupil, sizes) {
  const header = `Frogs,Toads,Prediction,Fewest moves,Formula: n(n+2)+${pupil},Name`;
  const line = (_, more) => [more + 1, more + 1, pupil, 1000 + pupil, "", `Pupil ${pupil}`];
  return file(`${pupil}.csv`, [header, ...Array.from({ length: sizes }, line)].join("\n"));
}

async function megabytesOfPage(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const kilobytesOf = ({ id }) => Number(execFileSync("ps", ["-o", "rss=", "-p", `${id}`]));
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(kilobytesOf)) / 1000;
}

async function taken(pupils, sizes) {
  const runs = [];
  while (runs.length < 3) {
    const browser = await launchChromium();
    const page = await browser.newPage();
    await page.goto(`${site}#view=class`);
    await page.locator(".drop").waitFor();
    const files = Array.from({ length: pupils }, (_, pupil) => fileOf(pupil, sizes));
    const start = performance.now();
    await addFiles(page, files);
    await page.locator(".formulas").waitFor();
    const seconds = (performance.now() - start) / 1000;
    runs.push({ seconds, megabytes: await megabytesOfPage(browser) });
    await browser.close();
  }
  return {
    seconds: median(runs.map(({ seconds }) => seconds)),
    megabytes: median(runs.map(({ megabytes }) => megabytes)),
  };
}

export async function measureClass() {
  const largest = await taken(500, 100);
  const usual = await taken(30, 6);
  const beside = (figure) => [
    ["500 hand-ins of 100 sizes", largest[figure]],
    ["30 hand-ins of 6 sizes", usual[figure]],
  ];
  report("A class, from its files to its charts and formulas", "s", ...beside("seconds"), 20);
  report("The page's memory by then", "MB", ...beside("megabytes"), 4);
}
