// Serves a draft as soon as there is one, and the finished site once that is built.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { remove, write } from "./bundle/files.js";
import { compile, isSiteBuilt } from "./bundle/index.js";
import { announce, main, root, run } from "./run.js";

const DRAFT = ".cache/draft";

await main(async () => {
  // Once the modules have been optimised, it is quicker to bring those up to date.
  await compile({ isDraft: !existsSync(join(root, "dist/site")) });
  let isFinished = isSiteBuilt();
  if (!isFinished) {
    announce("Bundling a draft of the site");
    const { siteFiles } = await import("./bundle/site.js");
    remove(DRAFT);
    write(DRAFT, await siteFiles({ isDraft: true }));
  }

  const { filesIn, gzipped, serveAndSayWhere } = await import("./serve.js");
  const draft = filesIn(DRAFT);
  // A page that was opened as a draft still asks for the draft's parts.
  const finished = filesIn("dist/site", draft);
  await serveAndSayWhere(gzipped((...asked) => (isFinished ? finished : draft)(...asked)));

  // In a process of its own, so that this one is free to answer.
  await run(process.execPath, ["scripts/build.js"]);
  isFinished = true;
  announce("dist/site is ready to publish, and is what the address now serves");
});
