import { build } from "./bundle/index.js";
import { checkImports } from "./checks/imports.js";
import { runTests } from "./checks/suite.js";
import { announce, main, run, runPackage } from "./run.js";
import { installRustCheckers } from "./setup/rust.js";

await main(async () => {
  await build();
  installRustCheckers();
  (await import("./setup/chromium.js")).installChromium();

  announce("rustfmt and clippy");
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
  announce("Biome, tsc and the direction of imports");
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  runPackage("typescript/bin/tsc", ["--strict"]);
  checkImports();

  announce("Rust tests");
  run("cargo", ["test", "--locked", "--workspace"], { output: "inherit" });
  announce("API and browser tests");
  runTests(["tools", "api", "browser"]);
  // Packing builds again, so it cannot run beside tests that read the build.
  runTests(["package"]);
});
