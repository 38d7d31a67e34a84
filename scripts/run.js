import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

// A shell opened before rustup was installed does not have it on its path yet.
process.env.PATH += delimiter + join(cargoHome, "bin");

/** A failure whose message says it all, so no stack is printed. */
export class Failure extends Error {}

/** @param {string} text */
export function announce(text) {
  console.error(`> ${text}`);
}

/**
 * Runs a command from the project's root. Its output goes to standard error unless `output` says
 * otherwise, because `npm pack` prints its own result on standard output.
 * @param {string} command
 * @param {string[]} args
 * @param {{output?: "inherit", env?: Record<string, string>}} [options]
 */
export function run(command, args, { output, env } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", output ?? process.stderr, "inherit"],
  });
  if (status !== 0) {
    throw new Failure(`Failed: ${command} ${args.join(" ")}\n${error?.message ?? ""}`.trim());
  }
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args) {
  const { status, stdout } = spawnSync(command, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return status === 0 ? stdout : undefined;
}

/** @param {string[]} options */
export function cargoMetadata(...options) {
  const json = outputOf("cargo", ["metadata", "--format-version=1", ...options]);
  if (json === undefined) throw new Failure(`Failed: cargo metadata ${options.join(" ")}`);
  return JSON.parse(json);
}

/**
 * Runs a package's script with this Node, which needs no shell on any system.
 * @param {string} script Its path in node_modules.
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join("node_modules", script), ...args]);
}

/** @param {() => Promise<unknown>} command */
export async function main(command) {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    process.exit(1);
  }
}
