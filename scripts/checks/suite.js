import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../run.js";

/** @param {string[]} folders In tests/. */
export function runTests(folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, "tests", folder))
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join("tests", folder, name)),
  );
  run(process.execPath, ["--test", "--test-reporter=spec", ...files], { output: "inherit" });
}
