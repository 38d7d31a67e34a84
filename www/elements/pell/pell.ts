import { html, nothing, type TemplateResult } from "lit-html";
import plotStyles from "../../plot/plot.css";
import choiceStyles from "../shared/choice.css";
import dotStyles from "../shared/dots.css";
import numberStyles from "../shared/numbers.css";
import progressStyles from "../shared/progress.css";
import stepStyles from "../shared/steps.css";
import tabStyles from "../shared/tabs.css";
import { tabs } from "../shared/tabs.js";
import type { Attributes, Figure, Host } from "../shell/figure.js";
import { ChainsPanel } from "./chains/chains.js";
import type { Panel } from "./panel.js";
import styles from "./pell.css";
import sceneStyles from "./plot/scene.css";
import { SolverPanel } from "./solver/solver.js";
import storyStyles from "./story/story.css";
import { StoryPanel } from "./story/story.js";
import { text } from "./text.js";

type Tab = keyof typeof text.tabs;

const OWN_EQUATION = { d: /^\+?8$/, rhs: /^[-\u2212]7$/ };
/** What each tab starts with when a person opens it. */
const OPENINGS: Record<Tab, Attributes> = {
  chains: {},
  story: { step: 1 },
  solver: { d: 2, rhs: 1 },
};

/** `<swap-pell>`: the two chains, the story of why, and any other equation. */
export class PellFigure implements Figure {
  readonly styles = [
    numberStyles,
    plotStyles,
    choiceStyles,
    progressStyles,
    stepStyles,
    tabStyles,
    sceneStyles,
    styles,
    dotStyles,
    storyStyles,
  ];
  readonly #host: Host;
  readonly #panels: Record<Tab, Panel>;
  /** The attributes of the tabs that were left. */
  readonly #left = { ...OPENINGS };
  #tab: Tab = "chains";

  constructor(host: Host) {
    this.#host = host;
    this.#panels = {
      chains: new ChainsPanel(host),
      story: new StoryPanel(host),
      solver: new SolverPanel(host),
    };
  }

  async configure(): Promise<void> {
    const tab = this.#tabAskedFor();
    if (tab !== this.#tab) this.removed();
    this.#tab = tab;
    await this.#panels[tab].configure();
    if (this.#host.visible) await this.#run();
  }

  setVisible(visible: boolean): void {
    if (visible) this.#run();
  }

  removed(): void {
    for (const query of this.#panels[this.#tab].queries) query.suspend();
  }

  render(): TemplateResult {
    const offered = (Object.keys(text.tabs) as Tab[]).filter((tab) => this.#offers(tab));
    const number = offered.indexOf(this.#tab) + 1;
    const open = (number: number) => this.#open(offered[number - 1] ?? "chains", number);
    const tabbed = this.#host.shows("controls");
    return html`${
      tabbed
        ? tabs(
            text.parts,
            offered.map((tab) => text.tabs[tab]),
            number,
            open,
          )
        : nothing
    }
      <div class="pell ${this.#tab}" id="panel" role=${tabbed ? "tabpanel" : nothing}
        aria-labelledby=${tabbed ? `tab-${number}` : nothing}>${this.#panels[this.#tab].render()}</div>`;
  }

  /** The story gives away the fewest moves and their formula. */
  #offers(tab: Tab): boolean {
    return tab !== "story" || (this.#host.shows("minimum") && this.#host.shows("formula"));
  }

  #tabAskedFor(): Tab {
    const host = this.#host;
    const isOther = ([name, own]: [string, RegExp]) => {
      const value = host.attribute(name);
      return value !== null && !own.test(value.trim());
    };
    if (host.attribute("solver") !== null || Object.entries(OWN_EQUATION).some(isOther))
      return "solver";
    return host.attribute("step") !== null && this.#offers("story") ? "story" : "chains";
  }

  #open(tab: Tab, number: number): void {
    this.#left[this.#tab] = this.#panels[this.#tab].attributes;
    const names = Object.values(this.#panels).flatMap((panel) => Object.keys(panel.attributes));
    this.#host.reflect({
      ...Object.fromEntries(names.map((name) => [name, null])),
      ...this.#left[tab],
    });
    this.#host.dismiss();
    this.configure();
    this.#host.redraw(`#tab-${number}`);
  }

  #run(): Promise<unknown> {
    return Promise.all(this.#panels[this.#tab].queries.map((query) => query.run()));
  }
}
