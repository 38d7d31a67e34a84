import { announce, together } from "../run.js";
import { installPackages } from "../setup/packages.js";
import { installWasmTarget } from "../setup/rust.js";
import { SITE_ADDRESS } from "./address.js";
import { isFresh, refresh } from "./freshness.js";
import { buildWasm } from "./wasm.js";

// The bundlers are imported late, because the packages that they need may not be installed yet.

const inputs = [
  "www",
  "scripts/bundle",
  "package.json",
  "package-lock.json",
  "Cargo.lock",
  "LICENSE-MIT",
];
const SITE = {
  name: `site${encodeURIComponent(SITE_ADDRESS)}`,
  inputs: [...inputs, "index.html"],
  outputs: ["dist/site", "dist/swapping-counters.html"],
};
const PACKAGE = {
  name: "package",
  inputs: [...inputs, "tsconfig.json", "tsconfig.package.json"],
  outputs: ["dist/package"],
};

/** Makes modules of the words and of the list of elements. */
export async function compileTexts() {
  (await import("./words/index.js")).compileWords();
  (await import("./elements.js")).compileList();
}

/** Installs what is missing, and compiles the Rust and the texts. The rest here needs this first. */
export async function compile({ isDraft = false } = {}) {
  await installWasmTarget();
  await together(installPackages(), buildWasm({ isDraft }));
  await compileTexts();
}

export const isSiteBuilt = () => isFresh(SITE);

export const buildSite = () =>
  refresh(SITE, async () => {
    await (await import("./optimising.js")).optimiseModules();
    announce("Bundling the site and the offline file");
    await (await import("./site.js")).writeSite();
  });

export const buildPackage = () =>
  refresh(PACKAGE, async () => {
    await (await import("./optimising.js")).optimiseModules();
    announce("Bundling the package");
    await (await import("./package.js")).writePackage();
  });

/** Brings everything in dist/ up to date. */
export async function build() {
  await compile();
  await buildSite();
  await buildPackage();
}
