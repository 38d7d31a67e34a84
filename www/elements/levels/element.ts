import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import boardStyles from "../../drawings/board/board.css";
import markStyles from "../../drawings/board/marks.css";
import { loadSmall } from "../../engine/small.js";
import { writeSizes } from "../../state/sizes.js";
import { levelsWords } from "../../words/generated/levels.js";
import { button } from "../controls/button.js";
import controlStyles from "../controls/controls.css";
import foldStyles from "../controls/fold.css";
import linkStyles from "../controls/links.css";
import { hiding } from "../controls/opened.js";
import { settlers } from "../results/settlers.js";
import { storeFor } from "../results/stores.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { Level } from "./level.js";
import styles from "./levels.css";
import { path } from "./path.js";
import { Planner } from "./planner.js";
import {
  isTicked,
  type LevelsAction,
  type LevelsState,
  model,
  predicted,
  type Stage,
  stagesOf,
  type Task,
} from "./state/levels.js";

/** What each task shows of the table. */
const SECTIONS: Record<Task, string> = {
  table: "",
  prediction: "predictions",
  formula: "formula",
  handIn: "",
};

/** `<swap-levels>`: a pupil's whole activity, from the first hop to the hand-in. */
class LevelsFigure implements Figure<LevelsState> {
  readonly styles = [controlStyles, boardStyles, markStyles, foldStyles, linkStyles, styles];
  readonly #host: Host<LevelsState, LevelsAction>;
  readonly #level: Level;
  readonly #planner: Planner;
  readonly #followWork = () => {
    this.#level.follow(this.#stage?.setup);
    this.#host.redraw();
  };
  /** Whether Next has stopped once for a box whose text was refused. */
  #hasWarned = false;
  #stages: Stage[] = [];
  /** Where the work had got to when the link was opened. A win must not move it on. */
  #opening = 1;

  constructor(host: Host<LevelsState, LevelsAction>) {
    this.#host = host;
    this.#level = new Level(host);
    this.#planner = new Planner(host);
    this.seen();
  }

  async follow(before: LevelsState | undefined, isAuthored: boolean): Promise<void> {
    const host = this.#host;
    this.#stages = stagesOf(host.state);
    if (isAuthored) this.#opening = this.#firstUnticked;
    this.#level.follow(this.#stage.setup);
    this.#planner.follow();
    if (before && !isAuthored) return;
    await Promise.resolve(host.redraw());
    await host.root.querySelector<HTMLElementTagNameMap["swap-table"]>("swap-board, swap-table")
      ?.ready;
  }

  seen(): void {
    if (this.#host.element.isConnected)
      storeFor(this.#host.element).listeners.add(this.#followWork);
    this.#followWork();
  }

  removed(): void {
    storeFor(this.#host.element).listeners.delete(this.#followWork);
  }

  get #number(): number {
    return this.#host.state.stage ?? this.#opening;
  }

  get #stage(): Stage {
    return this.#stages[this.#number - 1] as Stage;
  }

  get #ticks(): boolean[] {
    const { element, state } = this.#host;
    const work = storeFor(element).peek();
    return this.#stages.map(
      (stage) => isTicked(stage, state, work) || (!!stage.setup && this.#level.isWon(stage.setup)),
    );
  }

  get #firstUnticked(): number {
    return this.#ticks.indexOf(false) + 1;
  }

  readonly #go = (stage: number): void => {
    this.#hasWarned = false;
    this.#host.act({ stage });
    this.#host.redraw("[aria-current]");
  };

  async #goOn(stage: number): Promise<void> {
    const table = this.#host.root.querySelector("swap-table");
    const isTaken = !table || (await settlers.get(table)?.());
    if (isTaken === false && !this.#hasWarned) this.#hasWarned = true;
    else this.#go(stage);
  }

  render(): unknown {
    const [host, stage] = [this.#host, this.#stage];
    const after = this.#number < this.#stages.length ? this.#number + 1 : this.#firstUnticked;
    const next =
      after === this.#number
        ? nothing
        : button(levelsWords(host).next, () => this.#goOn(after), {
            icon: "play",
            class: stage.kind === "handIn" ? "next directed" : "primary large next directed",
          });
    return html`<div class="levels">${path(host, this.#stages, this.#ticks, this.#number, this.#go)}
      ${stage.setup ? this.#level.render(stage.setup, next) : this.#task(stage.kind, next)} ${this.#planner.render()}</div>`;
  }

  rendered(): void {
    this.#level.board.rendered();
  }

  /** With the fewest hidden, the tester compares a formula only with the pupil's own results. */
  #task(task: Task, next: unknown): unknown {
    const [host, { sizes, rules }] = [this.#host, this.#host.state];
    const rows = task === "table" ? sizes : [...sizes, ...predicted(sizes)];
    const table = html`<swap-table class=${task} sizes=${writeSizes(rows)} show=${SECTIONS[task]} rules=${rules} pieces=${host.pieces}
      hide=${hiding(host, "minimum hints controls")} @swap-open=${(event: Event) => event.stopPropagation()}></swap-table>`;
    return html`<h2>${levelsWords(host).tasks[task].question}</h2>${keyed(task, table)}<div class="prompt">${next}</div>`;
  }
}

export default {
  model,
  figure: (host) => new LevelsFigure(host),
  problems: levelsWords,
  prepare: loadSmall,
} satisfies Definition<LevelsState, LevelsAction>;
