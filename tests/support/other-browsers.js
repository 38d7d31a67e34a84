// Playwright drives only its own builds of Firefox and WebKit. These are the system's, behind a few
// of a Playwright page's calls.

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
    protocolTimeout: 600_000,
    // Puppeteer loosens this, and people's own browsers do not.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (code, given) => page.evaluate(code, given),
    setViewportSize: (size) => page.setViewport(size),
    mouse: page.mouse,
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
  const args = [
    "--auto-servernum",
    "--server-args=-screen 0 1600x1200x24",
    "WebKitWebDriver",
    "--host=127.0.0.1",
    `--port=${port}`,
  ];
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
  const capabilities = { alwaysMatch: { timeouts: { script: 600_000 } } };
  let session;
  try {
    await eventually(async () => (await send("GET", "/status")).ready, true);
    session = `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const press = [
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate(code, given) {
      const script = typeof code === "string" ? `return ${code}` : `return (${code})(arguments[0])`;
      return send("POST", `${session}/execute/sync`, { script, args: [given] });
    },
    setViewportSize: (size) => send("POST", `${session}/window/rect`, size),
    mouse: {
      click: (x, y) =>
        send("POST", `${session}/actions`, {
          actions: [
            { type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] },
          ],
        }),
    },
    close: () => send("DELETE", session).finally(stop),
  };
}
