import { html, nothing, render } from "lit-html";
import { COUNTERS } from "../../drawings/board/drawing.js";
import { loadCore } from "../../engine/core.js";
import { isMissingPart } from "../../engine/message.js";
import { type Appearance, type PiecesName, readAppearance } from "../../state/appearance.js";
import { type Attributes, Reader, rewritten, type Written } from "../../state/attributes.js";
import { shownWith } from "../../state/hide.js";
import type { Problems } from "../../words/explain.js";
import { shellWords } from "../../words/generated/shell.js";
import { ENGLISH } from "../../words/language.js";
import { translatable } from "../../words/translation.js";
import { containInput } from "./contain.js";
import type { Definition, Figure, Host, Job } from "./figure.js";
import { keepingFocus } from "./focus.js";
import type { Following } from "./following.js";
import { langOf, languageFor } from "./lang.js";
import { LazyPart } from "./lazy-part.js";
import { Notices } from "./notices.js";
import { adopt } from "./sheets.js";
import styles from "./shell.css";
import { Surroundings } from "./surroundings.js";

type Load = (figure?: string) => Promise<{ default: Definition }>;
type Listed = Record<"attributes" | "figures", readonly string[]> & { pieces?: PiecesName };

export const shells = new WeakMap<Element, Shell>();

/** A page cannot wait for work once it is being printed, so after this even unseen figures do theirs. */
const REST_MILLISECONDS = 1500;

/** What every element does for its figure: loading, attributes, state, messages and drawing. */
export class Shell implements Host {
  ready: Promise<void>;
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly jobs = new Set<Job>();
  readonly failures = new Map<() => unknown, unknown>();
  readonly endings = new Set<() => void>();
  state: unknown;
  figure?: string;
  shown = shownWith([]);
  language = ENGLISH;

  readonly #listed: Listed;
  readonly #load: Load;
  readonly #changed = new Set<string>();
  readonly #notices = new Notices(this);
  readonly #surroundings: Surroundings;
  readonly #styles = new Set([styles]);
  readonly #aroundTranslation;
  readonly #sets = new LazyPart(this, async () => {
    const { styles, SETS } = await import("../../drawings/pieces/sets.js");
    return { styles: [styles], SETS: { ...SETS, counters: COUNTERS } };
  });
  /** A lazy figure that is far from the screen is as ready as it means to be. */
  readonly #approach = new IntersectionObserver(
    (entries) => (entries.at(-1)?.isIntersecting ? this.#start() : this.#resolveReady()),
    { rootMargin: "50%" },
  );
  #following?: Following;
  /** The `lang` whose words were last asked for. */
  #lang?: string;
  /** What `swap-change` last told of, or nothing after an action. */
  #told = "";
  #definition?: Definition;
  #figure?: Figure;
  #appearance?: Appearance;
  #resolveReady = () => {};
  /** Counts attempts at loading, of which only the latest is used. */
  #turn = 0;
  #errors: unknown[] = [];
  #announcement = "";
  #focus?: string;
  #isRested = false;
  /** For more code, before the attributes can be read. */
  #isWaiting = false;
  #isWriting = false;
  #isDrawPending = false;

  constructor(element: HTMLElement, listed: Listed, load: Load) {
    this.element = element;
    this.#listed = listed;
    shells.set(element, this);
    this.#load = load;
    this.root = element.attachShadow({ mode: "open" });
    this.#surroundings = new Surroundings(this.root, {
      changed: () => this.redraw(),
      seen: () => this.#seen(),
    });
    this.ready = new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
    this.#aroundTranslation = translatable(this.root);
    containInput(this.root);
    // An element inside this one has values of its own.
    this.root.addEventListener("swap-change", (event) => {
      if (this.root.contains(event.target as Node)) event.stopPropagation();
    });
    this.#draw();
  }

  get visible(): boolean {
    return this.#surroundings.visible ?? false;
  }

  get size(): Host["size"] {
    return this.#surroundings.size;
  }

  /** The words change with the pictures, once those have come. */
  get pieces(): PiecesName {
    return (this.#sets.part && this.#appearance?.pieces) ?? "counters";
  }

  get art(): Host["art"] {
    return this.#sets.part?.SETS[this.pieces] ?? COUNTERS;
  }

  mayRun(job: Job): boolean {
    return this.visible || (this.#isRested && this.element.isConnected && !job.isCostly);
  }

  connected(): void {
    this.addStyles([]);
    this.#surroundings.watch();
    if (this.#turn > 0) this.#retry();
    else if (this.element.matches("[loading=lazy i]")) this.#approach.observe(this.element);
    else this.#start();
    if (this.#following) this.attributeChanged("for");
    this.#followLang();
    setTimeout(() => this.#rest(), REST_MILLISECONDS);
  }

  disconnected(): void {
    this.#surroundings.stop();
    this.#approach.disconnect();
    if (this.#turn === 0) this.#resolveReady();
    this.#following?.stop();
    for (const job of this.jobs) job.suspend();
    this.#figure?.removed?.();
  }

  attributeChanged(name: string): void {
    if (this.#isWriting) return;
    this.#changed.add(name);
    this.#isWaiting = false;
    this.redraw();
  }

  /** Takes up attributes that were set since the last drawing. */
  settle(): void {
    if (this.#figure && this.#changed.size > 0 && !this.#isWaiting) this.#read();
    this.#followLang();
  }

  act(action: never): void {
    this.settle();
    this.become((this.#definition as Definition).model.update(this.state, action), false);
  }

  /** `isAuthored` for a game that a follower has passed on. */
  become(state: unknown, isAuthored: boolean): void {
    const [before, { model }] = [this.state, this.#definition as Definition];
    this.state = state;
    this.#told = "";
    if (!this.#following?.passOn(before, state)) this.#write(model.write(state));
    this.#figure?.follow?.(before, isAuthored);
    this.redraw();
  }

  /** Someone wants them, so any work that they need starts now. */
  values(): Record<string, string> {
    this.settle();
    this.#rest();
    return this.#values();
  }

  addStyles(styles: string[]): void {
    for (const css of styles) this.#styles.add(css);
    adopt(this.root, this.#styles);
  }

  get problems(): Problems | undefined {
    return this.#definition?.problems;
  }

  report(error: unknown): unknown {
    this.#errors.push(error);
    this.redraw();
    return this.#notices.prepare([error]);
  }

  dismiss(): void {
    this.#errors = [];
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
    if (this.#isDrawPending) return;
    this.#isDrawPending = true;
    queueMicrotask(() => {
      this.settle();
      this.#isDrawPending = false;
      this.#draw();
    });
  }

  get #attributes(): Attributes {
    const present = this.#listed.attributes.filter((name) => this.element.hasAttribute(name));
    return Object.fromEntries(present.map((name) => [name, this.element.getAttribute(name) ?? ""]));
  }

  #retry(): void {
    for (const retry of [...this.failures.keys()]) retry();
  }

  /** Loads whatever the attributes need, and then reads them. */
  readonly #start = (): Promise<void> => {
    this.ready = this.#attempt(++this.#turn);
    return this.ready;
  };

  async #attempt(turn: number): Promise<void> {
    this.#approach.disconnect();
    this.failures.delete(this.#start);
    this.#isWaiting = true;
    this.redraw();
    try {
      const dressed = this.#dress(new Reader(this.#attributes));
      const figure = this.#appearance?.figure;
      const [{ default: definition }, following] = await Promise.all([
        this.#load(figure),
        this.#lacksFollowing && import("./following.js"),
        loadCore(),
        dressed,
        this.#speak(),
      ]);
      await definition.prepare?.();
      if (turn !== this.#turn) return this.ready;
      if (following) this.#following = new following.Following(this, shells);
      if (figure !== this.figure) this.#dropFigure();
      [this.figure, this.#definition, this.#isWaiting] = [figure, definition, false];
      this.#surroundings.guess();
      await this.#read();
    } catch (error) {
      this.failures.set(this.#start, error);
      await this.#notices.prepare([error]);
    }
    this.#draw();
    this.#resolveReady();
  }

  #followLang(): void {
    if (
      this.#lang === undefined ||
      !this.element.isConnected ||
      langOf(this.element) === this.#lang
    )
      return;
    this.ready = Promise.all([this.ready, this.#speak()]).then(() => {});
  }

  /** Until the words of its `lang` have come, it keeps those that it has. */
  readonly #speak = async (): Promise<void> => {
    const lang = langOf(this.element);
    this.#lang = lang;
    this.failures.delete(this.#speak);
    const found = await languageFor(lang).catch((error: Error) => error);
    if (lang !== this.#lang) return;
    if ("tag" in found) this.language = found;
    // A snippet with no host has only the words that it came with.
    else if (!isMissingPart(found) || found.details.cause !== "merged")
      this.failures.set(this.#speak, found);
    this.redraw();
  };

  get #lacksFollowing(): boolean {
    return "for" in this.#attributes && !this.#following;
  }

  #read(): unknown {
    const [last, { model, figure }] = [this.state, this.#definition as Definition];
    const before = this.#following?.isLed ? undefined : last;
    const attributes = this.#following?.lead(this.#attributes) ?? this.#attributes;
    const reader = new Reader(attributes, before ? this.#changed : undefined);
    this.#dress(reader);
    if (this.#appearance?.figure !== this.figure || this.#lacksFollowing) return this.#start();
    const own = model.parse(reader, before);
    this.state = this.#following?.adopt(model, own, reader) ?? own;
    this.failures.delete(this.#start);
    // A leader's news may be the echo of a move here, which is still to be spoken.
    if (!this.#changed.has("for")) this.#announcement = "";
    this.#changed.clear();
    this.#errors = reader.problems;
    this.shown = reader.shown;
    this.#write(reader.outdated);
    const isNew = !this.#figure;
    this.#figure ??= figure(this);
    this.addStyles(this.#figure.styles);
    return Promise.all([
      this.#figure.follow?.(isNew ? undefined : last, true),
      this.#notices.prepare(this.#errors),
    ]);
  }

  #write(changes: Written): void {
    const [old, wanted] = [this.#attributes, rewritten(this.#attributes, changes)];
    this.#isWriting = true;
    for (const name of this.#listed.attributes) {
      const value = wanted[name];
      // What the page has set may still be waiting to be read.
      if (value === old[name] || this.#changed.has(name)) continue;
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
    this.#isWriting = false;
  }

  #dress(reader: Reader): unknown {
    this.#appearance = readAppearance(reader, this.#listed, this.#appearance);
    return this.#appearance.pieces !== "counters" && this.#sets.fetch(true);
  }

  #seen(): void {
    this.#figure?.seen?.();
    this.#runJobs();
  }

  #rest(): void {
    this.#isRested = true;
    this.#runJobs();
  }

  #values(): Record<string, string> {
    return this.#figure?.values?.() ?? {};
  }

  #tell(): void {
    const [last, values] = [this.#told, this.#values()];
    // This leaves a long row's position unread.
    const described = Object.getOwnPropertyDescriptors(values);
    this.#told = JSON.stringify([this.#attributes, described, this.#following?.news]);
    if (this.#told !== last) this.emit("swap-change", values);
  }

  #dropFigure(): void {
    this.#figure?.removed?.();
    for (const job of this.jobs) job.suspend();
    for (const end of this.endings) end();
    for (const set of [this.jobs, this.endings]) set.clear();
    this.#figure = undefined;
  }

  #runJobs(): void {
    for (const job of this.jobs) if (this.mayRun(job)) job.run();
  }

  #draw(): void {
    const words = shellWords(this);
    const theme = this.#appearance?.theme ?? this.#surroundings.theme;
    // The author's own children stand in until there is a figure.
    const card = html`<i class="probe" @transitionend=${() => this.#surroundings.measure()}></i><div
      class="card ${theme} ${this.pieces} ${this.#figure ? "" : "undrawn"}" part="card"><div class="frame" lang=${this.language.tag} dir=${this.language.direction}>${[
        this.#notices.render([...this.failures.values()].filter(Boolean), words.retry, () =>
          this.#retry(),
        ),
        this.#notices.render(this.#errors, words.dismiss, () => this.dismiss()),
        this.#figure?.render(),
      ]}<div class="spoken" role="status">${this.#announcement}</div></div></div>${
        this.#figure
          ? nothing
          : html`<slot>${this.#turn === 0 || this.figure || this.failures.size > 0 ? nothing : html`<p class="loading">${words.loading}</p>`}</slot>`
      }<slot name="caption" part="caption"></slot>`;
    this.#aroundTranslation(() => {
      keepingFocus(this.root, () => render(card, this.root));
      this.#figure?.rendered?.();
    });
    if (this.#focus) this.root.querySelector<HTMLElement>(this.#focus)?.focus();
    this.#focus = undefined;
    if (this.#figure) this.#tell();
  }
}
