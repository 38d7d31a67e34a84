import { html, nothing } from "lit-html";
import dotStyles from "../../drawings/dots.css";
import plotStyles from "../../drawings/plot/plot.css";
import { pellWords } from "../../words/generated/pell.js";
import longNumberStyles from "../controls/long-number.css";
import numberStyles from "../controls/numbers.css";
import { tabs } from "../controls/tabs.js";
import type { Definition, Figure } from "../shell/figure.js";
import { Chart } from "./chart.js";
import pointStyles from "./drawings/points.css";
import { AnswerPanel } from "./panel.js";
import styles from "./pell.css";
import type { PellHost } from "./plot.js";
import { model, type PellAction, type PellState, TABS } from "./state.js";
import { QuestionDots } from "./story/dots.js";
import { StoryPanel } from "./story/panel.js";
import storyStyles from "./story/story.css";

/** `<swap-pell>`: the answer to any question or Pell equation, and the story of why the first has two chains. */
function figure(host: PellHost): Figure<PellState> {
  const chart = new Chart(host);
  const panels = {
    chains: new AnswerPanel(host, chart),
    story: new StoryPanel(host, chart),
    dots: new QuestionDots(host),
  };
  const panelFor = ({ tab, question }: PellState) =>
    panels[question && host.figure === "triangle" && host.shown.fewest ? "dots" : tab];
  return {
    styles: [
      numberStyles,
      plotStyles,
      longNumberStyles,
      pointStyles,
      styles,
      dotStyles,
      storyStyles,
    ],

    follow(before, isAuthored) {
      const panel = panelFor(host.state);
      const last = before && panelFor(before);
      if (last !== panel) last?.postpone();
      return panel.follow(isAuthored || last !== panel);
    },

    values: () => panelFor(host.state).values(),

    render() {
      if (host.figure) return panelFor(host.state).render();
      const { tab } = host.state;
      const words = pellWords(host);
      const offered = TABS.filter((tab) => tab !== "story" || host.shown.fewestFormula);
      const number = offered.indexOf(tab) + 1;
      const isTabbed = host.shown.settings && offered.length > 1;
      const open = (number: number) => {
        host.notices.dismiss();
        host.act({ tab: offered[number - 1] });
        host.redraw(`#tab-${number}`);
      };
      const names = offered.map((tab) => words.tabs[tab]);
      return html`${isTabbed ? tabs(words.parts, names, number, open) : nothing}
        <div class="pell ${tab}" id="panel" role=${isTabbed ? "tabpanel" : nothing}
          aria-labelledby=${isTabbed ? `tab-${number}` : nothing}>${panels[tab].render()}</div>`;
    },
  };
}

export default { model, figure, problems: pellWords } satisfies Definition<PellState, PellAction>;
