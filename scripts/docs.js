// Writes each element's table of attributes into its page, from www/elements/list.yaml.

import { write } from "./bundle/files.js";
import { main } from "./run.js";
import { installPackages } from "./setup/packages.js";

await main(async () => {
  await installPackages();
  const { pagesWithTables } = await import("./bundle/elements.js");
  write(".", pagesWithTables());
});
