import { announce, Failure } from "../run.js";
import { findOnPath, installFromDebian, isRoot } from "./system.js";

export const FIREFOX = ["firefox-esr", "firefox"];

/** Debian's packages, each with the names that its program goes by. */
const PROGRAMS = {
  "firefox-esr": FIREFOX,
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["xvfb-run"],
  xauth: ["xauth"],
};

export async function installOtherBrowsers() {
  const missing = Object.entries(PROGRAMS)
    .filter(([, names]) => findOnPath(names).length === 0)
    .map(([name]) => name);
  if (missing.length === 0) return;
  if (!isRoot) {
    const command = `sudo apt-get install ${missing.join(" ")}`;
    throw new Failure(`These tests need Firefox and WebKitGTK. On Debian, run \`${command}\`.`);
  }
  announce("Installing Firefox and WebKit");
  await installFromDebian(missing);
}
