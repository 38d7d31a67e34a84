// The WebAssembly modules. Each is the crate `crate/wasm-NAME`.

/**
 * @typedef {object} Build One run of Cargo.
 * @property {string[]} modules
 * @property {string} level Rust's `opt-level`.
 * @property {string[]} rustFlags
 * @property {string[]} optimiserFlags For Binaryen's `wasm-opt`.
 */

// A browser optimises a function between calls, so the hot ones must stay functions.
const FOR_SPEED = ["-O3", "--one-caller-inline-max-function-size=0"];

/** @type {Build[]} */
export const BUILDS = [
  { modules: ["core", "chains"], level: '"z"', rustFlags: [], optimiserFlags: ["-Oz"] },
  { modules: ["search", "army"], level: "3", rustFlags: [], optimiserFlags: FOR_SPEED },
  {
    modules: ["numbers"],
    level: "3",
    rustFlags: ["-Ctarget-feature=+simd128"],
    optimiserFlags: [...FOR_SPEED, "--enable-simd"],
  },
];

export const MODULES = BUILDS.flatMap((build) => build.modules);

/** @param {string[]} modules */
export const cargoPackages = (modules) => modules.map((name) => `--package=swap-wasm-${name}`);
