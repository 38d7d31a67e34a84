import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { announce, Failure, outputOf, runPackage } from "../run.js";
import { findOnPath, installFromDebian, isRoot } from "./system.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The path of a Chromium that is already here, if any. */
export function findChromium() {
  const named = process.env.CHROMIUM;
  if (named && !existsSync(named)) throw new Failure(`CHROMIUM is ${named}, which does not exist.`);
  // Ubuntu's `chromium-browser` can be a stub that only asks for a snap to be installed.
  const working = findOnPath(NAMES).find((path) => outputOf(path, ["--version"]));
  return named || working || [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export function installChromium() {
  const installers = [() => runPackage("playwright-core/cli.js", ["install", "chromium"])];
  if (isRoot) {
    installers.unshift(() => installFromDebian(["chromium", "fonts-liberation"]));
  }
  for (const install of installers) {
    if (findChromium()) return;
    announce("Installing Chromium");
    try {
      install();
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
    }
  }
  if (findChromium()) return;
  throw new Failure(
    "The tests need Chromium, and it could not be installed.\n" +
      "On Debian run `sudo apt-get install chromium`. Elsewhere install Google Chrome, or set\n" +
      "CHROMIUM to the path of a Chromium browser.",
  );
}
