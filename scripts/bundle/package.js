import { runPackage } from "../run.js";
import { read, remove, write } from "./files.js";
import { frameworkFiles } from "./frameworks.js";
import { licences } from "./licences.js";
import { modules } from "./scripts.js";

const ENTRIES = { index: "www/engine/api.ts", elements: "www/elements/index.ts" };
const PUBLIC_TYPES = [
  "engine/api",
  "engine/types",
  "engine/generated/rules",
  "elements/index",
  "elements/types",
  "elements/generated/list",
  "state/history",
];

export async function writePackage() {
  const [code] = await Promise.all([
    modules(ENTRIES),
    runPackage("typescript/bin/tsc", ["--project", "tsconfig.package.json"]),
  ]);
  remove("dist/package");
  write("dist/package", { ...code, ...frameworkFiles(), "licences.txt": licences() });
  for (const name of PUBLIC_TYPES) {
    write("dist/package/types", { [`${name}.d.ts`]: read(`.cache/declarations/${name}.d.ts`) });
  }
}
