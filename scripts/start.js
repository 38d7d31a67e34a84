import { join } from "node:path";
import { build } from "./bundle/index.js";
import { main, root } from "./run.js";

await main(async () => {
  await build();
  const { serve } = await import("./serve.js");
  const { url } = await serve(join(root, "dist/site"), Number(process.env.PORT ?? 8321));
  console.log(`\nSwapping Counters is at ${url}\nPress Ctrl+C to stop.`);
});
