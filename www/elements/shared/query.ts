import { html, nothing, type TemplateResult } from "lit-html";
import { isRefusal } from "../../engine/refusal.js";
import type { WorkOptions } from "../../engine/tasks.js";
import { button } from "../shell/button.js";
import { explain } from "../shell/failure.js";
import type { Host } from "../shell/figure.js";
import { text } from "../shell/text.js";

type Work<T> = (options: WorkOptions) => Promise<T>;

/** What a figure needs of a query to start and stop it, whatever its answer. */
export type Job = Pick<Query<unknown>, "run" | "suspend">;

/** A question for the worker. A newer one cancels it, and the last answer stays meanwhile. */
export class Query<T> {
  answer?: T;
  failure?: string;
  /** The fraction of the work that is done, once the worker has said. */
  progress?: number;
  readonly #host: Host;
  readonly #answered: (answer: T) => void;
  #work?: Work<T>;
  /** Work that failed through no fault of its input. */
  #interrupted?: Work<T>;
  #running?: AbortController;
  #ended?: Promise<void>;

  constructor(host: Host, answered: (answer: T) => void = () => {}) {
    this.#host = host;
    this.#answered = answered;
  }

  get pending(): boolean {
    return this.#work !== undefined;
  }

  /** Sets the question, which waits for `run`. */
  ask(work: Work<T> | undefined): this {
    this.suspend();
    this.#work = work;
    this.#interrupted = undefined;
    this.failure = undefined;
    this.#host.redraw();
    return this;
  }

  /** Drops the question and its answer. */
  forget(): this {
    this.answer = undefined;
    return this.ask(undefined);
  }

  /** Starts the work if it is waiting, and resolves when that has ended. */
  async run(): Promise<void> {
    if (this.#work && !this.#running) {
      this.#running = new AbortController();
      this.#ended = this.#perform(this.#work, this.#running.signal);
    }
    await this.#ended;
  }

  /** Stops the work but keeps the question, for the next `run`. */
  suspend(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.progress = undefined;
  }

  /** Any failure in words, with a second try where that could help. */
  problem(): TemplateResult {
    const work = this.#interrupted;
    const retry = work && button(text.retry, () => this.ask(work).run(), { class: "retry" });
    return html`<p class="problem" role="alert">${this.failure && this.#host.say(this.failure)}${retry ?? nothing}</p>`;
  }

  async #perform(work: Work<T>, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number) => {
      this.progress = fraction;
      this.#host.redraw();
    };
    try {
      const answer = await work({
        signal,
        onProgress,
        isWanted: () => this.#host.element.isConnected,
      });
      if (signal.aborted) return;
      this.ask(undefined).answer = answer;
      this.#answered(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.ask(undefined).failure = explain(error);
      if (!isRefusal(error)) this.#interrupted = work;
    }
  }
}
