import { html, nothing, render } from "lit-html";
import { COUNTERS } from "../../drawings/board/drawing.js";
import { loadSmall } from "../../engine/small.js";
import { type Appearance, type PiecesName, readAppearance } from "../../state/appearance.js";
import { type Attributes, Reader, rewritten, type Written } from "../../state/attributes.js";
import { shownWith } from "../../state/hide.js";
import type { Problems } from "../../words/explain.js";
import { shellWords } from "../../words/generated/shell.js";
import { translatable } from "../../words/translation.js";
import { containInput } from "./contain.js";
import type { Definition, Figure, Host, Job } from "./figure.js";
import { keepingFocus } from "./focus.js";
import { LazyPart } from "./lazy-part.js";
import { Notices } from "./notices.js";
import { adopt } from "./sheets.js";
import styles from "./shell.css";
import { Surroundings } from "./surroundings.js";

type Load = () => Promise<{ default: Definition }>;

/** A page cannot wait for work once it is being printed, so after this even unseen figures do theirs. */
const REST_MILLISECONDS = 1500;

/** What every element does for its figure: loading, attributes, state, messages and drawing. */
export class Shell implements Host {
  readonly ready: Promise<void>;
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly jobs = new Set<Job>();
  readonly failures = new Map<() => unknown, unknown>();
  state: unknown;
  shown = shownWith([]);

  readonly #names: string[];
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
  #definition?: Definition;
  #figure?: Figure;
  #appearance?: Appearance;
  #resolveReady = () => {};
  #loading?: Promise<void>;
  #errors: unknown[] = [];
  #announcement = "";
  #focus?: string;
  #isRested = false;
  #isWriting = false;
  #isDrawPending = false;

  constructor(element: HTMLElement, names: string[], load: Load) {
    this.element = element;
    this.#names = names;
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
    this.#loading ??= this.#start();
    this.#retry();
    setTimeout(() => {
      this.#isRested = true;
      this.#runJobs();
    }, REST_MILLISECONDS);
  }

  disconnected(): void {
    this.#surroundings.stop();
    for (const job of this.jobs) job.suspend();
    this.#figure?.removed?.();
  }

  attributeChanged(name: string): void {
    if (this.#isWriting) return;
    this.#changed.add(name);
    this.redraw();
  }

  /** Takes up attributes that were set since the last drawing. */
  settle(): void {
    if (this.#figure && this.#changed.size > 0) this.#read();
  }

  act(action: never): void {
    this.settle();
    const [before, { model }] = [this.state, this.#definition as Definition];
    this.state = model.update(before, action);
    this.#write(model.write(this.state));
    this.#figure?.follow?.(before, false);
    this.redraw();
  }

  addStyles(styles: string[]): void {
    for (const css of styles) this.#styles.add(css);
    adopt(this.root, this.#styles);
  }

  get problems(): Problems | undefined {
    return this.#definition?.problems;
  }

  report(error: unknown): void {
    this.#errors.push(error);
    this.#notices.prepare([error]);
    this.redraw();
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
    const present = this.#names.filter((name) => this.element.hasAttribute(name));
    return Object.fromEntries(present.map((name) => [name, this.element.getAttribute(name) ?? ""]));
  }

  #retry(): void {
    for (const retry of [...this.failures.keys()]) retry();
  }

  readonly #start = async (): Promise<void> => {
    this.failures.delete(this.#start);
    this.redraw();
    try {
      const dressed = this.#dress(new Reader(this.#attributes));
      const [{ default: definition }] = await Promise.all([this.#load(), loadSmall(), dressed]);
      await definition.prepare?.();
      this.#definition = definition;
      this.#surroundings.guess();
      await this.#read();
    } catch (error) {
      this.failures.set(this.#start, error);
      await this.#notices.prepare([error]);
    }
    this.#draw();
    this.#resolveReady();
  };

  #read(): unknown {
    const [before, { model, figure }] = [this.state, this.#definition as Definition];
    const reader = new Reader(this.#attributes, before ? this.#changed : undefined);
    this.#changed.clear();
    this.#announcement = "";
    this.#errors = reader.problems;
    this.shown = reader.shown;
    this.#dress(reader);
    this.state = model.parse(reader, before);
    this.#write(reader.outdated);
    this.#figure ??= figure(this);
    this.addStyles(this.#figure.styles);
    return Promise.all([this.#figure.follow?.(before, true), this.#notices.prepare(this.#errors)]);
  }

  #write(changes: Written): void {
    const [old, wanted] = [this.#attributes, rewritten(this.#attributes, changes)];
    this.#isWriting = true;
    for (const name of this.#names.filter((name) => wanted[name] !== old[name])) {
      const value = wanted[name];
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
    this.#isWriting = false;
  }

  #dress(reader: Reader): unknown {
    this.#appearance = readAppearance(reader, this.#appearance);
    return this.#appearance.pieces !== "counters" && this.#sets.fetch(true);
  }

  #seen(): void {
    this.#figure?.seen?.();
    this.#runJobs();
  }

  #runJobs(): void {
    for (const job of this.jobs) if (this.mayRun(job)) job.run();
  }

  #draw(): void {
    const words = shellWords(this);
    const theme = this.#appearance?.theme ?? this.#surroundings.theme;
    const card = html`<i class="probe" @transitionend=${() => this.#surroundings.measure()}></i>
      <div class="card ${theme} ${this.pieces}"><div class="frame">
        ${this.#notices.render([...this.failures.values()].filter(Boolean), words.retry, () => this.#retry())}
        ${this.#notices.render(this.#errors, words.dismiss, () => this.dismiss())}
        ${this.#figure?.render() ?? (this.failures.size > 0 ? nothing : html`<p class="loading">${words.loading}</p>`)}
        <div class="spoken" role="status">${this.#announcement}</div>
      </div></div>`;
    this.#aroundTranslation(() => {
      keepingFocus(this.root, () => render(card, this.root));
      this.#figure?.rendered?.();
    });
    if (this.#focus) this.root.querySelector<HTMLElement>(this.#focus)?.focus();
    this.#focus = undefined;
  }
}
