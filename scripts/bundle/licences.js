// The notices that must travel with the code.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import license from "rollup-plugin-license";
import { cargoMetadata, outputOf, root } from "../run.js";
import { WASM_TARGET } from "../setup/rust.js";
import { read } from "./files.js";
import { cargoPackages, MODULES } from "./modules.js";

/** @type {Map<string, string>} The notice of each package that has been bundled, by its name. */
const packages = new Map();

/** It also stops a build that has a package under any other licence. */
export const notePackages = () =>
  license({
    cwd: resolve(root),
    thirdParty: {
      allow: {
        test: "(MIT OR ISC OR BSD-3-Clause OR Apache-2.0)",
        failOnUnlicensed: true,
        failOnViolation: true,
      },
      output(bundled) {
        for (const { name, license, licenseText } of bundled)
          packages.set(`${name}`, `${licenseText ?? license}`);
      },
    },
  });

/**
 * The notice of each outside crate in any module, which is MIT wherever there is a choice.
 * `cargo about` lists them too, but every fresh clone would spend minutes on compiling it.
 * @returns {[name: string, notice: string][]}
 */
function crates() {
  const shape = ["--edges=normal,no-proc-macro", "--prefix=none", "--color=never"];
  const args = ["tree", "--locked", "--target", WASM_TARGET, ...cargoPackages(MODULES), ...shape];
  const compiled = outputOf("cargo", args).split(/\r?\n/);
  /** @type {{name: string, version: string, license: string, manifest_path: string}[]} */
  const all = cargoMetadata("--locked", "--filter-platform", WASM_TARGET).packages;
  return all
    .filter(({ name, version }) => compiled.includes(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => {
      const folder = dirname(manifest_path);
      const file = readdirSync(folder).find((file) => /^LICEN[CS]E(-MIT)?(\.\w+)?$/.test(file));
      return [name, file ? readFileSync(join(folder, file), "utf8") : license];
    });
}

/** For whatever has been bundled since the last call. A notice that several share is given once. */
export function licences() {
  const own = ["Swapping Counters (or Apache-2.0, at your choice)", read("LICENSE-MIT")];
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const [name, notice = ""] of [own, ...[...packages].sort(), ...crates()])
    holders.set(notice.trim(), [...(holders.get(notice.trim()) ?? []), `${name}`]);
  packages.clear();
  return [...holders].map(([notice, names]) => `== ${names.join(", ")}\n\n${notice}\n`).join("\n");
}
