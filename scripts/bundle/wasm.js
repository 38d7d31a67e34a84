// From Rust to the modules and bindings in www/engine/generated.

import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { announce, cargoHome, cargoMetadata, root, run, together } from "../run.js";
import { WASM_TARGET } from "../setup/rust.js";
import { write } from "./files.js";
import { refresh } from "./freshness.js";
import { BUILDS, cargoPackages, MODULES } from "./modules.js";

export const GENERATED = "www/engine/generated";

const BINDGEN = ["--quiet", "--locked", "--package=swap-bindgen", "--example=bindgen"];

/**
 * Panic messages name source files, which would publish the builder's home folder. The flag goes in
 * a file because, if Cargo saw it, builds with different flags would overwrite each other.
 */
function hideHome() {
  write(".cache", { rustflags: `--remap-path-prefix=${cargoHome}=cargo` });
  return `@${join(root, ".cache/rustflags")}`;
}

/**
 * @param {string[]} modules
 * @param {string[]} profile Cargo's options for it.
 * @param {string[]} rustFlags
 */
function compile(modules, profile, rustFlags) {
  // Cargo ignores every configured flag once either variable is set, so theirs join ours.
  const { RUSTFLAGS, CARGO_ENCODED_RUSTFLAGS } = process.env;
  const theirs = CARGO_ENCODED_RUSTFLAGS?.split("\x1f") ?? RUSTFLAGS?.split(/\s+/) ?? [];
  const env = { RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  const all = JSON.stringify([...theirs.filter(Boolean), hideHome(), ...rustFlags]);
  const options = [
    ...cargoPackages(modules),
    ...profile,
    `--config=target.${WASM_TARGET}.rustflags=${all}`,
  ];
  announce(`Compiling WebAssembly: ${modules.join(", ")}`);
  return run("cargo", ["build", "--locked", "--target", WASM_TARGET, ...options], {
    env,
  });
}

/**
 * @param {string} name
 * @param {string} folder Where Cargo has put it.
 */
function bind(name, folder) {
  const compiled = join(folder, `swap_wasm_${name}.wasm`);
  const stem = join(root, GENERATED, name);
  const inputs = [compiled, "crate/bindgen", "scripts/bundle/wasm.js"];
  const outputs = ["js", "d.ts", "wasm"].map((ending) => `${stem}.${ending}`);
  return refresh({ name: `bound-${name}`, inputs, outputs }, async () => {
    announce(`Writing the ${name} module's bindings`);
    await run("cargo", ["run", ...BINDGEN, "--", compiled, GENERATED, name]);
    renameSync(`${stem}_bg.wasm`, `${stem}.wasm`);
    rmSync(`${stem}_bg.wasm.d.ts`);
  });
}

/** Rust has the one list of rule sets, and TypeScript gets its type from there. */
async function writeRuleNames() {
  const stem = join(root, GENERATED, "search");
  const search = await import(`${pathToFileURL(`${stem}.js`)}?${Date.now()}`);
  await search.default({ module_or_path: readFileSync(`${stem}.wasm`) });
  /** @type {string[]} */
  const names = search.ruleNames().map(JSON.stringify);
  write(GENERATED, {
    "rules.ts": `export type Rules = ${names.join(" | ")};\nexport const RULES: readonly Rules[] = [${names}];\n`,
  });
}

async function compileFinished() {
  for (const { modules, level, rustFlags } of BUILDS)
    await compile(modules, ["--release", `--config=profile.release.opt-level=${level}`], rustFlags);
}

/** A draft's modules are barely optimised, and compile in a third of the time. */
export async function buildWasm({ isDraft = false } = {}) {
  const target = cargoMetadata("--no-deps").target_directory;
  const compiling = isDraft ? compile(MODULES, [], []) : compileFinished();
  await together(compiling, run("cargo", ["build", ...BINDGEN]));
  const folder = join(target, WASM_TARGET, isDraft ? "debug" : "release");
  await together(...MODULES.map((name) => bind(name, folder)));
  await writeRuleNames();
}
