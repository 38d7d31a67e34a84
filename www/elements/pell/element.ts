import { html, nothing } from "lit-html";
import dotStyles from "../../drawings/dots.css";
import plotStyles from "../../drawings/plot/plot.css";
import { pellWords } from "../../words/generated/pell.js";
import longNumberStyles from "../controls/long-number.css";
import numberStyles from "../controls/numbers.css";
import { tabs } from "../controls/tabs.js";
import type { Definition, Figure } from "../shell/figure.js";
import { ChainsPanel } from "./chains/panel.js";
import { Chart } from "./chart.js";
import pointStyles from "./drawings/points.css";
import styles from "./pell.css";
import type { PellHost } from "./plot.js";
import { SolverPanel } from "./solver/panel.js";
import { model, type PellAction, type PellState, TABS } from "./state.js";
import { StoryPanel } from "./story/panel.js";
import storyStyles from "./story/story.css";

/** `<swap-pell>`: the two chains, the story of why, and any other equation. */
function figure(host: PellHost): Figure<PellState> {
  const chart = new Chart(host);
  const panels = {
    chains: new ChainsPanel(host, chart),
    story: new StoryPanel(host, chart),
    solver: new SolverPanel(host, chart),
  };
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
      if (before && before.tab !== host.state.tab) panels[before.tab].postpone();
      return panels[host.state.tab].follow(isAuthored || before?.tab !== host.state.tab);
    },

    values: () => panels[host.state.tab].values(),

    render() {
      if (host.figure) return panels[host.state.tab].render();
      const { tab } = host.state;
      const words = pellWords(host);
      const offered = TABS.filter((tab) => tab !== "story" || host.shown.fewestFormula);
      const number = offered.indexOf(tab) + 1;
      const isTabbed = host.shown.settings;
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
