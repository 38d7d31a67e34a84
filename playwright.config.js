import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/launch.js";
import { isWider, sized } from "./tests/support/tier.js";

export default defineConfig({
  testDir: "tests",
  outputDir: ".cache/test-results",
  fullyParallel: true,
  // Each spends part of its time waiting.
  workers: "150%",
  forbidOnly: true,
  grepInvert: isWider ? undefined : /@wider/,
  reporter: "list",
  timeout: sized(120_000, 600_000),
  expect: { timeout: 30_000, toPass: { timeout: 30_000 } },
  build: { external: ["**/dist/**"] },
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: launchOptions(),
    // Only the tests of the site’s own worker want it to fetch every file.
    serviceWorkers: "block",
    reuseContext: !isWider,
  },
  projects: [
    { name: "chromium", testMatch: "browser/*.test.js" },
    {
      name: "sweeps",
      testMatch: "{sweeps,engines}/*.test.js",
      testIgnore: "engines/views.test.js",
    },
    { name: "firefox", testMatch: "engines/*.test.js", workers: 1 },
    { name: "webkit", testMatch: "engines/*.test.js", workers: 1 },
    // An install may have to compile.
    { name: "installs", testMatch: "installs/*.test.js", workers: 1, timeout: 900_000 },
  ],
});
