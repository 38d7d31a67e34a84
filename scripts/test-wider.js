// The checks that need more than a contributor can be expected to have, or take minutes.

import { build } from "./bundle/index.js";
import { runTests } from "./checks/suite.js";
import { main } from "./run.js";
import { installOtherBrowsers } from "./setup/other-browsers.js";

await main(async () => {
  await build();
  installOtherBrowsers();
  runTests(["wider"]);
});
