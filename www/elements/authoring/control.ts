import { html, nothing, render } from "lit-html";
import { loadCore } from "../../engine/core.js";
import { typed } from "../../engine/message.js";
import type { Voice } from "../../words/format.js";
import { authoringWords } from "../../words/generated/authoring.js";
import { ENGLISH } from "../../words/language.js";
import { translatable } from "../../words/translation.js";
import { ELEMENTS } from "../generated/list.js";
import type { Inside } from "../shell/deferred.js";
import { languageOf } from "../shell/language.js";
import { adopt } from "../shell/sheets.js";
import { isPageRead } from "../shell/target.js";
import { canUse } from "../shell/unusable.js";
import styles from "./control.css";

export const quoted = (text: string) => typed(text).typed;

export const wordsIn = (text: string | null) => text?.match(/[^\s,]+/g) ?? [];

export const listedFor = (element: Element) =>
  Object.hasOwn(ELEMENTS, element.localName)
    ? ELEMENTS[element.localName as keyof typeof ELEMENTS]
    : undefined;

/** Whether an element has that attribute, in the figure that it draws. */
export function takes(
  element: Element,
  name: string,
  figure = element.getAttribute("figure"),
): boolean {
  const listed = listedFor(element);
  return !!listed && canUse(listed, name, figure?.trim().toLowerCase());
}

/** What an author's controls share: the figures that `for` names, the page's language, and a message in place. */
export abstract class Control implements Inside, Voice {
  readonly pieces = "counters";
  language = ENGLISH;
  ready = Promise.resolve();
  protected readonly root: ShadowRoot;
  readonly #aroundTranslation;
  #connection?: AbortController;
  #isDue = false;

  constructor(
    protected readonly element: HTMLElement,
    private readonly ownStyles: string,
  ) {
    this.root = element.attachShadow({ mode: "open" });
    this.#aroundTranslation = translatable(this.root);
  }

  /** Brings the page up to date, and gives what to draw. */
  protected abstract draw(): unknown;

  /** Adds listeners that last while it is in the page. */
  protected listen(_: AbortSignal): void {}

  connected(): void {
    const { element } = this;
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const hear = ({ target }: Event) =>
      this.targets.includes(target as HTMLElement) && this.redraw();
    adopt(this.root, new Set([styles, this.ownStyles]));
    element.getRootNode().addEventListener("swap-change", hear, { capture: true, signal });
    element.ownerDocument.addEventListener("DOMContentLoaded", () => this.redraw(), { signal });
    const languages = new MutationObserver(() => {
      this.ready = this.#prepare();
    });
    languages.observe(element.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => languages.disconnect());
    this.listen(signal);
    this.ready = this.#prepare();
    this.redraw();
  }

  disconnected(): void {
    this.#connection?.abort();
  }

  reread(_: string): void {
    this.redraw();
  }

  protected get words() {
    return authoringWords(this);
  }

  protected get isRightToLeft(): boolean {
    return getComputedStyle(this.element).direction === "rtl";
  }

  protected get targets(): HTMLElement[] {
    return this.#ids.flatMap((id) => this.#find(id) ?? []);
  }

  /** What is wrong with `for`, if anything. */
  protected get missing(): string | undefined {
    if (this.#ids.length === 0) return this.words.required({ name: "for" });
    const id = this.#ids.find((id) => !listedFor(this.#find(id) ?? document.body));
    return id !== undefined && isPageRead(this.element)
      ? this.words.noFigure({ id: quoted(id) })
      : undefined;
  }

  protected message(text?: string): unknown {
    return text ? html`<span class="problem" part="notice" role="alert">${text}</span>` : nothing;
  }

  protected redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.drawNow();
    });
  }

  protected drawNow(): void {
    if (this.element.isConnected) this.#aroundTranslation(() => render(this.draw(), this.root));
  }

  get #ids(): string[] {
    return wordsIn(this.element.getAttribute("for")).map((id) => id.replace(/^#/, ""));
  }

  #find(id: string): HTMLElement | undefined {
    return (this.element.getRootNode() as Partial<Document>).getElementById?.(id) ?? undefined;
  }

  async #prepare(): Promise<void> {
    // A figure beside it says so if the words or the core cannot be had.
    const [language] = await Promise.all([languageOf(this.element), loadCore()]).catch(() => [
      ENGLISH,
    ]);
    this.language = language;
    this.drawNow();
  }
}
