import { html, nothing, render } from "lit-html";
import { COUNTERS } from "../../drawings/board/drawing.js";
import { loadPlain, loadSmall, needsSmall } from "../../engine/small.js";
import { type Appearance, type PiecesName, readAppearance } from "../../state/appearance.js";
import { type Attributes, Reader, rewritten, type Written } from "../../state/attributes.js";
import type { CounterGame } from "../../state/counters.js";
import { shownWith } from "../../state/hide.js";
import type { Problems } from "../../words/explain.js";
import { shellWords } from "../../words/generated/shell.js";
import { translatable } from "../../words/translation.js";
import { containInput } from "./contain.js";
import type { Definition, Figure, Host, Job } from "./figure.js";
import { keepingFocus } from "./focus.js";
import type { Following } from "./following.js";
import { LazyPart } from "./lazy-part.js";
import { Notices } from "./notices.js";
import { adopt } from "./sheets.js";
import styles from "./shell.css";
import { Surroundings } from "./surroundings.js";

type Load = (figure?: string) => Promise<{ default: Definition }>;
type Listed = Record<"attributes" | "figures", readonly string[]>;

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
  #following?: Following;
  /** What `swap-change` last told of. */
  #told?: { state: unknown; values: object };
  #definition?: Definition;
  #figure?: Figure;
  #appearance?: Appearance;
  #resolveReady = () => {};
  #loading?: Promise<void>;
  #errors: unknown[] = [];
  #announcement = "";
  #focus?: string;
  #isRested = false;
  #wasLed = false;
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
    this.root.addEventListener("swap-change", (event) => event.stopPropagation());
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
    if (this.#following) this.attributeChanged("for");
    setTimeout(() => this.#rest(), REST_MILLISECONDS);
  }

  disconnected(): void {
    this.#surroundings.stop();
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
  }

  act(action: never): void {
    this.settle();
    const [before, { model }] = [this.state, this.#definition as Definition];
    this.state = model.update(before, action);
    if (!this.#following?.passOn(before, this.state)) this.#write(model.write(this.state));
    this.#figure?.follow?.(before, false);
    this.redraw();
  }

  /** A follower has changed this one's game. */
  take(game: CounterGame): void {
    const before = this.state as { game: CounterGame };
    this.state = { ...before, game: { ...game, offersSolution: before.game.offersSolution } };
    if (!this.#following?.passOn(before, this.state))
      this.#write(this.#definition?.model.write(this.state) ?? {});
    this.#figure?.follow?.(before, true);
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

  readonly #start = async (): Promise<void> => {
    this.failures.delete(this.#start);
    this.redraw();
    try {
      const dressed = this.#dress(new Reader(this.#attributes));
      this.figure = this.#appearance?.figure;
      const [{ default: definition }] = await Promise.all([
        this.#load(this.figure),
        loadPlain(),
        dressed,
      ]);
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
    const [last, { model, figure }] = [this.state, this.#definition as Definition];
    if (this.element.hasAttribute("for") && model.adopt && !this.#following)
      return this.#readAfter(async () => {
        const { Following } = await import("./following.js");
        this.#following ??= new Following(this.element, shells, () => this.attributeChanged("for"));
      });
    const led = this.#following?.lead(this.#attributes);
    const before = this.#wasLed ? undefined : last;
    const reader = new Reader(
      led?.attributes ?? this.#attributes,
      before ? this.#changed : undefined,
    );
    this.#dress(reader);
    if (this.#appearance?.figure !== this.figure) return this.#replace();
    try {
      const own = model.parse(reader, before);
      if (reader.problems.some(needsSmall)) return this.#readAfter(loadSmall);
      this.state = led?.game ? model.adopt?.(own, led.game as never, reader) : own;
    } catch (error) {
      if (needsSmall(error)) return this.#readAfter(loadSmall);
      throw error;
    }
    this.#wasLed = led?.game !== undefined;
    this.#changed.clear();
    this.#announcement = "";
    this.#errors = [...reader.problems, ...(led?.problem ? [led.problem] : [])];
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

  /** Reads the attributes again, once something that they need has come. */
  #readAfter(load: () => Promise<unknown>): Promise<void> {
    const attempt = async () => {
      this.failures.delete(attempt);
      this.#isWaiting = true;
      try {
        await load();
        this.#isWaiting = false;
        await this.#read();
      } catch (error) {
        this.failures.set(attempt, error);
      }
      this.#draw();
    };
    this.ready = attempt();
    return this.ready;
  }

  #write(changes: Written): void {
    const [old, wanted] = [this.#attributes, rewritten(this.#attributes, changes)];
    this.#isWriting = true;
    for (const name of this.#listed.attributes.filter((name) => wanted[name] !== old[name])) {
      const value = wanted[name];
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
    this.#isWriting = false;
  }

  #dress(reader: Reader): unknown {
    this.#appearance = readAppearance(reader, this.#listed.figures, this.#appearance);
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
    const [last, told] = [this.#told, { state: this.state, values: this.#values() }];
    this.#told = told;
    if (last?.state !== told.state || JSON.stringify(last?.values) !== JSON.stringify(told.values))
      this.emit("swap-change", told.values);
  }

  /** Another of the element's figures takes over. */
  #replace(): Promise<void> {
    for (const job of this.jobs) job.suspend();
    for (const end of this.endings) end();
    for (const set of [this.jobs, this.endings, this.failures]) set.clear();
    this.#figure = undefined;
    return this.#start();
  }

  #runJobs(): void {
    for (const job of this.jobs) if (this.mayRun(job)) job.run();
  }

  #draw(): void {
    const words = shellWords(this);
    const theme = this.#appearance?.theme ?? this.#surroundings.theme;
    // The author's own children stand in until there is a figure.
    const card = html`<i class="probe" @transitionend=${() => this.#surroundings.measure()}></i><div
      class="card ${theme} ${this.pieces} ${this.#figure ? "" : "undrawn"}" part="card"><div class="frame">${[
        this.#notices.render([...this.failures.values()].filter(Boolean), words.retry, () =>
          this.#retry(),
        ),
        this.#notices.render(this.#errors, words.dismiss, () => this.dismiss()),
        this.#figure?.render(),
      ]}<div class="spoken" role="status">${this.#announcement}</div></div></div>${
        this.#figure
          ? nothing
          : html`<slot>${this.figure || this.failures.size > 0 ? nothing : html`<p class="loading">${words.loading}</p>`}</slot>`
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
