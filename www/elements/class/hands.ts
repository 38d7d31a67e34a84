import { html, nothing } from "lit-html";
import { readWhole } from "../../engine/core.js";
import { solutionOf } from "../../state/sizes.js";
import { classWords } from "../../words/generated/class.js";
import { problemsWords } from "../../words/generated/problems.js";
import { tableWords } from "../../words/generated/table.js";
import { button } from "../controls/button.js";
import { NumberBox } from "../controls/text-box.js";
import { chart } from "./chart.js";
import type { ClassBook } from "./hand-ins/class-book.js";
import { type ClassHost, sizeChoice } from "./sizes.js";
import { MOST, readTally, type Vote, voted, writeTally } from "./state.js";

const SIZES = [2, 3, 4, 5, 10];
/** The chart has room for so many hands before it shrinks. */
const ROOM = 8;

/** A show of hands. No prediction is offered ready made, as the choice would hint at the answer. */
export class Hands {
  readonly #box: NumberBox;

  constructor(
    private readonly host: ClassHost,
    private readonly book: ClassBook,
  ) {
    const accept = (typed: string) => this.#count(readWhole("prediction", typed, 0, MOST.guess), 1);
    this.#box = new NumberBox(host, "prediction", accept, { onLeaving: false });
  }

  /** For a tally that is leaving the link. */
  keepForUndo(tally: Vote[]): void {
    const clearedTally = writeTally(tally);
    if (clearedTally) this.book.store.change((classes) => ({ ...classes, clearedTally }));
  }

  #clear(): void {
    this.keepForUndo(this.host.state.tally);
    this.host.act({ tally: [], isRevealed: false });
  }

  /** The clicker goes through the sizes. Says whether there was one to go to. */
  step(by: 1 | -1): boolean {
    const { size } = this.host.state;
    const other = by > 0 ? SIZES.find((one) => one > size) : SIZES.findLast((one) => one < size);
    if (other) this.host.act({ size: other });
    return other !== undefined;
  }

  #count(guess: number, more: number): void {
    const { host } = this;
    const { tally, size } = this.host.state;
    host.act({ tally: voted(tally, size, guess, more) });
    host.notices.announce(
      classWords(host).bar({ series: "prediction", value: guess, count: this.#handsFor(guess) }),
    );
  }

  get #votes() {
    const { tally, size } = this.host.state;
    return tally.filter((vote) => vote.size === size);
  }

  #handsFor(value: number): number {
    return this.#votes.find(({ guess }) => guess === value)?.hands ?? 0;
  }

  render(): unknown {
    const { host } = this;
    const box = this.#box;
    const words = classWords(this.host);
    const { size, isRevealed } = host.state;
    const bars = this.#votes.map(({ guess, hands }) => ({
      series: "prediction" as const,
      value: guess,
      count: hands,
    }));
    const around = (columns: unknown, value: number) =>
      html`<button class="tap" @click=${() => this.#count(value, 1)}><span class="spoken">${words.oneMore({ value })}</span>${columns}</button>
        ${button(words.oneFewer({ value }), () => this.#count(value, -1), { icon: "less", bare: true, enabled: this.#handsFor(value) > 0 })}`;
    const answer = isRevealed ? solutionOf({ red: size, blue: size }).length : undefined;
    return html`<h2>${answer ? words.answer({ size, answer }) : words.question({ size })}</h2>
      <div class="hands">${bars.length > 0 ? nothing : html`<p class="muted">${words.howToTally}</p>`}
        ${chart(host, bars, { answer, around, most: Math.max(ROOM, ...bars.map(({ count }) => count)) })}</div>
      <div class="bar guess">${box.label(problemsWords(host).labels.prediction)}${box.input("", "numeric")}
        ${button(words.add, () => box.submit(""), { icon: "more" })}${box.problem()}</div>`;
  }

  controls(): unknown {
    return [sizeChoice(this.host, SIZES), this.#clearing()];
  }

  #clearing(): unknown {
    const { host } = this;
    const words = classWords(host);
    const { clearedTally } = this.book.store.value;
    const hasVotes = host.state.tally.length > 0;
    if (hasVotes || !clearedTally)
      return button(words.clearHands, () => this.#clear(), { icon: "bin", enabled: hasVotes });
    const undo = () => {
      host.act({ tally: readTally(clearedTally) });
      this.book.store.change((classes) => ({ ...classes, clearedTally: undefined }));
    };
    return button(tableWords(host).undoClear, undo, { icon: "undo" });
  }
}
