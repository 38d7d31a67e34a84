import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cargoMetadata, root } from "../../scripts/run.js";
import { emptyFolder } from "../support/servers.js";
import { test, WIDER } from "../support/test.js";

const SOURCES = {
  "a path": ["--path", "crate/cli"],
  "a git URL": ["--git", pathToFileURL(root).href],
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`the command installs from ${name}`, source.includes("--git") ? WIDER : {}, () => {
    const folder = emptyFolder();
    // These only save time, by sharing what the tests have compiled.
    const quickly = ["--debug", "--target-dir", cargoMetadata("--no-deps").target_directory];
    const options = ["--quiet", "--locked", "--root", folder, ...quickly];
    execFileSync("cargo", ["install", ...source, ...options], { cwd: root });
    const printed = execFileSync(join(folder, "bin/swapping-counters"), ["--terms=10"]);
    assert.equal(String(printed), "8108\n");
  });
}
