// These build the last commit from nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cargoHome, root } from "../../scripts/run.js";
import { projectWith, USE_ON_A_SERVER } from "../support/project.js";
import { emptyFolder } from "../support/servers.js";
import { test, WIDER } from "../support/test.js";

test("the package installs from a git URL, building itself", WIDER, () => {
  const project = projectWith(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
  assert.equal(project.evaluate(USE_ON_A_SERVER), "8108 15 undefined");
});

test("a build with RUSTFLAGS has those, and still has SIMD and no home folder", WIDER, () => {
  const cwd = emptyFolder();
  const env = { ...process.env, RUSTFLAGS: "-Ctarget-feature=+extended-const" };
  execFileSync("git", ["clone", "--quiet", root, cwd]);
  execFileSync("npm", ["run", "build"], { cwd, env, stdio: "pipe" });
  const module = readFileSync(join(cwd, "www/engine/generated/digits.wasm"), "latin1");
  assert.deepEqual(
    ["extended-const", "simd128", "cargo/registry", cargoHome].map((part) => module.includes(part)),
    [true, true, true, false],
  );
});
