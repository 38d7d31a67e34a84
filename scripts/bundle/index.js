import { rmSync } from "node:fs";
import { join } from "node:path";
import { announce, root } from "../run.js";
import { installPackages } from "../setup/packages.js";
import { installWasmTarget } from "../setup/rust.js";
import { licences } from "./licences.js";
import { buildWasm } from "./wasm.js";

/** Installs what is missing, then writes everything in dist/. */
export async function build() {
  installWasmTarget();
  installPackages();
  buildWasm();
  announce("Bundling");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const notices = licences();
  // These import packages, which may only just have been installed.
  await (await import("./site.js")).buildSite(notices);
  await (await import("./package.js")).buildPackage(notices);
}
