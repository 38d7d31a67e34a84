import { html, nothing } from "lit-html";
import { loadSmall } from "../../engine/small.js";
import { classWords } from "../../words/generated/class.js";
import { button } from "../controls/button.js";
import choiceStyles from "../controls/choice.css";
import controlStyles from "../controls/controls.css";
import numberStyles from "../controls/numbers.css";
import projectorStyles from "../controls/projector.css";
import { Projector } from "../controls/projector.js";
import tabStyles from "../controls/tabs.css";
import { tabs } from "../controls/tabs.js";
import type { Definition, Figure } from "../shell/figure.js";
import { Chairs } from "./chairs.js";
import chartStyles from "./chart.css";
import styles from "./class.css";
import { HandIns } from "./hand-ins/panel.js";
import { Hands } from "./hands.js";
import type { ClassHost } from "./sizes.js";
import { type ClassAction, type ClassState, model, TABS } from "./state.js";

/** `<swap-class>`: what the whole class does at the projector. */
class ClassFigure implements Figure<ClassState> {
  readonly styles = [
    controlStyles,
    choiceStyles,
    numberStyles,
    projectorStyles,
    tabStyles,
    chartStyles,
    styles,
  ];
  readonly #host: ClassHost;
  readonly #projector: Projector;
  readonly #panels;

  constructor(host: ClassHost) {
    this.#host = host;
    this.#projector = new Projector(host);
    this.#panels = {
      "hand-ins": new HandIns(host),
      hands: new Hands(host),
      chairs: new Chairs(host),
    };
    this.seen();
  }

  async follow(before: ClassState | undefined): Promise<void> {
    const host = this.#host;
    if (host.state.projector && !before?.projector) this.#panels["hand-ins"].hideNames();
    await Promise.resolve(host.redraw());
    await host.root.querySelector("swap-board")?.ready;
  }

  seen(): void {
    const { isConnected } = this.#host.element;
    this.#panels["hand-ins"].listen(isConnected);
    (isConnected ? addEventListener : removeEventListener)("keydown", this.#leaveByKey);
  }

  readonly #leaveByKey = ({ key, defaultPrevented }: KeyboardEvent): void => {
    if (key === "Escape" && !defaultPrevented && this.#projector.on) this.#projector.set(false);
  };

  removed(): void {
    this.#panels["hand-ins"].hideNames();
    this.#projector.stop();
    this.seen();
  }

  render(): unknown {
    const [host, words, handIns] = [this.#host, classWords(this.#host), this.#panels["hand-ins"]];
    const [{ tab }, number] = [host.state, TABS.indexOf(host.state.tab) + 1];
    const turn = (chosen: number) => {
      if (chosen !== number) host.act({ tab: TABS[chosen - 1] });
      host.redraw(`#tab-${chosen}`);
    };
    // Left alone, a browser would leave the page to show a dropped file.
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") handIns.intake.takeFiles([...event.dataTransfer.files]);
    };
    return html`<div class="class projected" @dragover=${drag} @drop=${drag}>
      ${tabs(
        words.tabs,
        TABS.map((tab) => words.tabNames[tab]),
        number,
        turn,
      )}
      <div class="figure" id="panel" role="tabpanel" aria-labelledby="tab-${number}">${this.#panels[tab].render()}</div>
      <div class="bar driving">${this.#panels[tab].controls()} ${this.#reveal()} ${this.#projector.button()}</div>
      ${tab === "hand-ins" ? handIns.upkeep() : nothing} ${handIns.intake.fileInput()}</div>`;
  }

  rendered(): void {
    const { tab, size } = this.#host.state;
    this.#panels.chairs.rendered();
    this.#projector.fit(`${tab} ${size}`);
  }

  #reveal(): unknown {
    const [host, words] = [this.#host, classWords(this.#host)];
    const { tab, isRevealed } = host.state;
    const isEmpty = tab === "chairs" || (tab === "hand-ins" && this.#panels[tab].isEmpty);
    if (isEmpty || !host.shown.fewest) return nothing;
    return button(
      isRevealed ? words.conceal : words.reveal,
      () => host.act({ isRevealed: !isRevealed }),
      {
        class: isRevealed ? "reveal" : "primary reveal",
      },
    );
  }
}

export default {
  model,
  figure: (host) => new ClassFigure(host),
  problems: classWords,
  prepare: loadSmall,
} satisfies Definition<ClassState, ClassAction>;
