import type { Theme } from "../../state/appearance.js";
import { observeLang } from "./lang.js";

/**
 * Light text means a dark page. `probe` inherits the host's text colour, which shell.css has
 * mixed in sRGB so that it comes back as three fractions however the page wrote it.
 */
function themeAround(probe: Element): Theme {
  const [red = 0, green = 0, blue = 0] = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  return 0.3 * +red + 0.6 * +green + 0.1 * +blue > 0.58 ? "dark" : "light";
}

/** An element's room, its page's theme and language, and whether it is in sight. */
export class Surroundings {
  size = { width: 0, font: 16 };
  theme: Theme = "light";
  visible?: boolean;
  readonly #root: ShadowRoot;
  readonly #listener: { changed(): void; seen(): void };
  readonly #resizes = new ResizeObserver(() => this.measure());
  readonly #langs = new MutationObserver(() => this.#listener.changed());
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#see(entries.at(-1)?.isIntersecting ?? false);
  });

  constructor(root: ShadowRoot, listener: { changed(): void; seen(): void }) {
    this.#root = root;
    this.#listener = listener;
  }

  /** It leaves the measuring to the observer, which lays the page out once for all its figures. */
  watch(): void {
    this.#resizes.observe(this.#part(".frame"));
    this.#sightings.observe(this.#root.host);
    observeLang(this.#langs, this.#root.host);
  }

  stop(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#langs.disconnect();
    this.#see(false);
  }

  /** A tab in the background tells its observers nothing. */
  guess(): void {
    if (this.#isInline) return void this.measure();
    const { top, bottom, width } = this.#root.host.getBoundingClientRect();
    this.measure();
    this.visible ??= width > 0 && bottom >= 0 && top <= innerHeight;
  }

  measure(): void {
    const frame = this.#part(".frame");
    const font = Number.parseFloat(getComputedStyle(frame).fontSize) || this.size.font;
    const width = (!this.#isInline && frame.clientWidth) || this.size.width;
    const theme = themeAround(this.#part(".probe"));
    if (width === this.size.width && font === this.size.font && theme === this.theme) return;
    this.size = { width, font };
    this.theme = theme;
    // Drawing from within the observer could resize what it observes, which is an error.
    requestAnimationFrame(() => this.#listener.changed());
  }

  /** A post may have hundreds, and each measure of one would lay the page out again. */
  get #isInline(): boolean {
    return this.#root.host.matches("[figure=inline i]");
  }

  #part(selector: string): Element {
    return this.#root.querySelector(selector) as Element;
  }

  #see(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    this.#listener.seen();
  }
}
