import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/setup/chromium.js";

export const launchOptions = (flags = []) => ({
  executablePath: findChromium(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    // With no graphics card it is emulated, which is far slower than drawing without one.
    "--disable-gpu",
    ...flags,
  ],
});

export const launchChromium = (flags) => chromium.launch(launchOptions(flags));
