import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "../run.js";

export const isRoot = process.getuid?.() === 0;

/** @param {string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter(existsSync);
}

/** @param {string[]} packages */
export function installFromDebian(packages) {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
}
