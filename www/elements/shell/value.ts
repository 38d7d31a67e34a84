import { typed } from "../../engine/message.js";
import { followingWords } from "../../words/generated/following.js";
import { ENGLISH } from "../../words/language.js";
import { languageOf } from "./language.js";
import { idIn, isPageRead, targetOf, watchTarget } from "./target.js";

/** Every name that some figure's `values` may have. One that is missing now is hidden, or not yet known. */
const NAMES =
  `position moves hops slides minimum verdict red blue crossings term chain n k x y leftover
  terms digits sum remainder reach column farthest weight progress`.split(/\s+/);

/** `<swap-value>`, which has no shadow and no styles, as it is a word in the page's own sentence. */
export class ValueText {
  ready = Promise.resolve();
  #language = ENGLISH;
  #stopWatching?: () => void;

  constructor(private readonly element: HTMLElement) {}

  connected(): void {
    this.element.translate = false;
    this.#stopWatching = watchTarget(this.element, () => this.#show());
    this.ready = this.#speak();
  }

  async #speak(): Promise<void> {
    // A figure beside it says so if the words cannot be had.
    this.#language = await languageOf(this.element).catch(() => ENGLISH);
    this.#show();
  }

  disconnected(): void {
    this.#stopWatching?.();
  }

  reread(_: string): void {
    queueMicrotask(() => this.#show());
  }

  #show(): void {
    const text = this.element.isConnected ? this.#text() : undefined;
    if (text !== undefined && text !== this.element.textContent) this.element.textContent = text;
  }

  /** Undefined while the figure has nothing to say, so that the author's own text stays. */
  #text(): string | undefined {
    const { element } = this;
    const words = followingWords({ pieces: "counters", language: this.#language });
    const name = element.getAttribute("of")?.trim().toLowerCase() ?? "";
    const values: Record<string, string> | undefined = Reflect.get(
      targetOf(element) ?? {},
      "values",
    );
    if (!values) return isPageRead(element) ? words.noFigure(typed(idIn(element))) : undefined;
    if (Object.keys(values).length === 0) return undefined;
    return NAMES.includes(name) ? (values[name] ?? words.unknown) : words.noValue(typed(name));
  }
}
