import { text } from "./text.js";

export type Theme = "light" | "dark";

export function readTheme(value: string): Theme {
  const theme = value.trim().toLowerCase();
  if (theme === "light" || theme === "dark") return theme;
  throw new Error(text.unknownTheme(value));
}

/**
 * Light text means a dark page. `probe` inherits the host's text colour, which shell.css has
 * mixed in sRGB so that it comes back as three fractions however the page wrote it.
 */
export function themeAround(probe: Element): Theme {
  const [red = 0, green = 0, blue = 0] = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  return 0.3 * +red + 0.6 * +green + 0.1 * +blue > 0.58 ? "dark" : "light";
}
