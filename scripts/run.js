import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

// A shell opened before rustup was installed does not have it on its path yet.
process.env.PATH += delimiter + join(cargoHome, "bin");

// A script that another has started counts its time from the first one's start.
process.env.STARTED_AT ??= String(performance.timeOrigin);

/** A failure whose message says it all, so no stack is printed. */
export class Failure extends Error {}

/**
 * Says what is being done, and how long the whole command has run.
 * @param {string} step
 */
export function announce(step) {
  const seconds = Math.floor((Date.now() - Number(process.env.STARTED_AT)) / 1000);
  console.error(`[${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}] ${step}`);
}

/**
 * Runs a command from the project's root. Its output goes to standard error unless `output` says
 * otherwise, because `npm pack` prints its own result on standard output. Output that is "held" is
 * printed at the end, so that two commands at once do not mix their lines.
 * @typedef {{output?: "inherit" | "held", env?: Record<string, string | undefined>}} Options
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export async function run(command, args, { output, env } = {}) {
  const child = spawn(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", output === "held" ? "pipe" : (output ?? process.stderr), "inherit"],
  });
  const held = child.stdout && text(child.stdout);
  const [status, cause] = await once(child, "exit").catch((error) => [1, error.message]);
  if (held) console.log(await held);
  if (status !== 0)
    throw new Failure(`Failed: ${command} ${args.join(" ")}\n${cause ?? ""}`.trim());
}

/**
 * Runs a package's script with this Node, which needs no shell on any system.
 * @param {string} script Its path in node_modules.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function runPackage(script, args, options) {
  return run(process.execPath, [join("node_modules", script), ...args], options);
}

/**
 * Waits for all the work even if some fails, so that nothing is left running.
 * @param {Promise<unknown>[]} work
 */
export async function together(...work) {
  await Promise.allSettled(work);
  await Promise.all(work);
}

/**
 * What a command prints. If it fails, the failure has the command's own words.
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  if (status === 0) return stdout;
  throw new Failure(`${error?.message ?? stderr.trim()}\n\nFailed: ${command} ${args.join(" ")}`);
}

/**
 * Whether a command is there and succeeds.
 * @param {string} command
 * @param {string[]} args
 */
export const works = (command, args) => spawnSync(command, args, { cwd: root }).status === 0;

/** @param {string[]} options */
export function cargoMetadata(...options) {
  return JSON.parse(outputOf("cargo", ["metadata", "--format-version=1", ...options]));
}

/** @param {unknown} error */
export function report(error) {
  console.error(error instanceof Failure ? `\n${error.message}` : error);
}

/** @param {() => Promise<unknown>} command */
export async function main(command) {
  try {
    await command();
  } catch (error) {
    report(error);
    process.exit(1);
  }
}
