import { render } from "lit-html";
import type { Host } from "../shell/figure.js";

const GAME = ["moves", "at"];

/** Keeps every figure that has been shown, and the class's game on the latest as the lesson's own. */
export class FigureHolder {
  readonly #host: Host;
  readonly #figures = new Map<string, HTMLElement>();
  readonly #moves = new MutationObserver(() => this.#own && this.#reflect());
  #shown?: HTMLElement;
  #isLinked = false;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Has the next figure take up the game in the attributes. */
  takeUpGame(): void {
    this.#isLinked = true;
  }

  /** A figure that comes back to the same `place` is as it was left. */
  render(place: string, contents: unknown): HTMLElement {
    const figure =
      this.#figures.get(place) ??
      Object.assign(document.createElement("div"), { className: "figure" });
    this.#figures.set(place, figure);
    render(contents, figure);
    const arrives = figure !== this.#shown;
    this.#shown = figure;
    if (this.#isLinked) this.#handOver();
    else if (arrives) this.#reflect();
    this.#isLinked = false;
    this.#moves.observe(figure, { subtree: true, attributeFilter: GAME });
    return figure;
  }

  get #own(): Element | null | undefined {
    return this.#shown?.querySelector(".own");
  }

  #handOver(): void {
    for (const name of GAME) {
      const value = this.#host.attribute(name);
      if (value === null) this.#own?.removeAttribute(name);
      else this.#own?.setAttribute(name, value);
    }
  }

  /** Show me is part of a reveal, which is never in a link. */
  #reflect(): void {
    const own = this.#own;
    const moves = own?.getAttribute("moves") ?? null;
    const at = moves && !own?.hasAttribute("solution") ? (own?.getAttribute("at") ?? null) : null;
    this.#host.reflect({ moves, at });
  }
}
