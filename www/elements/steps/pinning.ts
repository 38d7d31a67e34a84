// Keeps a figure in view while its steps scroll past it.

/** The most of the screen's height that a figure above its steps may take. */
const TALLEST = 0.58;
/** A step is taken this far below the figure, so that the next comes before it has gone under. */
const READING_ROOM = 0.33;
const USUAL_SIZE = 16;
const SMALLEST_SIZE = 10;

function backgroundOf(element: Element | null): string {
  if (!element) return "Canvas";
  const { backgroundColor } = getComputedStyle(element);
  return backgroundColor === "rgba(0, 0, 0, 0)"
    ? backgroundOf(element.parentElement)
    : backgroundColor;
}

export class Pin {
  /** The figure, or whatever holds it beside the steps. */
  readonly #pinned: HTMLElement;
  readonly #ownStyle: string;
  #size = USUAL_SIZE;

  constructor(
    readonly figure: HTMLElement,
    private readonly steps: HTMLElement,
  ) {
    let pinned = figure;
    while (pinned.parentElement && !pinned.parentElement.contains(steps))
      pinned = pinned.parentElement;
    this.#pinned = pinned;
    this.#ownStyle = pinned.style.cssText;
  }

  /** Call on each scroll. It gives the height on the screen at which a step is being read. */
  follow(): number {
    const { style } = this.#pinned;
    const own = this.#pinned.getBoundingClientRect();
    const steps = this.steps.getBoundingClientRect();
    const isAbove = own.left < steps.right - 1 && own.right > steps.left + 1;
    if (style.position !== "sticky")
      Object.assign(style, {
        position: "sticky",
        zIndex: 1,
        alignSelf: "start",
        backgroundColor: backgroundOf(this.#pinned),
      });
    if (isAbove && own.height > TALLEST * innerHeight + 1 && this.#size > SMALLEST_SIZE) {
      this.#size = Math.max(SMALLEST_SIZE, this.#size - 1);
      style.setProperty("--swap-size", `${this.#size}px`);
    }
    // It leaves with the last step, and not with whatever follows in the post.
    style.top = `${Math.min(0, steps.bottom - own.height)}px`;
    return isAbove ? own.height + READING_ROOM * innerHeight : innerHeight / 2;
  }

  release(): void {
    this.#pinned.style.cssText = this.#ownStyle;
  }
}
