// Runs one tier of checks, by its name in `TIERS`. docs/architecture.md says what each is for.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build, buildPackage, compile } from "./bundle/index.js";
import { announce, Failure, main, root, run, runPackage, together } from "./run.js";
import { installOtherBrowsers } from "./setup/other-browsers.js";
import { installRustCheckers } from "./setup/rust.js";

const CARGO = ["--quiet", "--locked", "--workspace"];

/** Each release of Clippy has new lints, which must not fail a newcomer's tests or a deployment. */
const CLIPPY = process.env.STRICT_LINTS ? ["--deny", "warnings"] : ["--cap-lints", "warn"];

async function lint() {
  await installRustCheckers();
  announce("rustfmt, clippy, Biome and tsc");
  await together(
    run("cargo", ["fmt", "--all", "--check"]),
    run("cargo", ["clippy", ...CARGO, "--all-targets", "--", ...CLIPPY]),
    runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]),
    runPackage("typescript/bin/tsc", ["--strict"]),
  );
}

function testWithNoBrowser() {
  announce("Testing the crates, the API, the states and the tools");
  const files = ["tests/api", "tests/state", "tests/tools"].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join(folder, name)),
  );
  return together(
    run("cargo", ["test", ...CARGO], { output: "held" }),
    run(process.execPath, ["--test", "--test-reporter=spec", ...files], { output: "held" }),
  );
}

/** @param {string[]} projects In playwright.config.js. */
async function testInPlaywright(...projects) {
  await build();
  await (await import("./setup/chromium.js")).installChromium();
  announce(`Testing with Playwright: ${projects.join(", ")}`);
  const args = ["test", ...projects.map((project) => `--project=${project}`)];
  await runPackage("@playwright/test/cli.js", args, { output: "inherit" });
}

async function check() {
  await compile();
  await together(lint(), buildPackage());
  await testWithNoBrowser();
}

async function elsewhere() {
  await installOtherBrowsers();
  await testInPlaywright("sweeps", "firefox", "webkit", "installs");
}

/** @type {Record<string, () => Promise<void>>} */
const TIERS = {
  check,
  async test() {
    await check();
    await testInPlaywright("chromium");
  },
  elsewhere,
  async wider() {
    process.env.WIDER = "1";
    await check();
    await testInPlaywright("chromium");
    await elsewhere();
  },
};

await main(async () => {
  const [, , name = "test"] = process.argv;
  const tier = TIERS[name];
  if (!tier)
    throw new Failure(`There is no tier “${name}”. To run one test, see docs/architecture.md.`);
  await tier();
  announce("All passed");
});
