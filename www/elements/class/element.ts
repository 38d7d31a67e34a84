import { html, nothing } from "lit-html";
import { classWords } from "../../words/generated/class.js";
import { button } from "../controls/button.js";
import numberStyles from "../controls/numbers.css";
import presenterStyles from "../controls/presenter.css";
import { Presenter } from "../controls/presenter.js";
import projectorStyles from "../controls/projector.css";
import tabStyles from "../controls/tabs.css";
import { tabs } from "../controls/tabs.js";
import { ignoreMove } from "../results/moves.js";
import upkeepStyles from "../results/upkeep.css";
import type { Definition, Figure } from "../shell/figure.js";
import { Chairs } from "./chairs.js";
import chartStyles from "./chart.css";
import styles from "./class.css";
import { ClassBook } from "./hand-ins/class-book.js";
import { keptClasses } from "./hand-ins/classes.js";
import { droppedFiles } from "./hand-ins/files/dropped.js";
import { HandIns } from "./hand-ins/panel.js";
import { Hands } from "./hands.js";
import type { ClassHost } from "./sizes.js";
import { type ClassAction, type ClassState, model, TABS } from "./state.js";

/** `<swap-class>`: what the whole class does at the projector. */
class ClassFigure implements Figure<ClassState> {
  readonly styles = [
    tabStyles,
    numberStyles,
    presenterStyles,
    projectorStyles,
    upkeepStyles,
    chartStyles,
    styles,
  ];
  readonly #presenter: Presenter;
  readonly #panels;

  constructor(private readonly host: ClassHost) {
    const book = new ClassBook(host.element);
    this.#panels = {
      "hand-ins": new HandIns(host, book),
      hands: new Hands(host, book),
      chairs: new Chairs(host),
    };
    this.#presenter = new Presenter(host, {
      next: () => this.#step(1),
      back: () => this.#step(-1),
      nextStage: () => this.#turnTo(this.#tabNumber + 1),
      backStage: () => this.#turnTo(this.#tabNumber - 1),
      meanings: () => classWords(host).clicker,
    });
    host.element.addEventListener("swap-erase", () => {
      this.#panels["hand-ins"].clear();
      host.act({ tally: [], kept: [] });
    });
    this.seen();
  }

  async follow(before: ClassState | undefined, isAuthored: boolean): Promise<void> {
    const { host } = this;
    const { projector, code } = host.state;
    const handIns = this.#panels["hand-ins"];
    if (projector && !before?.projector) handIns.hideNames();
    await Promise.resolve(host.redraw());
    if (isAuthored && code !== undefined) {
      // A pupil's link has no tally, and may have taken the place of one that had.
      if (before && host.state.tally.length === 0) this.#panels.hands.keepForUndo(before.tally);
      await handIns.intake.takeCodes(code).catch((error) => host.notices.report(error));
      if (host.state.code === code) host.act({ code: undefined });
    }
    await host.root.querySelector("swap-board")?.ready;
  }

  seen(): void {
    this.#panels["hand-ins"].listen(this.host.element.isConnected);
  }

  removed(): void {
    this.#panels["hand-ins"].hideNames();
    this.#presenter.stop();
    this.seen();
  }

  render(): unknown {
    const { host } = this;
    const words = classWords(host);
    const { tab } = host.state;
    const handIns = this.#panels["hand-ins"];
    const choose = (number: number) => {
      this.#turnTo(number);
      host.redraw(`#tab-${number}`);
    };
    // Left alone, a browser would leave the page to show a dropped file.
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") handIns.intake.takeFiles(droppedFiles(event.dataTransfer));
    };
    const names = TABS.map((tab) => words.tabNames[tab]);
    return html`<div class="class projected" tabindex="-1" @dragover=${drag} @drop=${drag} @swap-played=${ignoreMove}>
      ${tabs(words.tabs, names, this.#tabNumber, choose)}
      <div class="figure" id="panel" role="tabpanel" aria-labelledby="tab-${this.#tabNumber}">${this.#panels[tab].render()}</div>
      <div class="bar driving">${this.#panels[tab].controls()} ${this.#reveal()} ${this.#presenter.buttons()}</div>
      ${tab === "hand-ins" ? handIns.footer.render() : nothing} ${handIns.intake.fileInput()} ${this.#presenter.overlay()}</div>`;
  }

  rendered(): void {
    const { tab, size } = this.host.state;
    this.#panels.chairs.rendered();
    this.#presenter.update(`${tab} ${size}`);
  }

  get #tabNumber(): number {
    return TABS.indexOf(this.host.state.tab) + 1;
  }

  get #hasAnswer(): boolean {
    const { tab } = this.host.state;
    const isEmpty = tab === "chairs" || (tab === "hand-ins" && !this.#panels[tab].showsResults);
    return !isEmpty && this.host.shown.fewest;
  }

  #turnTo(number: number): void {
    const tab = TABS[number - 1];
    if (tab && tab !== this.host.state.tab) this.host.act({ tab });
  }

  /** A press of the clicker shows or hides the answer, or else goes to another size, move or tab. */
  #step(by: 1 | -1): void {
    const { tab, isRevealed } = this.host.state;
    const reveals = by > 0;
    if (this.#hasAnswer && isRevealed !== reveals)
      return void this.host.act({ isRevealed: reveals });
    const hasStepped = tab !== "hand-ins" && this.#panels[tab].step(by);
    if (!hasStepped) this.#turnTo(this.#tabNumber + by);
  }

  #reveal(): unknown {
    const { host } = this;
    const words = classWords(host);
    const { isRevealed } = host.state;
    if (!this.#hasAnswer) return nothing;
    const toggle = () => host.act({ isRevealed: !isRevealed });
    return button(isRevealed ? words.conceal : words.reveal, toggle, {
      class: isRevealed ? "reveal" : "primary reveal",
    });
  }
}

export default {
  model,
  figure: (host) => new ClassFigure(host),
  problems: classWords,
  prepare: () => keptClasses.open(),
} satisfies Definition<ClassState, ClassAction>;
