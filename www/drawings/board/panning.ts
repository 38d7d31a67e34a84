import { render } from "lit-html";
import { startToShow } from "../clamp.js";
import { drawOverview } from "./miniature.js";

/** Squares kept in view on each side of the focus: a hop, and one more. */
const MARGIN = 3.5;

/** A row too long for its space scrolls, above an overview that can be dragged. */
export class Panning {
  readonly #scroller: HTMLElement;
  readonly #overview: HTMLElement;
  #position = "";
  #followed = "";

  constructor(stage: HTMLElement) {
    const scroller = stage.querySelector(".scroller") as HTMLElement;
    const overview = Object.assign(document.createElement("div"), { className: "overview" });
    overview.setAttribute("aria-hidden", "true");
    stage.append(overview);
    this.#scroller = scroller;
    this.#overview = overview;
    scroller.addEventListener("scroll", () => this.#drawOverview());
    const pan = (event: PointerEvent) => {
      if (event.buttons !== 1) return;
      const { left, width } = overview.getBoundingClientRect();
      const middle = ((event.clientX - left) / width) * scroller.scrollWidth;
      scroller.scrollLeft = middle - scroller.clientWidth / 2;
    };
    overview.addEventListener("pointerdown", pan);
    overview.addEventListener("pointermove", pan);
  }

  /** Scrolls only when play or the space has changed, so a person can look along the row. */
  follow(position: string, focus: number): void {
    const { scrollWidth, clientWidth, scrollLeft } = this.#scroller;
    const followed = [focus, scrollWidth, clientWidth].join();
    this.#position = position;
    if (followed !== this.#followed && scrollWidth > clientWidth) {
      const square = scrollWidth / position.length;
      const middle = (focus + 0.5) * square;
      this.#scroller.scrollLeft = startToShow(middle, scrollLeft, clientWidth, MARGIN * square);
    }
    this.#followed = followed;
    this.#drawOverview();
  }

  forget(): void {
    this.#followed = "";
  }

  #drawOverview(): void {
    const { scrollWidth, clientWidth, scrollLeft } = this.#scroller;
    const start = scrollLeft / scrollWidth;
    const share = clientWidth / scrollWidth;
    render(share < 1 ? drawOverview(this.#position, start, share) : null, this.#overview);
  }
}
