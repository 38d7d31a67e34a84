import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { announce, root, run } from "../run.js";

/** @param {string} path */
function readJson(path) {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")) : {};
}

function lockIsInstalled() {
  /** @type {Record<string, {version: string, optional?: boolean}>} */
  const locked = readJson("package-lock.json").packages;
  return Object.entries(locked).every(
    ([folder, { version, optional }]) =>
      optional || readJson(join(folder, "package.json")).version === version,
  );
}

export async function installPackages() {
  if (lockIsInstalled()) return;
  announce("Installing packages");
  // With scripts, npm would run `prepare`, which is the build that is calling this.
  const args = [
    "ci",
    "--ignore-scripts",
    "--include=dev",
    "--no-audit",
    "--no-fund",
    "--no-dry-run",
  ];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) await run(process.execPath, [npm, ...args]);
  else await run("npm", args);
}
