import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/setup/chromium.js";

export const launchChromium = (flags = []) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      ...flags,
    ],
  });
