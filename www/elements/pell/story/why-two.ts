import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { pellWords } from "../../../words/generated/pell.js";
import { whyTwoWords } from "../../../words/generated/whyTwo.js";
import { Deck } from "../../deck/deck.js";
import { SaveButton } from "../../save/button.js";
import type { PellHost } from "../plot.js";
import { type PellAction, STORY, USUAL_UPTO } from "../state.js";
import { stepButtons } from "./step-buttons.js";

/** These have all of the story's terms, and so share the one that is chosen. */
const PLOTS = `[terms="${STORY.terms}"]`;

/** The first story's own slides, from the triangle to the check. */
export class WhyTwo {
  readonly styles;
  readonly #deck: Deck;
  readonly #saver: SaveButton;
  #markup = "";
  /** The attributes that the figures were last given. */
  #given = "";

  constructor(private readonly host: PellHost) {
    this.#deck = new Deck(host, (place) => this.#go(place));
    this.styles = this.#deck.styles;
    this.#saver = new SaveButton(host, async () => {
      const { inside } = await import("../../save/saver.js");
      return () => inside(host, this.#deck.drawn, this.#deck.sentence);
    });
  }

  get ready(): unknown {
    this.#read();
    return Promise.resolve().then(() => this.#deck.drawn?.ready);
  }

  values(): Record<string, string> {
    return this.#deck.drawn?.values ?? {};
  }

  stop(): void {
    this.#deck.stop();
  }

  render(): unknown {
    const { host } = this;
    const words = pellWords(host).story;
    this.#read();
    const names = words.titles.map((title, place) => words.step({ number: place + 1, title }));
    const choice = stepButtons(words.steps, names, host.state.step, (step) =>
      this.#go(this.#deck.startOf(step)),
    );
    const saver = host.shown.settings && !host.state.projector ? this.#saver.button() : undefined;
    const hear = {
      capture: true,
      handleEvent: (event: Event) => this.#takeUp(event.target as Element),
    };
    return html`<div @swap-change=${hear}>${this.#deck.render(this.#place, choice, saver)}</div>${this.#saver.panel()}`;
  }

  rendered(): void {
    this.#deck.rendered();
  }

  get #place(): number {
    const { step, slide } = this.host.state;
    return Math.min(this.#deck.startOf(step) + slide - 1, this.#deck.startOf(step + 1) - 1);
  }

  #go(place: number): void {
    const step = this.#deck.slides[place]?.step ?? 1;
    this.host.act({ step, slide: place - this.#deck.startOf(step) + 1 });
  }

  /** Reads the story in the element's language, and gives its figures the element's numbers. */
  #read(): void {
    const { host } = this;
    const { n, selected, upto, marks, camera } = host.state;
    const markup = whyTwoWords(host);
    const shared = { n, hide: host.element.getAttribute("hide") };
    const numbers = {
      ...shared,
      term: selected,
      mark: marks.join() || null,
      camera: camera?.join(),
    };
    if (markup !== this.#markup) {
      const story = document.createElement("div");
      render(unsafeHTML(markup), story);
      this.#deck.read(story);
    } else if (JSON.stringify([numbers, upto]) === this.#given) return;
    this.#markup = markup;
    this.#given = JSON.stringify([numbers, upto]);
    for (const figure of this.#deck.figures.flatMap((one) => [
      ...one.querySelectorAll("swap-pell"),
    ])) {
      Object.assign(figure, figure.matches(PLOTS) ? numbers : shared);
      if (figure.matches("[figure=check]")) figure.upto = `${upto}`;
    }
  }

  /** What a reader chooses in one figure goes into the link, and on to the others. */
  #takeUp(figure: Element): void {
    const { host } = this;
    if (figure !== this.#deck.drawn) return;
    const { n, term } = this.values();
    const upto = figure.getAttribute("upto");
    const chosen: PellAction = {
      ...(n && figure.matches("[figure=triangle], [figure=square]") && { n: Number(n) }),
      ...(term && figure.matches(PLOTS) && { selected: Number(term) }),
      ...(figure.matches("[figure=check]") && { upto: Number(upto ?? USUAL_UPTO) }),
    };
    const isNews = Object.entries(chosen).some(
      ([name, value]) => Reflect.get(host.state, name) !== value,
    );
    if (isNews) host.act(chosen);
    else host.redraw();
  }
}
