import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { runSearch } from "../../../engine/search.js";
import { type Size, sameSize } from "../../../state/sizes.js";
import { BREAK } from "../../../state/turns.js";
import { classWords } from "../../../words/generated/class.js";
import { button } from "../../controls/button.js";
import { PAGE_ROWS, pageOf, pager } from "../../controls/pager.js";
import { Query } from "../../controls/query.js";
import { dateOf, troubleWith, unreadableIn } from "../../results/upkeep.js";
import type { ClassHost } from "../sizes.js";
import type { ClassBook } from "./class-book.js";
import { Footer } from "./footer.js";
import { Intake } from "./intake.js";
import { Register, sharedNames, wasRenamed } from "./register.js";
import { type Pupil, present, pupilsOf, type Received } from "./school-class.js";
import { charts, extrasList, formulaList, type Grouped } from "./summary.js";
import { sizesIn } from "./totals.js";

/** The pupils' files and codes, as charts, as groups of formulas and as a register. */
export class HandIns {
  readonly intake: Intake;
  readonly footer: Footer;
  readonly #register: Register;
  readonly #grouped: Query<Grouped>;
  #classId: string;
  #pupils: Pupil[] = [];
  /** Each pupil's latest work, which is all that is counted. */
  #counted: Received[] = [];
  #sizes: Size[] = [];
  /** A page of sizes at a time is drawn. This is the first one's number. */
  #firstSize = 1;
  #showsNames = false;
  /** When the results were last on the screen. */
  #shownAt = 0;
  #folding?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ClassHost,
    private readonly book: ClassBook,
  ) {
    this.#classId = book.current.id;
    this.#grouped = new Query(host);
    this.#register = new Register(host, book);
    this.intake = new Intake(host, book);
    this.footer = new Footer(host, book);
  }

  /** After a break another class may be watching, to whom these results would be the answers. */
  get showsResults(): boolean {
    const { store, current } = this.book;
    const lastUsed = Math.max(store.value.time ?? 0, this.#shownAt);
    return !this.#isEmpty && current.waiting.length === 0 && Date.now() - lastUsed <= BREAK;
  }

  get #isEmpty(): boolean {
    return this.#pupils.length === 0;
  }

  listen(isListening: boolean): void {
    this.book.store.listeners[isListening ? "add" : "delete"](this.#follow);
    if (isListening) this.#follow();
    else clearTimeout(this.#folding);
  }

  hideNames(): void {
    this.#showsNames = false;
  }

  /** Whoever is watching now must not find the names or the answers showing. */
  #conceal(): void {
    this.hideNames();
    if (this.host.state.isRevealed) this.host.act({ isRevealed: false });
  }

  #followBreak(): void {
    this.#conceal();
    this.host.redraw();
  }

  /** Leaves nothing on the screen of the class that was there. */
  clear(): void {
    this.#conceal();
    this.intake.clear();
    this.#register.clear();
    this.#firstSize = 1;
    this.#shownAt = 0;
  }

  readonly #follow = (): void => {
    const { current } = this.book;
    if (this.#classId && current.id !== this.#classId) this.clear();
    this.#classId = current.id;
    this.#pupils = pupilsOf(present(current));
    this.#counted = this.#pupils.map(({ latest }) => latest);
    this.#sizes = sizesIn(present(current));
    const formulas = this.#counted.flatMap(({ formula }) => formula ?? []);
    // The last answer has the counts of other pupils.
    if (!this.#grouped.isAbout(formulas)) this.#grouped.forget();
    if (formulas.length > 0)
      this.#grouped.want(formulas, async (options) => ({
        formulas,
        groups: await runSearch("groupFormulas", [formulas], options),
      }));
    this.host.redraw();
  };

  render(): unknown {
    const { host } = this;
    const { store } = this.book;
    return html`${troubleWith(host, store)} ${unreadableIn(host, store)} ${this.intake.render(this.#showsNames)} ${this.#contents()}`;
  }

  controls(): unknown {
    const words = classWords(this.host);
    const toggle = () => {
      this.#showsNames = !this.#showsNames;
      this.host.redraw();
    };
    return !this.showsResults && !this.intake.hasSkipped
      ? nothing
      : button(this.#showsNames ? words.hideNames : words.showNames, toggle);
  }

  #contents(): unknown {
    const { host } = this;
    const words = classWords(host);
    const { waiting, handIns } = this.book.current;
    if (this.#isEmpty && waiting.length === 0) return html`<p class="drop">${words.drop}</p>`;
    if (this.showsResults) {
      this.#shownAt = Date.now();
      clearTimeout(this.#folding);
      this.#folding = setTimeout(() => this.#followBreak(), BREAK + 1000);
      return this.#summary();
    }
    const date = dateOf(host, Math.max(...handIns.map(({ time }) => time)));
    const about = html`<h2>${words.count({ count: this.#pupils.length })}</h2><p class="muted">${words.lastHandIn({ date })}</p>`;
    const show = () => {
      this.#shownAt = Date.now();
      this.#conceal();
      host.redraw();
    };
    return html`<div class="bar folded">${about}${waiting.length > 0 ? this.#question(waiting.length) : button(words.showResults, show, { class: "primary" })}</div>`;
  }

  #question(count: number): unknown {
    const words = classWords(this.host);
    const join = () => {
      this.#conceal();
      try {
        this.book.joinWaiting();
      } catch (error) {
        this.host.notices.report(error);
      }
    };
    return html`<p class="waiting" role="alert">${words.fromAnotherLesson({ count })}</p>
      ${button(words.startWithThem, () => this.book.startClass(), { class: "primary" })} ${button(words.joinThem, join)}`;
  }

  #summary(): unknown {
    const { host } = this;
    const words = classWords(host);
    const counted = this.#counted;
    const [first, last] = pageOf(this.#firstSize, this.#sizes.length);
    const sizes = this.#sizes.slice(first - 1, last);
    const isInView = (size: Size) => sizes.some((other) => sameSize(size, other));
    const turnTo = (size: number) => {
      this.#firstSize = size;
      host.redraw();
    };
    const shared = sharedNames(this.#pupils).length;
    const renamed = this.#pupils.filter(wasRenamed).length;
    const groups = this.#grouped.answer;
    const isDiscreet = host.state.projector && !this.#showsNames;
    const drawn = [counted, first, host.state.isRevealed, host.language, host.pieces];
    return html`<h2>${words.count({ count: counted.length })}</h2>
      ${shared > 0 ? html`<p class="muted again">${words.sharedNames({ count: shared })}</p>` : nothing}
      ${renamed > 0 ? html`<p class="muted again">${words.renamedPupils({ count: renamed })}</p>` : nothing}
      ${guard(drawn, () => charts(host, counted, sizes))}
      ${this.#sizes.length > PAGE_ROWS ? pager(host, [first, last], this.#sizes.length, turnTo) : nothing}
      ${groups && formulaList(host, groups)} ${this.#grouped.problem()} ${extrasList(host, counted)}
      ${isDiscreet ? nothing : this.#register.render(this.#pupils, isInView, this.#showsNames)}`;
  }
}
