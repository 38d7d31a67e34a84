import { controlsWords } from "../../words/generated/controls.js";
import type { Host } from "../shell/figure.js";
import { button } from "./button.js";

export type Projected = Host<
  { projector: boolean; pupil?: boolean },
  { type: "projector"; on: boolean }
>;

/** The size of text, as parts of the screen's height and width at most, and in pixels at least. */
const OF_HEIGHT = 1 / 27;
const OF_WIDTH = 1 / 24;
const SMALLEST = 14;

const STEP = 0.96;
const MUCH_SHORTER = 0.85;

/** Projector mode: the whole screen, with text as large as will fit. It watches the size of `.figure`. */
export class Projector {
  readonly #growth = new ResizeObserver(() => requestAnimationFrame(() => this.#refit()));
  #size = 0;
  /** The figure's height in ems, when the text was last sized. */
  #figureEms = 0;
  /** What the text was last sized for. */
  #fitted = "";

  constructor(private readonly host: Projected) {
    // Escape leaves full screen without the page hearing the key, and full screen may come too late.
    host.element.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement || !this.on) this.set(false);
    });
  }

  get on(): boolean {
    return this.host.state.projector && !this.host.state.pupil;
  }

  /** Where full screen is refused, the element still fills the window. */
  set(on: boolean): void {
    const { element } = this.host;
    this.host.act({ type: "projector", on });
    if (on) element.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === element) document.exitFullscreen();
  }

  button(): unknown {
    const words = controlsWords(this.host);
    const toggle = () => this.set(!this.on);
    return this.on
      ? button(words.leaveProjector, toggle, { icon: "close", bare: true })
      : button(words.projector, toggle);
  }

  /** Starts again from the largest text whenever `showing` changes. */
  fit(showing: string): void {
    const fitted = this.on ? [showing, innerWidth, innerHeight].join() : "";
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    this.#growth.disconnect();
    if (!this.on) {
      this.#card.style.removeProperty("--swap-size");
      return;
    }
    for (const part of [this.#card, this.#figure]) this.#growth.observe(part);
    this.#shrinkFrom(Infinity);
  }

  stop(): void {
    this.#growth.disconnect();
    this.#fitted = "";
  }

  get #card(): HTMLElement {
    return this.host.root.querySelector(".card") as HTMLElement;
  }

  get #figure(): HTMLElement {
    return this.#card.querySelector(".figure") as HTMLElement;
  }

  /** Small changes only ever shrink the text, so a figure that redraws to fit cannot set it swinging. */
  #refit(): void {
    const ems = this.#figure.offsetHeight / this.#size;
    if (this.on) this.#shrinkFrom(ems < MUCH_SHORTER * this.#figureEms ? Infinity : this.#size);
  }

  #shrinkFrom(size: number): void {
    this.#size = Math.max(SMALLEST, Math.min(size, OF_HEIGHT * innerHeight, OF_WIDTH * innerWidth));
    for (;;) {
      this.#card.style.setProperty("--swap-size", `${this.#size}px`);
      if (this.#card.offsetHeight <= innerHeight || this.#size === SMALLEST) break;
      this.#size = Math.max(SMALLEST, this.#size * STEP);
    }
    this.#figureEms = this.#figure.offsetHeight / this.#size;
  }
}
