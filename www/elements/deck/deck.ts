import { html, type TemplateResult } from "lit-html";
import chainStyles from "../../drawings/chains.css";
import { clamp } from "../../drawings/clamp.js";
import { authoringWords } from "../../words/generated/authoring.js";
import { presenterWords } from "../../words/generated/presenter.js";
import { showStep } from "../authoring/script.js";
import { button } from "../controls/button.js";
import presenterStyles from "../controls/presenter.css";
import { Presenter } from "../controls/presenter.js";
import projectorStyles from "../controls/projector.css";
import type { Projected } from "../controls/projector.js";
import type { SwapElement } from "../types.js";
import styles from "./deck.css";
import { Fitting } from "./fitting.js";
import proseStyles from "./prose.css";
import { copyOf, type Slide, slidesIn } from "./slides.js";

/** A story as slides, with the lesson's clicker keys. Its owner keeps the place, which counts from 0. */
export class Deck {
  readonly styles = [presenterStyles, projectorStyles, chainStyles, proseStyles, styles];
  slides: Slide[] = [];
  readonly #presenter: Presenter;
  readonly #fitting = new Fitting();
  /** For each of the story's figures, the one on the stage. They all stay there, as one may follow another. */
  #copies = new Map<Element | undefined, HTMLElement>();
  #place = 0;
  /** The slide that the figures were last set for. */
  #staged?: Slide;
  readonly #setsMade = new Map<Element | undefined, number>();

  constructor(
    private readonly host: Projected,
    private readonly go: (place: number) => void,
  ) {
    this.#presenter = new Presenter(host, {
      next: () => this.#turnTo(this.#place + 1),
      back: () => this.#turnTo(this.#place - 1),
      nextStage: () => this.#turnTo(this.#sectionStarts.find((start) => start > this.#place)),
      backStage: () => this.#turnTo(this.#sectionStarts.findLast((start) => start < this.#place)),
      meanings: () => ({ next: authoringWords(host).next, shift: presenterWords(host).bySection }),
    });
  }

  read(story: Element): void {
    this.slides = slidesIn(story);
    const figures = new Set(this.slides.flatMap(({ figure }) => figure ?? []));
    this.#copies = new Map([...figures].map((figure) => [figure, copyOf(figure)]));
  }

  get figures(): HTMLElement[] {
    return [...this.#copies.values()];
  }

  /** The element that draws the figure on the stage. */
  get drawn(): SwapElement | undefined {
    return this.#figure?.querySelector<SwapElement>("[figure]") ?? undefined;
  }

  get sentence(): string {
    return this.slides[this.#place]?.words[0]?.textContent ?? "";
  }

  /** The first slide with that `data-step`, or else the end. */
  startOf(step: number): number {
    const place = this.slides.findIndex((slide) => slide.step >= step);
    return place < 0 ? this.slides.length : place;
  }

  /** `choice` goes between Back and Next, and `more` after them. */
  render(place: number, choice?: unknown, more?: unknown): TemplateResult {
    const words = authoringWords(this.host);
    const last = this.slides.length - 1;
    const here = clamp(place, 0, last);
    this.#place = here;
    this.#setStage();
    const count = html`<span class="muted">${words.stepOf({ step: here + 1, steps: last + 1 })}</span>`;
    return html`<div class="deck projected" tabindex="-1"><div class="figure">${this.figures}</div>
      <div class="sentence" aria-live="polite">${this.slides[here]?.words}</div>
      <div class="turning"><div class="bar">
        ${button(words.back, () => this.#turnTo(here - 1), { icon: "back", bare: true, enabled: here > 0 })} ${choice ?? count}
        ${button(words.next, () => this.#turnTo(here + 1), { class: "primary", enabled: here < last })}</div>
        <div class="bar">${more} ${this.#presenter.buttons()}</div></div>
      ${this.#presenter.overlay()}</div>`;
  }

  rendered(): void {
    this.#presenter.update("");
    this.#fitting.fit(this.host.root.querySelector(".deck > .figure") as HTMLElement, this.#figure);
  }

  stop(): void {
    this.#presenter.stop();
    this.#fitting.stop();
  }

  get #figure(): HTMLElement | undefined {
    return this.#copies.get(this.slides[this.#place]?.figure);
  }

  get #sectionStarts(): number[] {
    return [...this.slides.keys()].filter(
      (place) => this.slides[place]?.section !== this.slides[place - 1]?.section,
    );
  }

  #turnTo(place = -1): void {
    if (this.slides[place]) this.go(place);
  }

  #setStage(): void {
    const slide = this.slides[this.#place];
    const { figures } = this;
    if (slide === this.#staged) return;
    this.#staged = slide;
    const place = figures.indexOf(this.#figure as HTMLElement);
    for (const [other, figure] of figures.entries()) {
      figure.hidden = other !== place;
      // The one before may be this one's leader, and the one after is about to be needed.
      if (Math.abs(other - place) <= 1)
        for (const part of figure.querySelectorAll("[loading]")) part.removeAttribute("loading");
    }
    if (slide) this.#set(slide);
  }

  /** A figure is left as the lecturer has it, until the story sets it again. */
  #set({ figure, sets }: Slide): void {
    if (sets.length === (this.#setsMade.get(figure) ?? 0)) return;
    this.#setsMade.set(figure, sets.length);
    const all = this.slides.findLast((slide) => slide.figure === figure)?.sets ?? [];
    for (const element of this.#figure?.querySelectorAll("[figure]:not([for])") ?? [])
      showStep(element, [{}, ...all], sets.length + 1);
  }
}
