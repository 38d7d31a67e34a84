import { rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "../run.js";
import { read, write } from "./files.js";
import { modules } from "./scripts.js";

const ENTRIES = { index: "www/engine/api.ts", elements: "www/elements/index.ts" };
const PUBLIC_TYPES = ["engine/api", "engine/types", "elements/index", "elements/types"];

/** @param {string} notices */
export async function buildPackage(notices) {
  write("dist/package", { ...(await modules(ENTRIES)), "licences.txt": notices });
  runPackage("typescript/bin/tsc", ["--project", "tsconfig.package.json"]);
  for (const name of PUBLIC_TYPES) {
    write("dist/package/types", { [`${name}.d.ts`]: read(`dist/declarations/${name}.d.ts`) });
  }
  rmSync(join(root, "dist/declarations"), { recursive: true });
}
