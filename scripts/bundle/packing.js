// Makes the modules small and fast for a finished build. A draft does without.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { announce, root, runPackage, together } from "../run.js";
import { write } from "./files.js";
import { refresh } from "./freshness.js";
import { GENERATED } from "./wasm.js";

export const PACKED = ".cache/packed";

// A browser optimises a function between calls, so the hot ones must stay functions.
const FOR_SPEED = ["-O3", "--one-caller-inline-max-function-size=0"];
// The low memory is the far end of the stack.
const FOR_SIZE = ["--low-memory-unused", "-Oz", "--converge"];
const OPTIONS = {
  plain: FOR_SIZE,
  small: FOR_SIZE,
  chains: FOR_SIZE,
  large: FOR_SPEED,
  army: ["-O3"],
  digits: [...FOR_SPEED, "--enable-simd"],
  equations: [...FOR_SPEED, "--enable-simd"],
};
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
const STRIP = ["--strip-producers", "--strip-target-features"];

/** @param {[string, string[]]} module */
function pack([name, options]) {
  const file = `${name}.wasm`;
  const [plain, packed] = [`${GENERATED}/${file}`, `${PACKED}/${file}`];
  const inputs = [plain, "scripts/bundle/packing.js", "package-lock.json"];
  return refresh({ name: `packed-${name}`, inputs, outputs: [packed] }, async () => {
    announce(`Optimising the ${name} module`);
    write(PACKED, { [file]: "" });
    const args = [...options, ...FEATURES, ...STRIP, plain, "-o", packed];
    await runPackage("binaryen/bin/wasm-opt", args);
    const bytes = readFileSync(join(root, packed));
    // Nearly every reader downloads these two, so it is worth seconds of Zopfli to save 5%.
    const gzipped = /plain|chains/.test(name)
      ? await gzipAsync(bytes, {})
      : gzipSync(bytes, { level: 9 });
    write(PACKED, { [file]: gzipped });
  });
}

/** Writes each module into `PACKED`, optimised and gzipped. */
export const packModules = () => together(...Object.entries(OPTIONS).map(pack));
