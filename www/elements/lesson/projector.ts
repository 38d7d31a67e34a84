import type { Host } from "../shell/figure.js";

/** The size of text, as parts of the screen's height and width at most, and in pixels at least. */
const [OF_HEIGHT, OF_WIDTH, SMALLEST] = [1 / 27, 1 / 24, 14];

/** Projector mode: the whole screen, with text as large as will fit. */
export class Projector {
  readonly #host: Host;
  readonly #growth = new ResizeObserver(() => requestAnimationFrame(() => this.#shrink()));
  #size = 0;
  /** What the text was last sized for. */
  #fitted = "";

  constructor(host: Host) {
    this.#host = host;
    // Escape leaves full screen without the page hearing the key.
    host.element.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.set(false);
    });
  }

  get on(): boolean {
    return this.#host.attribute("projector") !== null;
  }

  /** Where full screen is refused, the lesson still fills the window. */
  set(on: boolean): void {
    const { element } = this.#host;
    this.#host.reflect({ projector: on ? "" : null });
    this.#host.redraw();
    if (on) element.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === element) document.exitFullscreen();
  }

  /** Starts again from the largest text whenever `showing` changes. */
  fit(showing: string): void {
    const fitted = this.on ? [showing, innerWidth, innerHeight].join() : "";
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    this.#size = Math.max(SMALLEST, Math.min(OF_HEIGHT * innerHeight, OF_WIDTH * innerWidth));
    this.#growth.disconnect();
    if (this.on) this.#growth.observe(this.#card);
    else this.#card.style.removeProperty("--swap-size");
    this.#shrink();
  }

  stop(): void {
    this.#growth.disconnect();
    this.#fitted = "";
  }

  get #card(): HTMLElement {
    return this.#host.element.shadowRoot?.querySelector(".card") as HTMLElement;
  }

  #shrink(): void {
    while (this.on) {
      this.#card.style.setProperty("--swap-size", `${this.#size}px`);
      if (this.#card.offsetHeight <= innerHeight || this.#size <= SMALLEST) return;
      this.#size = Math.max(SMALLEST, this.#size * 0.96);
    }
  }
}
