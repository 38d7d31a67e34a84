import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import boardStyles from "../../drawings/board/board.css";
import markStyles from "../../drawings/board/marks.css";
import { writeSizes } from "../../state/sizes.js";
import { levelsWords } from "../../words/generated/levels.js";
import { workWords } from "../../words/generated/work.js";
import { button } from "../controls/button.js";
import linkStyles from "../controls/links.css";
import { isOnSite } from "../controls/on-site.js";
import { hiding } from "../controls/opened.js";
import { keptTurns } from "../results/desk.js";
import { draftSubmitters, type Loan } from "../results/lent-table.js";
import turnStyles from "../results/turn-taking.css";
import { TurnTaking } from "../results/turn-taking.js";
import upkeepStyles from "../results/upkeep.css";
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

/** On the site, the levels without `pupil` are the teacher's, beside Set up. */
const ownerOf = ({ element, state }: Host<LevelsState>) =>
  isOnSite(element) && !state.pupil ? "rehearsal" : "pupils";

/** `<swap-levels>`: a pupil's whole activity, from the first hop to the hand-in. */
class LevelsFigure implements Figure<LevelsState> {
  readonly styles = [linkStyles, boardStyles, markStyles, turnStyles, upkeepStyles, styles];
  readonly #level: Level;
  readonly #planner: Planner;
  readonly #turns: TurnTaking;
  /** Whether Next has stopped once for a box whose text was refused. */
  #hasWarned = false;
  #stages: Stage[] = [];
  /** Where the work had got to when the link was opened. A win must not move it on. */
  #opening = 1;

  constructor(private readonly host: Host<LevelsState, LevelsAction>) {
    this.#turns = new TurnTaking(host, ownerOf(host), {
      changed: () => {
        this.#level.follow(this.#stage?.setup);
        host.redraw();
      },
      turned: () => this.#resume(),
    });
    this.#level = new Level(host, this.#turns);
    this.#planner = new Planner(host);
    this.seen();
  }

  async follow(before: LevelsState | undefined, isAuthored: boolean): Promise<void> {
    const { host } = this;
    this.#stages = stagesOf(host.state);
    this.#turns.setOwner(ownerOf(host));
    // The pupils' link has been opened again in this tab, perhaps by somebody else.
    if (isAuthored && before?.stage && !host.state.stage) this.#turns.desk.release();
    if (isAuthored) this.#opening = this.#firstUnticked;
    this.#level.follow(this.#stage.setup);
    this.#planner.follow();
    if (before && !isAuthored) return;
    await Promise.resolve(host.redraw());
    await host.root.querySelector<HTMLElementTagNameMap["swap-table"]>("swap-board, swap-table")
      ?.ready;
  }

  seen(): void {
    this.#turns.listen();
  }

  removed(): void {
    this.#turns.stop();
  }

  /** Each turn opens where its own work has got to. */
  #resume(): void {
    this.#opening = this.#firstUnticked;
    this.host.act({ stage: undefined });
  }

  get #number(): number {
    return this.host.state.stage ?? this.#opening;
  }

  get #stage(): Stage {
    return this.#stages[this.#number - 1] as Stage;
  }

  get #ticks(): boolean[] {
    const { state } = this.host;
    const { work } = this.#turns.desk;
    return this.#stages.map(
      (stage) => isTicked(stage, state, work) || (!!stage.setup && this.#level.isWon(stage.setup)),
    );
  }

  get #firstUnticked(): number {
    return this.#ticks.indexOf(false) + 1;
  }

  readonly #go = (stage: number): void => {
    this.#hasWarned = false;
    this.host.act({ stage });
    this.host.redraw("[aria-current]");
  };

  async #goOn(stage: number): Promise<void> {
    const table = this.host.root.querySelector("swap-table");
    const isTaken = !table || (await draftSubmitters.get(table)?.());
    if (isTaken === false && !this.#hasWarned) this.#hasWarned = true;
    else this.#go(stage);
  }

  render(): unknown {
    const turns = this.#turns;
    const activity = turns.isAsking ? turns.render() : this.#activity();
    return html`<div class="levels">${turns.trouble()}${keyed(turns.desk, html`${activity}`)} ${this.#planner.render()}</div>`;
  }

  #activity(): unknown {
    const { host } = this;
    const stage = this.#stage;
    const words = workWords(host);
    const next = this.#nextButton();
    const changePupil =
      stage.kind === "handIn"
        ? button(words.nextPupil, () => this.#turns.startAfresh(), { icon: "people" })
        : this.#turns.button();
    return html`${path(host, this.#stages, this.#ticks, this.#number, this.#go)}
      ${stage.setup ? this.#level.render(stage.setup, next) : this.#task(stage.kind, next)}
      <div class="change-pupil">${changePupil}</div>`;
  }

  #nextButton(): unknown {
    const after = this.#number < this.#stages.length ? this.#number + 1 : this.#firstUnticked;
    if (after === this.#number) return nothing;
    return button(levelsWords(this.host).next, () => this.#goOn(after), {
      icon: "play",
      class: this.#stage.kind === "handIn" ? "next directed" : "primary large next directed",
    });
  }

  rendered(): void {
    this.#level.board.rendered();
  }

  /** With the fewest hidden, the tester compares a formula only with the pupil's own results. */
  #task(task: Task, next: unknown): unknown {
    const { host } = this;
    const { sizes, rules } = this.host.state;
    const rows = task === "table" ? sizes : [...sizes, ...predicted(sizes)];
    const isHandIn = task === "handIn";
    const loan: Loan = { desk: this.#turns.desk, countsOnlyWins: true, isHandIn };
    const table = html`<swap-table .loan=${loan} class=${task} sizes=${writeSizes(rows)} show=${SECTIONS[task]} rules=${rules} pieces=${host.pieces}
      hide=${hiding(host, "minimum hints controls")} @swap-open=${(event: Event) => event.stopPropagation()}></swap-table>`;
    return html`<div class="task"><h2>${levelsWords(host).tasks[task].question}</h2>${keyed(task, table)}
      <div class="prompt">${next}</div></div>`;
  }
}

export default {
  model,
  figure: (host) => new LevelsFigure(host),
  problems: levelsWords,
  prepare: () => keptTurns.open(),
} satisfies Definition<LevelsState, LevelsAction>;
