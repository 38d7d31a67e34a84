import { build } from "./bundle/index.js";
import { announce, main, run } from "./run.js";

await main(async () => {
  await build();
  await (await import("./setup/chromium.js")).installChromium();
  announce("Measuring");
  await run(process.execPath, ["tests/bench/index.js", ...process.argv.slice(2)], {
    output: "inherit",
  });
});
