import type { Theme } from "../../state/appearance.js";

/**
 * Light text means a dark page. `probe` inherits the host's text colour, which shell.css has
 * mixed in sRGB so that it comes back as three fractions however the page wrote it.
 */
function themeAround(probe: Element): Theme {
  const [red = 0, green = 0, blue = 0] = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  return 0.3 * +red + 0.6 * +green + 0.1 * +blue > 0.58 ? "dark" : "light";
}

/** An element's room, and its page's theme. */
export class Surroundings {
  size = { width: 0, font: 16 };
  theme: Theme = "light";
  readonly #resizes = new ResizeObserver(() => this.measure());

  constructor(
    private readonly root: ShadowRoot,
    private readonly changed: () => void,
  ) {}

  /** A post may have hundreds, and each measure of one's box would lay the page out again. */
  get isInline(): boolean {
    return this.root.host.matches("[figure=inline i]");
  }

  /** It leaves the measuring to the observer, which lays the page out once for all its figures. */
  connected(): void {
    this.#resizes.observe(this.#part(".frame"));
  }

  disconnected(): void {
    this.#resizes.disconnect();
  }

  measure(): void {
    const frame = this.#part(".frame");
    const font = Number.parseFloat(getComputedStyle(frame).fontSize) || this.size.font;
    const width = (!this.isInline && frame.clientWidth) || this.size.width;
    const theme = themeAround(this.#part(".probe"));
    if (width === this.size.width && font === this.size.font && theme === this.theme) return;
    this.size = { width, font };
    this.theme = theme;
    // Drawing from within the observer could resize what it observes, which is an error.
    requestAnimationFrame(this.changed);
  }

  #part(selector: string): Element {
    return this.root.querySelector(selector) as Element;
  }
}
