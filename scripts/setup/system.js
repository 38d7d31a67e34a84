import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "../run.js";

export const isRoot = process.getuid?.() === 0;

/** @param {string[]} names In order of preference. */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(existsSync);
}

/** @param {string[]} packages */
export async function installFromDebian(packages) {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await run("apt-get", ["update", "-qq"], { env });
  await run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
}
