import { html, nothing, type TemplateResult } from "lit-html";
import { runSearch, type Trial, type WorkOptions } from "../../engine/search.js";
import { isEven, type Size, sameSize } from "../../state/sizes.js";
import type { FormulaSlot } from "../../state/work.js";
import { sentences } from "../../words/format.js";
import { tableWords } from "../../words/generated/table.js";
import { shownFormula, storedFormula } from "../../words/marks.js";
import { button } from "../controls/button.js";
import { sizeName } from "../controls/count.js";
import { Query } from "../controls/query.js";
import { TextBox } from "../controls/text-box.js";
import type { Desk } from "../results/desk.js";
import type { Host } from "../shell/figure.js";
import { refusalsFor } from "./refusals.js";
import { type ShownRow, shortened } from "./rows.js";

type Tried = Trial & { formula: string; boards: Size[] };

export const slotFor = (boards: Size[]): FormulaSlot =>
  boards.some(isEven) ? "formula" : "unequalFormula";

const sidesOf = (boards: Size[]) => boards.flatMap(({ red, blue }) => [red, blue]);

const trial = (formula: string, boards: Size[]) => async (options: WorkOptions) => ({
  formula,
  boards,
  ...(await runSearch("tryFormula", [formula, Uint32Array.from(sidesOf(boards))], options)),
});

/** Tries a formula on the table's boards and on all others. Only one that can be read is kept. */
export class Tester {
  readonly box: TextBox;
  readonly #stored: Query<Tried>;
  readonly #offered: Query<Tried>;
  #boards: Size[] = [];

  constructor(
    private readonly host: Host,
    desk: Desk,
  ) {
    this.#stored = new Query(host);
    this.#offered = new Query(host, (tried) => {
      this.#stored.forget();
      this.#stored.answer = tried;
      desk.change((work) => ({
        ...work,
        [slotFor(tried.boards)]: tried.formula,
      }));
    });
    const offer = async (formula: string) => {
      await this.#offered.ask(trial(storedFormula(host, formula), this.#boards));
      if (this.#offered.failure) throw this.#offered.failure;
    };
    this.box = new TextBox(host, "formula", offer, {
      onLeaving: false,
      isVerbatim: true,
      problems: refusalsFor(desk),
    });
  }

  clear(): void {
    this.box.clear();
    this.#offered.cancel();
  }

  /** Keeps the values up with the stored formula, and with the table's sizes. */
  follow(formula: string | undefined, boards: Size[]): void {
    this.#boards = boards;
    if (formula) this.#stored.want([formula, sidesOf(boards)], trial(formula, boards));
    else this.#stored.forget();
  }

  /** Takes up a formula that has been typed and not tested, and waits for the values. */
  async submitDraft(): Promise<void> {
    await this.box.submitDraft();
    await this.#stored.run();
  }

  valueOn(size: Size): Pick<ShownRow, "formula" | "isUntold"> {
    const { values = [], boards = [] } = this.#stored.answer ?? {};
    const value = values[boards.findIndex((board) => sameSize(board, size))];
    const words = tableWords(this.host);
    if (!value) return {};
    if (value.kind === "number") return { formula: value.text };
    return value.kind === "dividesByZero"
      ? { formula: words.noValue }
      : { formula: words.untold, isUntold: true };
  }

  render(rows: ShownRow[], stored = ""): TemplateResult {
    const formula = shownFormula(this.host, stored);
    const { box } = this;
    const tried = this.#stored.answer;
    const words = tableWords(this.host);
    const isCurrent = tried && box.draft === undefined && !box.isRefused && !this.#stored.failure;
    return html`<div class="tester"><div class="bar">${box.label(words.formula)}${box.input(formula)}
        ${button(words.test, () => box.submit(formula), { class: "primary" })}</div>
      <p class="muted" part="help">${rows.every(isEven) ? words.useN : words.useRAndB}</p>
      ${this.#stored.problem()}${box.problem()}
      <div class="verdict" aria-live="polite">${this.#offered.pending ? words.testing : isCurrent ? this.#verdict(tried, rows) : nothing}</div></div>`;
  }

  #verdict(tried: Tried, rows: ShownRow[]): unknown {
    const { host } = this;
    const words = tableWords(this.host);
    if (!tried.unequal && !rows.some(isEven))
      return html`<p class="different">${words.onlyEqual}</p>`;
    const compared = rows.filter(
      ({ moves, formula, isUntold }) => moves !== undefined && formula !== undefined && !isUntold,
    );
    const miss = compared.find(({ moves, formula }) => formula !== String(moves));
    const misfit =
      miss &&
      words.misfit({
        size: sizeName(host, miss),
        value: shortened(miss.formula ?? ""),
        moves: `${miss.moves}`,
      });
    const fit =
      misfit ??
      (compared.length > 0 ? words.fits({ results: compared.length }) : words.nothingToFit);
    return html`<p>${fit}</p> ${host.shown.fewest ? this.#truth(tried, miss !== undefined) : nothing}`;
  }

  #truth({ truth, unequal }: Tried, misfits: boolean): TemplateResult {
    const words = tableWords(this.host);
    if (truth.kind === "fails") {
      const { gives, fewest } = truth;
      const value = gives.kind === "number" ? shortened(gives.text) : "";
      return html`<p class="different">${words.fails({ size: sizeName(this.host, truth), kind: gives.kind, value, fewest })}</p>`;
    }
    const right = truth.kind === "asFarAs" ? words.asFarAs(truth) : words.always({ unequal });
    return html`<p class=${truth.kind === "always" ? "same" : ""}>${sentences(right, misfits && truth.kind === "always" && words.lookAgain)}</p>`;
  }
}
