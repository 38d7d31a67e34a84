import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { announce, Failure, report, runPackage, works } from "../run.js";
import { findOnPath, installFromDebian, isRoot } from "./system.js";

// The headless shell opens a page in a third of the time that the whole browser takes.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome-stable",
  "google-chrome",
];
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
  const working = findOnPath(NAMES).find((path) => works(path, ["--version"]));
  return named || working || [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export async function installChromium() {
  const installers = [() => runPackage("@playwright/test/cli.js", ["install", "chromium"])];
  if (isRoot) {
    installers.unshift(() => installFromDebian(["chromium-headless-shell", "fonts-liberation"]));
  }
  for (const install of installers) {
    if (findChromium()) return;
    announce("Installing Chromium");
    try {
      await install();
    } catch (error) {
      report(error);
    }
  }
  if (findChromium()) return;
  throw new Failure(
    "The tests need Chromium, and it could not be installed.\n" +
      "On Debian run `sudo apt-get install chromium-headless-shell`. Elsewhere install Google Chrome, or set\n" +
      "CHROMIUM to the path of a Chromium browser.",
  );
}
