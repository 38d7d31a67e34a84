import { existsSync } from "node:fs";
import { announce, Failure, outputOf, run } from "../run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function installWasmTarget() {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries === undefined) {
    throw new Failure("Rust was not found. Install it from https://rustup.rs and try again.");
  }
  if (existsSync(libraries.trim())) return;
  announce("Installing Rust's WebAssembly target");
  run("rustup", ["target", "add", WASM_TARGET]);
}

export function installRustCheckers() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (outputOf("cargo", [command, "--version"])) continue;
    announce(`Installing ${component}`);
    run("rustup", ["component", "add", component]);
  }
}
