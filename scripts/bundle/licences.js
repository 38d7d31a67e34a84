import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cargoMetadata, outputOf, root } from "../run.js";
import { WASM_TARGET } from "../setup/rust.js";
import { cargoPackages, MODULES } from "./modules.js";

const BUNDLED_PACKAGES = [
  "lit-html",
  "d3-array",
  "fflate",
  "gifenc",
  "idb-keyval",
  "lean-qr",
  "papaparse",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
  "write-excel-file",
];

/** @returns {[name: string, folder: string, licence: string][]} The outside crates in any module. */
function compiledCrates() {
  const modules = cargoPackages(MODULES);
  const shape = ["--edges=normal,no-proc-macro", "--prefix=none", "--color=never"];
  const tree = outputOf("cargo", [
    "tree",
    "--locked",
    ...modules,
    "--target",
    WASM_TARGET,
    ...shape,
  ]);
  /** @type {{name: string, version: string, source?: string, license: string, manifest_path: string}[]} */
  const crates = cargoMetadata("--locked", "--filter-platform", WASM_TARGET).packages;
  const lines = tree.split(/\r?\n/);
  return crates
    .filter(({ name, version, source }) => source && lines.includes(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => [name, dirname(manifest_path), license]);
}

/** The notices that must travel with the code, using MIT wherever there is a choice. */
export function licences() {
  const folders = [
    ["Swapping Counters (or Apache-2.0, at your choice)", root],
    ...BUNDLED_PACKAGES.map((name) => [name, join(root, "node_modules", name)]),
    ...compiledCrates(),
  ];
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const [name = "", folder = "", declared] of folders) {
    const file = readdirSync(folder).find((file) => /^LICEN[CS]E(-MIT)?(\.\w+)?$/.test(file));
    const notice = file ? readFileSync(join(folder, file), "utf8").trim() : declared;
    if (!notice) throw new Error(`${name} ships with the site, and has no licence.`);
    holders.set(notice, [...(holders.get(notice) ?? []), name]);
  }
  return [...holders].map(([notice, names]) => `== ${names.join(", ")}\n\n${notice}\n`).join("\n");
}
