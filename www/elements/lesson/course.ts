import type { Progress, Stage } from "./stage.js";

/** The place in the lesson, as one line of steps that a clicker can go along both ways. */
export class Course {
  /** From 1. */
  number = 1;
  /** Within the stage, from 1. */
  topic = 1;
  progress: Progress;
  readonly #stages: Stage[];
  readonly #mayReveal: (stage: Stage) => boolean;
  readonly #lastSizes = new Map<Stage, number>();

  constructor(stages: Stage[], mayReveal: (stage: Stage) => boolean) {
    this.#stages = stages;
    this.#mayReveal = mayReveal;
    this.progress = this.#opening();
  }

  get stage(): Stage {
    return this.topics[this.topic - 1] as Stage;
  }

  get topics(): Stage[] {
    const first = this.#stages[this.number - 1] as Stage;
    return [first, ...(first.sequels ?? [])];
  }

  get revealable(): boolean {
    return this.#mayReveal(this.stage);
  }

  /** A stage opens with its answer hidden, at the size that it last had. */
  turnTo(number: number, topic = 1): void {
    if (!this.#stages[number - 1]) return;
    this.number = number;
    this.topic = Math.min(topic, this.topics.length);
    this.progress = this.#opening();
  }

  reveal(revealed: boolean): void {
    this.progress = { ...this.progress, revealed: revealed && this.revealable, step: 0 };
  }

  choose(size: number): void {
    this.progress = { ...this.progress, size, step: 0 };
    this.#lastSizes.set(this.stage, size);
  }

  next(): void {
    const { size, revealed, step } = this.progress;
    const larger = this.#toured.find((other) => other > size);
    if (!revealed && larger) this.choose(larger);
    else if (!revealed && this.revealable) this.reveal(true);
    else if (revealed && step < (this.stage.steps?.(size) ?? 0)) this.progress.step++;
    else if (this.topic < this.topics.length) this.turnTo(this.number, this.topic + 1);
    else if (this.number < this.#stages.length) {
      this.turnTo(this.number + 1);
      this.choose(this.#toured[0] ?? this.progress.size);
    }
  }

  back(): void {
    const { size, revealed, step } = this.progress;
    const smaller = this.#toured.findLast((other) => other < size);
    if (step > 0) this.progress.step--;
    else if (revealed) this.reveal(false);
    else if (smaller) this.choose(smaller);
    else if (this.topic > 1) this.#returnTo(this.number, this.topic - 1);
    else if (this.number > 1) this.#returnTo(this.number - 1, Infinity);
  }

  /** As it was left, so that one press too many is soon undone. */
  #returnTo(number: number, topic: number): void {
    this.turnTo(number, topic);
    this.choose(this.#toured.at(-1) ?? this.progress.size);
    this.reveal(true);
  }

  get #toured(): number[] {
    return (this.stage.toursSizes && this.stage.sizes) || [];
  }

  #opening(): Progress {
    return {
      size: this.#lastSizes.get(this.stage) ?? this.stage.sizes?.[0] ?? 0,
      revealed: false,
      step: 0,
    };
  }
}
