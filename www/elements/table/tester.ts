import { html, nothing, type TemplateResult } from "lit-html";
import { runTask, type Trial } from "../../engine/tasks.js";
import { Query } from "../shared/query.js";
import { type Size, sameSize } from "../shared/sizes.js";
import { button } from "../shell/button.js";
import { Field } from "../shell/field.js";
import type { Host } from "../shell/figure.js";
import { isEqual, type Line } from "./lines.js";
import { change } from "./store.js";
import { text } from "./text.js";
import type { FormulaSlot } from "./work.js";

type Tried = Trial & { formula: string; boards: Size[] };

export const slotFor = (boards: Size[]): FormulaSlot =>
  boards.some(isEqual) ? "formula" : "unequalFormula";

/** Tries a formula on the table's boards and on all others. Only one that can be read is kept. */
export class Tester {
  readonly #host: Host;
  readonly #field: Field;
  readonly #kept: Query<Tried>;
  readonly #offered: Query<Tried>;
  #boards: Size[] = [];
  #asked = "";

  constructor(host: Host) {
    this.#host = host;
    this.#kept = new Query(host);
    this.#offered = new Query(host, (tried) => {
      this.#kept.answer = tried;
      this.#asked = "";
      const slot = slotFor(tried.boards);
      change((work) => ({ ...work, [slot]: tried.formula }));
    });
    const offer = async (formula: string) => {
      await this.#try(this.#offered, formula);
      if (this.#offered.failure) throw new Error(this.#offered.failure);
    };
    this.#field = new Field(host, "formula", offer, { onLeaving: false });
  }

  clear(): void {
    this.#field.clear();
    this.#offered.ask(undefined);
  }

  /** Keeps the values up with the stored formula, and with the table's sizes. */
  follow(formula: string | undefined, boards: Size[]): void {
    const asked = JSON.stringify([formula, boards.map(({ red, blue }) => [red, blue])]);
    this.#boards = boards;
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (formula) this.#try(this.#kept, formula);
    else this.#kept.forget();
  }

  valueOn(size: Size): string | undefined {
    const { values = [], boards = [] } = this.#kept.answer ?? {};
    const value = values[boards.findIndex((board) => sameSize(board, size))];
    return value ? (value.kind === "number" ? value.text : text.noValue) : undefined;
  }

  render(lines: Line[], stored = ""): TemplateResult {
    const [host, field, tried] = [this.#host, this.#field, this.#kept.answer];
    const isCurrent = tried && !field.isRefused && !this.#kept.failure;
    return html`<div class="tester"><div class="bar">${field.label(text.formula)}${field.input(stored)}
        ${button(text.test, () => field.submit(stored), { class: "primary" })}</div>
      <p class="muted">${host.say(lines.every(isEqual) ? text.useN : text.useRAndB)}</p>
      ${this.#kept.problem()}${field.problem()}
      <div class="verdict" aria-live="polite">${this.#offered.pending ? text.testing : isCurrent ? this.#verdict(tried, lines) : nothing}</div></div>`;
  }

  #try(query: Query<Tried>, formula: string): Promise<void> {
    const boards = this.#boards;
    const sides = Uint32Array.from(boards.flatMap(({ red, blue }) => [red, blue]));
    return query
      .ask(async (options) => ({
        formula,
        boards,
        ...(await runTask("tryFormula", [formula, sides], options)),
      }))
      .run();
  }

  #verdict({ truth, unequal }: Tried, lines: Line[]): unknown {
    const host = this.#host;
    if (!unequal && !lines.some(isEqual)) return html`<p class="different">${text.onlyEqual}</p>`;
    const compared = lines.filter(
      ({ moves, formula }) => moves !== undefined && formula !== undefined,
    );
    const miss = compared.find(({ moves, formula }) => formula !== String(moves));
    const fit = miss
      ? text.misfit(miss)
      : compared.length > 0
        ? text.fits(compared.length)
        : text.nothingToFit;
    const general = html`<p class=${truth.kind === "fails" ? "different" : "same"}>${host.say(text.truth(truth, unequal, miss !== undefined))}</p>`;
    return html`<p>${host.say(fit)}</p> ${host.shows("minimum") ? general : nothing}`;
  }
}
