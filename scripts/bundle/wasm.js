import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, cargoHome, cargoMetadata, root, run, runPackage } from "../run.js";
import { WASM_TARGET } from "../setup/rust.js";

const GENERATED = join(root, "www/engine/generated");
// A browser optimises a function between calls, so the hot ones must stay functions.
const FOR_SPEED = ["-O3", "--one-caller-inline-max-function-size=0"];
const MODULES = [
  {
    name: "small",
    profile: "small",
    // The low memory is the far end of the stack.
    optimise: ["--low-memory-unused", "-Oz", "--converge"],
    bind: ["--shrink"],
  },
  { name: "large", profile: "release", optimise: FOR_SPEED },
  { name: "army", profile: "release", optimise: ["-O3"] },
  {
    name: "digits",
    profile: "simd",
    optimise: [...FOR_SPEED, "--enable-simd"],
    rustFlags: ["-Ctarget-feature=+simd128"],
  },
];
// What rustc turns on for this target. More would shut out browsers that can run the rest.
const FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);
// Panic messages name source files, which would publish the builder's home folder.
const RUST_FLAGS = [`--remap-path-prefix=${cargoHome}=cargo`];

/** Compiles the modules, and writes each with its bindings into www/engine/generated. */
export function buildWasm() {
  const target = cargoMetadata("--no-deps").target_directory;
  for (const { name, profile, optimise, rustFlags = [], bind = [] } of MODULES) {
    announce(`Compiling the ${name} WebAssembly module`);
    const options = ["--locked", "--target", WASM_TARGET, "--profile", profile];
    const flags = JSON.stringify([...RUST_FLAGS, ...rustFlags]);
    options.push("--config", `target.${WASM_TARGET}.rustflags=${flags}`);
    run("cargo", ["build", "--package", `swap-wasm-${name}`, ...options]);

    const compiled = join(target, WASM_TARGET, profile, `swap_wasm_${name}.wasm`);
    const stamp = join(GENERATED, `${name}.stamp`);
    const inputs = createHash("sha256")
      .update(readFileSync(compiled))
      .update(readFileSync(new URL(import.meta.url)))
      .digest("hex");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) continue;

    const bindgen = ["--package=swap-bindgen", "--example=bindgen"];
    run("cargo", ["run", "--locked", ...bindgen, "--", compiled, GENERATED, name, ...bind]);
    const bound = join(GENERATED, `${name}_bg.wasm`);
    const output = join(GENERATED, `${name}.wasm`);
    runPackage("binaryen/bin/wasm-opt", [
      ...optimise,
      ...FEATURES,
      "--strip-producers",
      "--strip-target-features",
      bound,
      "-o",
      output,
    ]);
    for (const unused of [bound, `${bound}.d.ts`]) rmSync(unused);
    writeFileSync(stamp, inputs);
  }
}
