import { html, nothing } from "lit-html";
import { runTask } from "../../../engine/tasks.js";
import { classWords } from "../../../words/generated/class.js";
import { tableWords } from "../../../words/generated/table.js";
import { button } from "../../controls/button.js";
import { download } from "../../controls/download.js";
import { Query } from "../../controls/query.js";
import type { ClassHost } from "../sizes.js";
import { Intake, pileFor } from "./intake.js";
import { listed, type Received } from "./pile.js";
import { register, registerFile } from "./register.js";
import { charts, formulaList, type Grouped } from "./summary.js";

/** The pupils' files and codes, as charts, as groups of formulas and as a register. */
export class HandIns {
  readonly intake: Intake;
  readonly #host: ClassHost;
  readonly #store;
  readonly #grouped: Query<Grouped>;
  #stored;
  #showsNames = false;
  /** Those that Undo would bring back. */
  #removed: Received[] = [];

  constructor(host: ClassHost) {
    this.#host = host;
    this.#store = pileFor(host.element);
    this.#stored = this.#store.load();
    this.#grouped = new Query(host);
    this.intake = new Intake(host);
  }

  get #handIns(): Received[] {
    return this.#stored.work.handIns;
  }

  get isEmpty(): boolean {
    return this.#handIns.length === 0;
  }

  readonly #follow = (): void => {
    this.#stored = this.#store.load();
    const formulas = this.#handIns.flatMap(({ formula }) => formula ?? []);
    if (formulas.length === 0) this.#grouped.forget();
    else
      this.#grouped.want(formulas, async (options) => ({
        formulas,
        groups: await runTask("groupFormulas", [formulas], options),
      }));
    this.#host.redraw();
  };

  listen(isListening: boolean): void {
    this.#store.listeners[isListening ? "add" : "delete"](this.#follow);
    if (isListening) this.#follow();
  }

  hideNames(): void {
    this.#showsNames = false;
  }

  render(): unknown {
    const [host, words, list] = [this.#host, classWords(this.#host), listed(this.#handIns)];
    const troubles = this.#stored.troubles.map(
      (trouble) => html`<p class="problem" role="alert">${words.troubles[trouble]}</p>`,
    );
    const repeats = list.filter(({ turn }) => turn === 2).length;
    const isDiscreet = host.state.projector && !this.#showsNames;
    const groups = this.#grouped.answer;
    const summary =
      () => html`${repeats > 0 ? html`<p class="again">${words.repeats({ count: repeats })}</p>` : nothing}
      ${charts(host, list)} ${groups && formulaList(host, groups)} ${this.#grouped.problem()}
      ${isDiscreet ? nothing : register(host, list, this.#showsNames, (one) => this.#remove([one]))}`;
    return html`${troubles} ${this.intake.render(isDiscreet)}
      ${this.isEmpty ? html`<p class="drop">${words.drop}</p>` : html`<h2>${words.count({ count: list.length })}</h2>${summary()}`}`;
  }

  controls(): unknown {
    const [host, words] = [this.#host, classWords(this.#host)];
    const toggle = () => {
      this.#showsNames = !this.#showsNames;
      host.redraw();
    };
    return this.isEmpty && this.intake.skipped.length === 0
      ? nothing
      : button(this.#showsNames ? words.hideNames : words.showNames, toggle);
  }

  upkeep(): unknown {
    const [host, words, removed] = [this.#host, classWords(this.#host), this.#removed];
    const save = () =>
      download("swapping-counters-class.csv", registerFile(host, listed(this.#handIns)));
    const undo = () => {
      this.#removed = [];
      this.#store.change((pile) => ({
        ...pile,
        handIns: [...removed, ...pile.handIns].sort((a, b) => a.id - b.id),
      }));
    };
    return html`<div class="bar upkeep">${this.isEmpty ? nothing : button(tableWords(host).csv, save, { icon: "save" })}
      <div class="bar">${removed.length > 0 ? button(words.bringBack({ count: removed.length }), undo, { icon: "undo" }) : nothing}
        ${this.isEmpty ? nothing : button(words.clear, () => this.#remove(this.#handIns), { icon: "bin", class: "clear" })}</div></div>`;
  }

  #remove(handIns: Received[]): void {
    const isRemoved = ({ id }: Received) => handIns.some((one) => one.id === id);
    this.#removed = this.#handIns.filter(isRemoved);
    this.intake.skipped = [];
    this.#store.change((pile) => ({
      ...pile,
      handIns: pile.handIns.filter((one) => !isRemoved(one)),
    }));
    if (this.isEmpty) this.hideNames();
  }
}
