import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/run.js";
import { emptyFolder } from "../support/servers.js";

test("git keeps line ends as they are, even where it is set to change them", () => {
  const cwd = emptyFolder();
  const git = (...args) =>
    execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd, stdio: "pipe" });
  cpSync(join(root, ".gitattributes"), join(cwd, ".gitattributes"));
  writeFileSync(join(cwd, "a.ts"), "one\ntwo\n");
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=out/");
  assert.equal(readFileSync(join(cwd, "out/a.ts"), "utf8"), "one\ntwo\n");
});

test("when Cargo cannot read the project, the build gives Cargo's own words", () => {
  const cwd = emptyFolder();
  for (const path of ["scripts", "package.json"])
    cpSync(join(root, path), join(cwd, path), { recursive: true });
  writeFileSync(join(cwd, "package-lock.json"), '{"packages": {}}');
  writeFileSync(join(cwd, "Cargo.toml"), '[package]\nname = "a"\nedition = "2999"\n');
  const { status, stderr } = spawnSync(process.execPath, ["scripts/build.js"], {
    cwd,
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /edition.*Failed: cargo metadata/s);
});
