import { runPackage } from "../run.js";
import { write } from "./files.js";
import { modules } from "./scripts.js";

export async function buildPackage() {
  write(
    "dist/package",
    await modules({ index: "www/engine/api.ts", elements: "www/elements/index.ts" }),
  );
  runPackage("typescript/bin/tsc", ["--project", "tsconfig.package.json"]);
}
