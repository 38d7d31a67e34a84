// A step of the build is skipped while its inputs and outputs are as it last left them.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "../run.js";
import { read, write } from "./files.js";

/** @typedef {{name: string, inputs: string[], outputs: string[]}} Step Paths of files or folders. */

const STAMPS = ".cache/stamps";

/**
 * By contents and not by time, so that a checkout or a save that changes nothing costs nothing.
 * @param {string} path
 * @returns {string}
 */
function fingerprint(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return "missing";
  const contents = found.isDirectory()
    ? readdirSync(path)
        .map((name) => `${name} ${fingerprint(join(path, name))}`)
        .join("\n")
    : readFileSync(path);
  return createHash("sha256").update(contents).digest("hex");
}

/** @param {string[]} paths */
const stampOf = (paths) => paths.map((path) => `${fingerprint(resolve(root, path))}\n`).join("");

/** @param {Step} step */
export function isFresh({ name, inputs, outputs }) {
  const stamp = `${STAMPS}/${name}`;
  return existsSync(join(root, stamp)) && read(stamp) === stampOf([...inputs, ...outputs]);
}

/**
 * @param {Step} step
 * @param {() => Promise<unknown>} make
 */
export async function refresh(step, make) {
  if (isFresh(step)) return;
  // Taken first, so that an edit made meanwhile is not thought to be in the outputs.
  const inputs = stampOf(step.inputs);
  await make();
  write(STAMPS, { [step.name]: inputs + stampOf(step.outputs) });
}
