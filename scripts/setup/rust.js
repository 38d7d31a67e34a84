import { existsSync } from "node:fs";
import { announce, Failure, outputOf, run, works } from "../run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export async function installWasmTarget() {
  if (!works("rustup", ["--version"]) && !works("rustc", ["--version"])) {
    throw new Failure("Rust was not found. Install it from https://rustup.rs and try again.");
  }
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (existsSync(libraries.trim())) return;
  announce("Installing Rust's WebAssembly target");
  await run("rustup", ["target", "add", WASM_TARGET]);
}

export async function installRustCheckers() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (works("cargo", [command, "--version"])) continue;
    announce(`Installing ${component}`);
    await run("rustup", ["component", "add", component]);
  }
}
