// Makes the modules small and fast for a finished build. A draft does without.

import { announce, runPackage, together } from "../run.js";
import { write } from "./files.js";
import { refresh } from "./freshness.js";
import { BUILDS } from "./modules.js";
import { GENERATED } from "./wasm.js";

export const OPTIMISED = ".cache/optimised";

// What rustc turns on for this target. More would shut out browsers that can run the rest.
const FEATURES = [
  "--enable-bulk-memory",
  "--enable-bulk-memory-opt",
  "--enable-multivalue",
  "--enable-mutable-globals",
  "--enable-nontrapping-float-to-int",
  "--enable-reference-types",
  "--enable-sign-ext",
];
const STRIP = ["--strip-producers", "--strip-target-features"];

/**
 * @param {string} name
 * @param {string[]} flags
 */
function optimise(name, flags) {
  const compiled = `${GENERATED}/${name}.wasm`;
  const optimised = `${OPTIMISED}/${name}.wasm`;
  const inputs = [compiled, "scripts/bundle/modules.js", "scripts/bundle/optimising.js"];
  return refresh({ name: `optimised-${name}`, inputs, outputs: [optimised] }, async () => {
    announce(`Optimising the ${name} module`);
    // Binaryen does not make the folder.
    write(OPTIMISED, { [`${name}.wasm`]: "" });
    const args = [...flags, ...FEATURES, ...STRIP, compiled, "-o", optimised];
    await runPackage("binaryen/bin/wasm-opt", args);
  });
}

export function optimiseModules() {
  const all = BUILDS.flatMap(({ modules, optimiserFlags }) =>
    modules.map((name) => optimise(name, optimiserFlags)),
  );
  return together(...all);
}
