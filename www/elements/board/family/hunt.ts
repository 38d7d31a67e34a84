import { html, nothing, type TemplateResult } from "lit-html";
import { problem } from "../../../engine/message.js";
import { runSearch } from "../../../engine/search.js";
import { familyWords } from "../../../words/generated/family.js";
import { shownFormula, storedFormula } from "../../../words/marks.js";
import { button } from "../../controls/button.js";
import { opened, passedOn } from "../../controls/opened.js";
import { reveal } from "../../controls/reveal.js";
import { TextBox } from "../../controls/text-box.js";
import type { CounterPlayer } from "../../counters/player.js";
import type { SwapAskEvent } from "../../types.js";

/** A formula that fits fewer of the last rows than this is not worth a question. */
const FEWEST_FITTED = 3;
/** A longer value is cut short. */
const LONGEST_VALUE = 8;

/** The hunt for a family's formula: a box to test one in, a guess, and the way on to its question. */
export class Hunt {
  readonly #box: TextBox;
  /** What tells one family from another, and its fewest moves from n = 1. */
  #family?: string;
  #moves: (number | null)[] = [];
  #tried?: { formula: string; unnamed: string; values: string[] };
  /** The rows that a guess needs, once it has found nothing. */
  #unguessed?: number;
  #asked?: SwapAskEvent["detail"];

  constructor(private readonly player: CounterPlayer) {
    const { host } = player;
    const test = (typed: string, isLatest: () => boolean) =>
      this.#test(storedFormula(host, typed), isLatest);
    this.#box = new TextBox(host, "family-formula", test, { onLeaving: false, isVerbatim: true });
  }

  /** The formula's value in each row, once there is one. */
  get values(): string[] | undefined {
    return this.#tried?.values.map((value) =>
      value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE - 1)}…` : value,
    );
  }

  follow(family: string | undefined, moves: (number | null)[]): void {
    this.#moves = moves;
    if (family === this.#family) return;
    this.#family = family;
    this.#tried = undefined;
    this.#unguessed = undefined;
    this.#asked = undefined;
    this.#box.clear();
  }

  render(): TemplateResult {
    const { host } = this.player;
    const words = familyWords(host);
    const box = this.#box;
    const formula = shownFormula(host, this.#tried?.formula ?? "");
    const isCurrent = box.draft === undefined && !box.isRefused;
    const mayAsk = isCurrent && this.#fitted >= FEWEST_FITTED && host.shown.settings;
    return html`<div class="hunt"><p>${box.label(words.hunt)}</p>
      <div class="bar">${box.input(formula)} ${button(words.test, () => box.submit(formula))}
        ${host.shown.coach ? button(words.guess, () => this.#guess()) : nothing}</div>
      ${box.problem()} <p class="fit" aria-live="polite">${isCurrent ? this.#verdict() : nothing}</p>
      ${mayAsk ? button(words.ask, () => this.#ask(this.#question), { class: "primary asks" }) : nothing}</div>
      ${this.#asked && this.#opened(this.#asked)}`;
  }

  /** How many of the last rows the formula fits. Small boards are often exceptions. */
  get #fitted(): number {
    const values = this.#tried?.values;
    if (!values) return 0;
    return (
      values.length - 1 - values.findLastIndex((value, place) => value !== `${this.#moves[place]}`)
    );
  }

  #verdict(): string {
    const words = familyWords(this.player.host);
    const last = this.#moves.length;
    if (this.#unguessed)
      return last < this.#unguessed ? words.fewRows({ rows: this.#unguessed }) : words.noGuess;
    if (!this.#tried) return "";
    const fitted = this.#fitted;
    if (fitted >= Math.min(FEWEST_FITTED, last))
      return words.fits({ first: last - fitted + 1, last });
    return words.misfit({
      n: this.#tried.values.findIndex((value, place) => value !== `${this.#moves[place]}`) + 1,
    });
  }

  async #test(formula: string, isLatest: () => boolean): Promise<void> {
    const family = this.#family;
    const sides = this.#moves.flatMap((_, place) => [place + 1, place + 1]);
    const { values, unequal, unnamed } = await runSearch("tryFormula", [
      formula,
      Uint32Array.from(sides),
    ]);
    if (unequal) throw problem("only_n");
    if (!isLatest() || family !== this.#family) return;
    this.#unguessed = undefined;
    this.#tried = {
      formula,
      unnamed,
      values: values.map((value) => (value?.kind === "number" ? value.text : "?")),
    };
    reveal(this.player.host, ".hunt");
  }

  async #guess(): Promise<void> {
    const { host } = this.player;
    try {
      const { formula, rows } = await runSearch("guess", [
        Int32Array.from(this.#moves, (moves) => moves ?? -1),
      ]);
      this.#box.clear();
      if (formula) this.#box.enter(formula);
      else this.#unguessed = rows;
    } catch (error) {
      host.notices.report(error);
    }
    reveal(host, ".hunt");
    host.redraw();
  }

  get #question(): SwapAskEvent["detail"] {
    const { drawn, rules } = this.player.game.setup;
    const formula = this.#tried?.unnamed ?? "";
    const triangle = /k/i.test(formula) ? "j(j+1)/2" : "k(k+1)/2";
    const family = drawn && { board: drawn.board, rules, ...(drawn.hop && { hop: drawn.hop }) };
    return { question: `${formula.trim()} = ${triangle}`, ...family };
  }

  #ask(question?: SwapAskEvent["detail"]): void {
    const { host } = this.player;
    if (question && !host.emit("swap-ask", question)) return;
    this.#asked = question;
    host.redraw(question ? ".opened button" : ".asks");
  }

  #opened(asked: SwapAskEvent["detail"]): TemplateResult {
    const { host } = this.player;
    const { question, board, hop, rules } = asked;
    const element = html`<swap-pell question=${question} board=${board ?? nothing} hop=${hop ?? nothing} rules=${rules ?? nothing}
      theme=${passedOn(host, "theme")} hide=${passedOn(host, "hide")}></swap-pell>`;
    return opened(familyWords(host).close, () => this.#ask(), asked, element);
  }
}
