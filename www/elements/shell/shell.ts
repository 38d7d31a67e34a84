import { html, nothing, render } from "lit-html";
import { settle } from "../../drawings/glide.js";
import pieceStyles from "../../drawings/pieces/pieces.css";
import { SETS } from "../../drawings/pieces/sets.js";
import { type Appearance, type PiecesName, readAppearance } from "../../state/appearance.js";
import { Reader } from "../../state/attributes.js";
import { shownWith } from "../../state/hide.js";
import { shellWords } from "../../words/generated/shell.js";
import { withPatience } from "../../words/language.js";
import { translatable } from "../../words/translation.js";
import controlStyles from "../controls/controls.css";
import type { GifMaker } from "../controls/download.js";
import { containInput } from "./contain.js";
import type { Definition, Figure, Host } from "./figure.js";
import { keepingFocus } from "./focus.js";
import { Following } from "./following.js";
import { ElementLanguage } from "./language.js";
import { type Load, Loading } from "./loading.js";
import { Notices } from "./notices.js";
import { Properties } from "./properties.js";
import { adopt } from "./sheets.js";
import styles from "./shell.css";
import { Surroundings } from "./surroundings.js";
import { type Usable, unusableOn } from "./unusable.js";
import { Visibility } from "./visibility.js";

type Listed = Usable & { figures: readonly string[]; pieces: PiecesName };

export const shells = new WeakMap<Element, Shell>();

/** Holds an element's state: reads it from the attributes, writes it back, and has its figure draw it. */
export class Shell implements Host {
  readonly root: ShadowRoot;
  readonly properties: Properties;
  readonly visibility: Visibility;
  readonly notices = new Notices(this);
  state: unknown;
  figure?: string;
  shown = shownWith([]);

  readonly #loading: Loading;
  readonly #surroundings: Surroundings;
  readonly #language = new ElementLanguage(this);
  readonly #following = new Following(this, (element) => shells.get(element));
  readonly #styles = new Set([styles, controlStyles]);
  readonly #aroundTranslation;
  #appearance: Appearance;
  #definition?: Definition;
  #figure?: Figure;
  #lifetime = new AbortController();
  /** All that `swap-change` last told of, or nothing after an action. */
  #lastTold = "";
  /** The drawing that is due, and what it is to give the focus to. */
  #nextDrawing?: { focus?: string };

  constructor(
    readonly element: HTMLElement,
    private readonly listed: Listed,
    load: Load,
  ) {
    shells.set(element, this);
    this.root = element.attachShadow({ mode: "open" });
    this.properties = new Properties(element, listed.attributes);
    this.visibility = new Visibility(element, () => this.#figure?.seen?.());
    this.#appearance = { pieces: listed.pieces };
    this.#surroundings = new Surroundings(this.root, () => this.redraw());
    this.#loading = new Loading(this, load, {
      wanted: () => this.#wanted().figure,
      prepare: () => withPatience(this.#language.load()),
      arrived: (definition, figure) => this.#arrived(definition, figure),
    });
    this.#aroundTranslation = translatable(this.root);
    containInput(this.root);
    // An element inside this one has values of its own.
    this.root.addEventListener("swap-change", (event) => {
      if (this.root.contains(event.target as Node)) event.stopPropagation();
    });
    this.#draw();
  }

  get ready(): Promise<void> {
    this.readChanges();
    return this.#loading.ready;
  }

  get size() {
    return this.#surroundings.size;
  }

  get language() {
    return this.#language.current;
  }

  get pieces() {
    return this.#appearance.pieces;
  }

  get art() {
    return SETS[this.pieces];
  }

  get problems() {
    return this.#definition?.problems;
  }

  get lifetime() {
    return this.#lifetime.signal;
  }

  get lastMove(): number | undefined {
    return this.#definition?.model.lastMove?.(this.state);
  }

  get gifMaker(): GifMaker | undefined {
    const film = this.#figure?.film?.bind(this.#figure);
    if (!film) return undefined;
    return async (...given) => (await import("../save/gif.js")).toGif(this, await film(), ...given);
  }

  connected(): void {
    addEventListener("beforeprint", this.#showEnd);
    adopt(this.root, this.#styles);
    this.notices.retry();
    for (const controller of this.#controllers) controller.connected();
    this.redraw();
  }

  disconnected(): void {
    removeEventListener("beforeprint", this.#showEnd);
    for (const controller of this.#controllers) controller.disconnected();
    this.#figure?.removed?.();
  }

  reread(name: string): void {
    if (!this.properties.note(name)) return;
    this.#loading.retry();
    this.redraw();
  }

  /** Takes up whatever the page has changed since the last drawing. */
  readChanges(): void {
    this.#loading.update();
    if (this.#loading.hasBegun && this.#language.isStale)
      this.#loading.waitFor(withPatience(this.#language.load()));
    const hasChanged = this.properties.changed.size > 0;
    if (this.#figure && hasChanged && this.#wanted().figure === this.figure) this.#read();
  }

  act(action: never): void {
    this.readChanges();
    this.become(this.#definition?.model.update(this.state, action), false);
  }

  /** `isAuthored` for a game that a follower has passed on. */
  become(state: unknown, isAuthored: boolean): void {
    const { model } = this.#definition as Definition;
    const previous = this.state;
    this.state = state;
    this.#lastTold = "";
    const isPassedOn = this.#following.passOn(previous, state);
    if (!isPassedOn) this.properties.write(model.write(state), model.history?.(state));
    this.#figure?.follow?.(previous, isAuthored);
    this.redraw();
  }

  /** Someone wants them, so any work that they need starts now. */
  values(): Record<string, string> {
    this.readChanges();
    this.visibility.stopWaiting();
    return this.#figure?.values?.() ?? {};
  }

  addStyles(styles: string[]): void {
    // Adopting sheets again would have every style worked out again.
    if (styles.every((css) => this.#styles.has(css))) return;
    for (const css of styles) this.#styles.add(css);
    adopt(this.root, this.#styles);
  }

  emit(name: string, detail: unknown): boolean {
    const options = { detail, bubbles: true, composed: true, cancelable: true };
    return this.element.dispatchEvent(new CustomEvent(name, options));
  }

  redraw(focus?: string): void {
    if (!this.#nextDrawing) queueMicrotask(() => this.#drawWhatIsDue());
    this.#nextDrawing = { focus: focus ?? this.#nextDrawing?.focus };
  }

  readonly #showEnd = (): void => {
    settle();
    this.redraw();
  };

  get #controllers() {
    return [this.#surroundings, this.visibility, this.#language, this.#following, this.#loading];
  }

  /** What the attributes ask for, whether or not there is yet the code to read them. */
  #wanted(): Appearance {
    return readAppearance(new Reader(this.properties.attributes), this.listed);
  }

  #arrived(definition: Definition, figure?: string): Promise<unknown> {
    if (figure !== this.figure) this.#dropFigure();
    this.figure = figure;
    this.#definition = definition;
    this.#surroundings.measure();
    if (!this.#surroundings.isInline) this.visibility.guess();
    return this.#read();
  }

  #dropFigure(): void {
    this.#figure?.removed?.();
    this.#figure = undefined;
    this.visibility.dropJobs();
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
  }

  /** Resolves once the figure has all that it needs for the new state. */
  #read(): Promise<unknown> {
    const { model, figure } = this.#definition as Definition;
    const { properties, notices } = this;
    const previous = this.state;
    // A leader's game is nothing to fall back on.
    const before = this.#following.isLed ? undefined : previous;
    const attributes = this.#following.findLeader(properties.attributes);
    const reader = new Reader(
      attributes,
      before ? properties.changed : undefined,
      properties.history,
    );
    this.#appearance = readAppearance(reader, this.listed, this.#appearance);
    this.state = this.#following.adopt(model, model.parse(reader, before), reader);
    this.shown = reader.shown;
    notices.errors = [...reader.problems, ...unusableOn(this.element, this.listed, this.figure)];
    // A leader's news may be the echo of a move here, which is still to be spoken.
    if (!properties.changed.has("for")) notices.announcement = "";
    properties.changed.clear();
    properties.write(reader.outdated, reader.history);

    const isNew = !this.#figure;
    this.#figure ??= figure(this);
    this.addStyles([...this.#figure.styles, pieceStyles]);
    const followed = this.#figure.follow?.(isNew ? undefined : previous, true);
    return Promise.all([followed, notices.prepare(notices.errors)]);
  }

  #drawWhatIsDue(): void {
    this.readChanges();
    const focus = this.#nextDrawing?.focus;
    this.#nextDrawing = undefined;
    // A long post has many lazy figures, and each has only its stand-in so far.
    if (this.#loading.hasBegun) this.#draw();
    if (focus) this.root.querySelector<HTMLElement>(focus)?.focus();
    if (this.#figure) this.#tellOfChange();
  }

  #draw(): void {
    const { theme = this.#surroundings.theme } = this.#figure ? this.#appearance : this.#wanted();
    const { tag, direction } = this.language;
    // A space between these tags would show in an inline figure.
    const card = html`<i class="probe" @transitionend=${() => this.#surroundings.measure()}></i><div
      class="card ${theme} ${this.pieces} ${this.#figure ? "" : "undrawn"}" part="card"><div
      class="frame" lang=${tag} dir=${direction}>${this.notices.render()}${this.#figure?.render()}<div
      class="spoken" role="status">${this.notices.announcement}</div></div></div>${this.#standIn()}<slot
      name="caption" part="caption"></slot>`;
    this.#aroundTranslation(() => {
      keepingFocus(this.root, () => render(card, this.root));
      this.#figure?.rendered?.();
    });
  }

  /** The author's own children stand in until there is a figure. Tab stops there, as it will have controls. */
  #standIn(): unknown {
    if (this.#figure) return nothing;
    const isComing = this.#loading.hasBegun && this.notices.failures.size === 0;
    const loading = html`<p class="loading">${shellWords(this).loading}</p>`;
    const isStop = this.notices.failures.size === 0 && !this.#surroundings.isInline;
    const stop = isStop ? html`<span class="stop" tabindex="0"></span>` : nothing;
    return html`${stop}<slot>${isComing ? loading : nothing}</slot>`;
  }

  #tellOfChange(): void {
    const { attributes, history } = this.properties;
    const values = this.#figure?.values?.() ?? {};
    // This leaves a long row's position unread.
    const described = Object.getOwnPropertyDescriptors(values);
    const news = JSON.stringify([attributes, history, described, this.#following.changes]);
    if (news === this.#lastTold) return;
    this.#lastTold = news;
    this.emit("swap-change", values);
  }
}
