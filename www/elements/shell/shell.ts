import { html, nothing, render } from "lit-html";
import { loadSmall } from "../../engine/small.js";
import { containInput } from "./contain.js";
import { explain } from "./failure.js";
import type { Attributes, Figure, FigureClass, Host, Part } from "./figure.js";
import { keepingFocus } from "./focus.js";
import { readHidden } from "./hide.js";
import { loadPieces, readPieces, USUAL_PIECES } from "./pieces.js";
import { adopt } from "./sheets.js";
import styles from "./shell.css";
import { text } from "./text.js";
import { readTheme, type Theme, themeAround } from "./theme.js";

/** A first guess, because a tab in the background tells its observers nothing. */
function isInViewport(element: Element): boolean {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && bottom >= 0 && top <= innerHeight;
}

/** What every element does for its figure: loading, attributes, theme, messages and drawing. */
export class Shell implements Host {
  readonly ready: Promise<void>;
  readonly element: HTMLElement;
  pieces = USUAL_PIECES;
  size = { width: 0, font: 16 };
  figure?: Figure;

  readonly #root: ShadowRoot;
  readonly #attributes: string[];
  readonly #load: () => Promise<FigureClass>;
  readonly #changed = new Set<string>();
  readonly #reflected = new Set<string>();
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#setVisible(entries.at(-1)?.isIntersecting ?? false);
  });
  #resolveReady = () => {};
  #loading?: Promise<void>;
  #failure?: string;
  #problems = new Set<string>();
  #hidden = new Set<Part>();
  #theme?: Theme;
  #pageTheme: Theme = "light";
  #announcement = "";
  #focus?: string;
  #visible?: boolean;
  #reflecting = false;
  #drawPending = false;

  constructor(element: HTMLElement, attributes: string[], load: () => Promise<FigureClass>) {
    this.element = element;
    this.#attributes = attributes;
    this.#load = load;
    this.#root = element.attachShadow({ mode: "open" });
    this.ready = new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
    adopt(this.#root, [styles]);
    containInput(this.#root);
    this.#draw();
  }

  get visible(): boolean {
    return this.#visible ?? false;
  }

  connected(): void {
    this.#resizes.observe(this.#frame);
    this.#sightings.observe(this.element);
    this.#measure();
    this.#loading ??= this.#start();
  }

  disconnected(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#setVisible(false);
    this.figure?.removed?.();
  }

  attributeChanged(name: string): void {
    if (this.#reflecting) return;
    this.#reflected.delete(name);
    this.#changed.add(name);
    this.redraw();
  }

  /** Takes up attributes that were set since the last drawing. */
  settle(): void {
    if (this.#changed.size > 0) this.#configure();
  }

  attribute(name: string): string | null {
    return this.#attributes.includes(name) ? this.element.getAttribute(name) : null;
  }

  read<T>(name: string, parse: (text: string) => T, kept?: T): T | undefined {
    const value = this.attribute(name);
    try {
      return value === null ? undefined : parse(value);
    } catch (error) {
      this.report(explain(error));
      return kept;
    }
  }

  reflect(attributes: Attributes): void {
    this.#reflecting = true;
    for (const [name, value] of Object.entries(attributes)) {
      if (this.attribute(name) === (value === null ? null : String(value))) continue;
      if (value === null) this.element.removeAttribute(name);
      else this.element.setAttribute(name, String(value));
      this.#reflected.add(name);
    }
    this.#reflecting = false;
  }

  reflected(name: string): boolean {
    return this.#reflected.has(name);
  }

  shows(part: Part): boolean {
    return !this.#hidden.has(part);
  }

  addStyles(styles: string[]): void {
    adopt(this.#root, styles);
  }

  say(words: string): string {
    return this.pieces.say(words);
  }

  report(problem: string): void {
    this.#problems.add(problem);
  }

  fail(error: unknown): void {
    this.#failure = explain(error);
  }

  dismiss(): void {
    if (this.figure) this.#failure = undefined;
    this.#problems.clear();
    this.redraw();
  }

  announce(message: string): void {
    // Screen readers skip a message that repeats the last one.
    this.#announcement = message === this.#announcement ? `${message}\u00a0` : message;
    this.redraw();
  }

  emit(name: string, detail: unknown): boolean {
    const options = { detail, bubbles: true, composed: true, cancelable: true };
    return this.element.dispatchEvent(new CustomEvent(name, options));
  }

  redraw(focus?: string): void {
    this.#focus = focus ?? this.#focus;
    if (this.#drawPending) return;
    this.#drawPending = true;
    queueMicrotask(() => {
      this.settle();
      this.#drawPending = false;
      this.#draw();
    });
  }

  get #frame(): HTMLElement {
    return this.#root.querySelector(".frame") as HTMLElement;
  }

  async #start(): Promise<void> {
    try {
      const [Contents] = await Promise.all([this.#load(), loadSmall(), this.#dress()]);
      this.figure = new Contents(this);
      this.addStyles(this.figure.styles);
      this.#measure();
      this.#visible ??= isInViewport(this.element);
      this.figure.setVisible(this.#visible);
      await this.#configure();
    } catch (error) {
      this.fail(error);
    }
    this.#draw();
    this.#resolveReady();
  }

  #retry(): void {
    if (!this.figure) this.#start();
    else for (const name of this.#attributes) this.attributeChanged(name);
  }

  #configure(): unknown {
    if (!this.figure) return;
    const changed = new Set(this.#changed);
    this.#changed.clear();
    this.#problems.clear();
    this.#failure = undefined;
    this.#announcement = "";
    this.#theme = this.read("theme", readTheme);
    this.#hidden = readHidden(this.attribute("hide") ?? "", (problem) => this.report(problem));
    this.#dress();
    return this.figure.configure(changed);
  }

  async #dress(): Promise<void> {
    const wanted = () => this.read("pieces", readPieces, this.pieces.name) ?? USUAL_PIECES.name;
    if (wanted() === this.pieces.name) return;
    try {
      const pieces = await loadPieces(wanted());
      if (pieces.name === wanted()) this.pieces = pieces;
      this.addStyles(pieces.styles);
    } catch (error) {
      this.report(explain(error));
    }
    this.redraw();
  }

  #setVisible(visible: boolean): void {
    if (visible === this.#visible) return;
    this.#visible = visible;
    this.figure?.setVisible(visible);
  }

  #measure(): void {
    const font = Number.parseFloat(getComputedStyle(this.#frame).fontSize) || this.size.font;
    const width = this.#frame.clientWidth || this.size.width;
    const theme = themeAround(this.#root.querySelector(".probe") as Element);
    const { size } = this;
    if (width === size.width && font === size.font && theme === this.#pageTheme) return;
    this.size = { width, font };
    this.#pageTheme = theme;
    // Drawing from within the observer could resize what it observes, which is an error.
    requestAnimationFrame(() => this.redraw());
  }

  #draw(): void {
    const notice = (messages: string[], action: string, act: () => void) =>
      html`<div class="notice"><div role="alert">${messages.map((line) => html`<p>${this.say(line)}</p>`)}</div>
        <button @click=${act}>${action}</button></div>`;
    const card = html`<i class="probe" @transitionend=${() => this.#measure()}></i>
      <div class="card ${this.#theme ?? this.#pageTheme} ${this.pieces.name}"><div class="frame">
        ${this.#failure ? notice([this.#failure], text.retry, () => this.#retry()) : nothing}
        ${this.#problems.size > 0 ? notice([...this.#problems], text.dismiss, () => this.dismiss()) : nothing}
        ${this.figure?.render()}
        <div class="spoken" role="status">${this.say(this.#announcement)}</div>
      </div></div>`;
    keepingFocus(this.#root, () => render(card, this.#root));
    this.figure?.rendered?.();
    if (this.#focus) this.#root.querySelector<HTMLElement>(this.#focus)?.focus();
    this.#focus = undefined;
  }
}
