import { html, nothing } from "lit-html";
import chainStyles from "../../drawings/chains.css";
import dotStyles from "../../drawings/dots.css";
import plotStyles from "../../drawings/plot/plot.css";
import { pellWords } from "../../words/generated/pell.js";
import handleStyles from "../controls/handle.css";
import longNumberStyles from "../controls/long-number.css";
import numberStyles from "../controls/numbers.css";
import tabStyles from "../controls/tabs.css";
import { tabs } from "../controls/tabs.js";
import type { Definition, Figure } from "../shell/figure.js";
import { LazyPart } from "../shell/lazy-part.js";
import { Chart } from "./chart.js";
import pointStyles from "./drawings/points.css";
import { AnswerPanel } from "./panel.js";
import styles from "./pell.css";
import type { PellHost } from "./plot.js";
import { model, type PellAction, type PellState, TABS } from "./state.js";
import { Check } from "./story/check.js";
import { Hyperbola } from "./story/hyperbola.js";
import { Stacking } from "./story/stacking.js";
import storyStyles from "./story/story.css";

/** The figures that are no plot. */
const PANELS = { triangle: Stacking, square: Stacking, hyperbola: Hyperbola, check: Check };

/** `<swap-pell>`: the answer to any question or Pell equation, and the story of why the first has two chains. */
function figure(host: PellHost): Figure<PellState> {
  const Panel = PANELS[host.figure as keyof typeof PANELS];
  const panel = Panel ? new Panel(host) : new AnswerPanel(host, new Chart(host));
  const story = new LazyPart(
    host,
    async () => new (await import("./story/why-two.js")).WhyTwo(host),
  );
  const isStory = () => host.state.tab === "story";
  return {
    styles: [
      tabStyles,
      numberStyles,
      plotStyles,
      longNumberStyles,
      chainStyles,
      pointStyles,
      styles,
      dotStyles,
      handleStyles,
      storyStyles,
    ],

    async follow(before, isAuthored) {
      const hasTurned = before?.tab !== host.state.tab;
      if (!isStory()) return panel.follow(isAuthored || hasTurned);
      panel.postpone();
      return (await story.fetch(isAuthored || hasTurned))?.ready;
    },

    values: () => (isStory() ? (story.part?.values() ?? {}) : panel.values()),

    get film() {
      return "film" in panel ? panel.film : undefined;
    },

    render() {
      if (host.figure === "question") return html`<div class="pell">${panel.render()}</div>`;
      if (host.figure) return panel.render();
      const { tab, projector, question } = host.state;
      const words = pellWords(host);
      // The story is about the usual question's two chains.
      const hasStory = isStory() || (host.shown.fewestFormula && !question);
      const offered = TABS.filter((tab) => tab !== "story" || hasStory);
      const number = offered.indexOf(tab) + 1;
      const isTabbed = host.shown.settings && offered.length > 1 && !projector;
      const open = (number: number) => {
        host.notices.dismiss();
        host.act({ tab: offered[number - 1] });
        host.redraw(`#tab-${number}`);
      };
      const names = offered.map((tab) => words.tabs[tab]);
      const contents = isStory()
        ? (story.part?.render() ?? html`<div class="waiting"></div>`)
        : panel.render();
      return html`${isTabbed ? tabs(words.parts, names, number, open) : nothing}
        <div class="pell ${tab}" id="panel" role=${isTabbed ? "tabpanel" : nothing}
          aria-labelledby=${isTabbed ? `tab-${number}` : nothing}>${contents}</div>`;
    },

    rendered: () => (isStory() ? story.part?.rendered() : story.part?.stop()),

    removed: () => story.part?.stop(),
  };
}

export default { model, figure, problems: pellWords } satisfies Definition<PellState, PellAction>;
