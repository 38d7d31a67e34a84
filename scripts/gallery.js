// Redraws the pictures in docs/embedding.md, each from the line of HTML beside it.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { read } from "./bundle/files.js";
import { build } from "./bundle/index.js";
import { main, root } from "./run.js";
import { filesIn, serve } from "./serve.js";
import { findChromium } from "./setup/chromium.js";

await main(async () => {
  await build();
  const { server, url } = await serve(filesIn("dist/site"));
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 320, height: 800 } });
  for (const [, file = "", line] of read("docs/embedding.md").matchAll(
    /src="(gallery.*?)".*`(.*)`/g,
  )) {
    await page.goto(`${url}embed.html`);
    await page.setContent(
      `<!doctype html><div style="display: flow-root; font-size: 24px">${line}</div>`,
    );
    await page.evaluate(() => Reflect.get(document.querySelector("[figure]") ?? {}, "ready"));
    await page.locator("body > div").screenshot({ path: join(root, "docs", file) });
  }
  await browser.close();
  server.close();
});
