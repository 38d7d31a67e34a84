import { html, nothing, type TemplateResult } from "lit-html";
import { isMissingPart } from "../../engine/message.js";
import { isRefusal } from "../../engine/refusal.js";
import type { WorkOptions } from "../../engine/workers/protocol.js";
import { explain } from "../../words/explain.js";
import { shellWords } from "../../words/generated/shell.js";
import type { Host } from "../shell/figure.js";
import type { Job } from "../shell/visibility.js";
import { button } from "./button.js";

type Work<T> = (options: WorkOptions) => Promise<T>;

/** A question for a worker. A newer one cancels it, and the last answer stays meanwhile. */
export class Query<T> implements Job {
  isCostly = false;
  answer?: T;
  failure?: unknown;
  /** The fraction of the work that is done, once the worker has said. */
  progress?: number;
  #subject?: string;
  #work?: Work<T>;
  #running?: AbortController;
  #ended?: Promise<void>;

  constructor(
    private readonly host: Host,
    private readonly answered: (answer: T) => unknown = () => {},
  ) {}

  get pending(): boolean {
    return this.host.visibility.jobs.has(this);
  }

  isAbout(subject: unknown): boolean {
    return JSON.stringify(subject) === this.#subject;
  }

  /** Asks once the figure is in sight, unless `subject` is what it last asked about. */
  want(subject: unknown, work: Work<T>): unknown {
    if (!this.isAbout(subject)) {
      this.#set(work);
      this.#subject = JSON.stringify(subject);
    }
    return this.host.visibility.mayRun(this) && this.run();
  }

  /** Asks now. With no `work`, it asks the last question again. */
  ask(work: Work<T> | undefined = this.#work): Promise<void> {
    this.#set(work);
    return this.run();
  }

  /** Stops the work, which `want` does not start again for the same subject. */
  cancel(): void {
    this.suspend();
    this.failure = undefined;
    this.host.visibility.jobs.delete(this);
    this.host.notices.failures.delete(this.#retry);
    this.host.redraw();
  }

  /** Stops any work until it is wanted again. */
  postpone(): void {
    if (this.pending || this.failure) this.#subject = undefined;
    this.cancel();
  }

  /** Drops the question and its answer. */
  forget(): void {
    this.cancel();
    this.answer = undefined;
    this.#subject = undefined;
  }

  /** Starts the work if it is waiting, and resolves when that has ended. */
  async run(): Promise<void> {
    if (this.#work && this.pending && !this.#running) {
      this.#running = new AbortController();
      this.#ended = this.#perform(this.#work, this.#running.signal);
    }
    await this.#ended;
  }

  suspend(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.progress = undefined;
  }

  /** Any failure in words, with a second try where that could help. */
  problem(): TemplateResult {
    const { host, failure } = this;
    const retry = button(shellWords(host).retry, this.#retry, { class: "retry" });
    return html`<p class="problem" role="alert">${failure ? [explain(failure, host), isRefusal(failure) ? nothing : retry] : nothing}</p>`;
  }

  readonly #retry = () => this.ask();

  #set(work?: Work<T>): void {
    this.cancel();
    this.#work = work;
    this.host.visibility.jobs.add(this);
  }

  async #perform(work: Work<T>, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number) => {
      this.progress = fraction;
      // Brief work is over before the next frame, and need not wait for drawings that nobody sees.
      requestAnimationFrame(() => this.host.redraw());
    };
    try {
      const answer = await work({
        signal,
        onProgress,
        isWanted: () => this.host.element.isConnected,
      });
      if (signal.aborted) return;
      this.cancel();
      this.answer = answer;
      await this.answered(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.cancel();
      this.failure = error;
      if (isMissingPart(error)) this.host.notices.failures.set(this.#retry, undefined);
    }
  }
}
