import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import { projectWith, USE_ON_A_SERVER } from "../support/project.js";

test("the last commit installs from a git URL, building itself", () => {
  const project = projectWith(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
  assert.equal(project.evaluate(USE_ON_A_SERVER), "8108 15 undefined");
});
