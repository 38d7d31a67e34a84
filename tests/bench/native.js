// Peers that are programs. Each is undefined if it cannot be built here.

import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { cargoMetadata, outputOf, root, works } from "../../scripts/run.js";
import { sha256 } from "../support/data.js";

const target = cargoMetadata("--no-deps").target_directory;

/** The most memory that a process has held, in MB, from the text of its status on Linux. */
export const peakIn = (status) => (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6;

const summing =
  (program, ...args) =>
  (numbers, runs) => {
    const { stdout, stderr } = spawnSync(program, [...args, numbers, runs].flat(), {
      maxBuffer: 2 ** 27,
    });
    const times = [...String(stderr).matchAll(/^ms (.*)/gm)].map((line) => Number(line[1]));
    return { times, hash: sha256(stdout), peak: peakIn(String(stderr)) };
  };

export function buildGmp(name = "gmp") {
  mkdirSync(target, { recursive: true });
  const program = join(target, `${name}-peer`);
  const built = works("cc", ["-O2", `tests/bench/peers/${name}.c`, "-lgmp", "-o", program]);
  return built ? summing(program) : undefined;
}

/** Without its C part, Python's decimal is no peer. */
export const findDecimal = (name = "decimal_sum") =>
  works("python3", ["-c", "import _decimal"])
    ? summing("python3", join(root, `tests/bench/peers/${name}.py`))
    : undefined;

/** Runs the command line, and gives its milliseconds and what it printed. */
export function buildCommand() {
  outputOf("cargo", ["build", "--locked", "--release", "--package=swapping-counters"]);
  return (...args) => {
    const start = performance.now();
    const { stdout } = spawnSync(join(target, "release/swapping-counters"), args);
    return [performance.now() - start, String(stdout)];
  };
}
