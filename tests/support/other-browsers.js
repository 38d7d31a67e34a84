// Firefox and WebKit behind the same four calls: visit, evaluate, click and close.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { FIREFOX } from "../../scripts/setup/other-browsers.js";
import { findOnPath } from "../../scripts/setup/system.js";
import { eventually } from "./actions.js";

export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findOnPath(FIREFOX)[0],
    defaultViewport: { width: 1100, height: 800 },
    // Puppeteer loosens this, and people's own browsers do not.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  const page = await browser.newPage();
  return {
    visit: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const args = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  try {
    await eventually(async () => (await send("GET", "/status")).ready, true);
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const press = [
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return {
    visit: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      send("POST", `${session}/actions`, {
        actions: [
          { type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] },
        ],
      }),
    close: () => send("DELETE", session).finally(stop),
  };
}
