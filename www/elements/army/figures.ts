// The figures of an army that are no board.

import { html, nothing } from "lit-html";
import { between } from "../../drawings/between.js";
import { columnWeights, needs, weightAt } from "../../engine/army.js";
import { onBoard } from "../../state/game.js";
import { armyWords } from "../../words/generated/army.js";
import { Motion } from "../controls/motion.js";
import type { Film, Host } from "../shell/figure.js";
import { drawCollapse } from "./drawings/collapse.js";
import { debtsAfter, drawNeeds, type Need } from "./drawings/needs.js";
import { amount, weight } from "./drawings/numerals.js";
import { humpPlot } from "./drawings/plots.js";
import { drawTrade } from "./drawings/trade.js";
import { plotOf, plotWidth } from "./explanations.js";
import { type ArmyState, aimOf, armyGames } from "./state.js";

export interface Picture {
  render(): unknown;
  film?(): Film;
}

type ArmyHost = Host<ArmyState>;

const COLLAPSE_SECONDS = 6;
const STAGE_SECONDS = 0.8;
const LONGEST_SECONDS = 15;
/** In logarithms: the bar has room for a little more than this weight, or for the total if that is more. */
const LEAST_ROOM = 0.21;
const HEADROOM = 0.01;

/** The logarithm of each column's weight, and how many columns matter, for an n that may be a fraction. */
function columnsAt(n: number): { logs: number[]; count: number } {
  const [fewer = [], more = []] = [Math.floor(n), Math.ceil(n)].map((whole) => [
    ...columnWeights(`${whole}`),
  ]);
  const logs = more.map((log, column) => between(fewer[column] ?? -Infinity, log, n % 1));
  return { logs: logs.filter(Number.isFinite), count: between(fewer.length, more.length, n % 1) };
}

function hump(host: ArmyHost): Picture {
  const motion = new Motion(host);
  const n = () => Number(host.state.game.setup.bound.n);
  function draw(n: number): unknown {
    const { logs, count } = columnsAt(n);
    return humpPlot(host, logs, count, plotWidth(host), host.size.font);
  }
  return {
    render: () => html`<div class="bare narrow">${draw(motion.towards({ n: n() }).n)}</div>`,
    film: () => ({ seconds: COLLAPSE_SECONDS, draw: (part) => draw(part * n()) }),
  };
}

function reach(host: ArmyHost): Picture {
  const motion = new Motion(host);
  return {
    render() {
      const logs = motion.towards(Object.fromEntries(host.state.game.setup.bound.plot.entries()));
      return html`<div class="bare narrow">${plotOf(host, Object.values(logs))}</div>`;
    },
  };
}

function collapse(host: ArmyHost): Picture {
  const motion = new Motion(host);
  function numbers() {
    const { game, progress } = host.state;
    const { start } = armyGames.book.unplayed(game.setup).balance(0, aimOf(game));
    return { n: Number(game.setup.bound.n), log: start, progress };
  }
  const label = () => armyWords(host).whole({ total: weight(host, numbers().log) });
  function draw({ n, log, progress }: ReturnType<typeof numbers>): unknown {
    const { logs } = columnsAt(n);
    const sizes = logs.map((one) => 10 ** (one - Math.max(...logs)));
    const all = sizes.reduce((sum, size) => sum + size, 0);
    const room = Math.max(log, LEAST_ROOM) + HEADROOM;
    const lengths = { total: 10 ** (log - room), needed: 10 ** -room };
    return drawCollapse(
      { columns: sizes.map((size) => size / all), ratio: weightAt(1), ...lengths, label: label() },
      progress,
    );
  }
  return {
    render() {
      const said = armyWords(host).collapse({ total: weight(host, numbers().log) });
      return html`<div role="img" aria-label=${said}>${draw(motion.towards(numbers()))}</div>`;
    },
    film: () => ({
      seconds: COLLAPSE_SECONDS,
      draw: (progress) => draw({ ...numbers(), progress }),
    }),
  };
}

/** Before any move, it shows two neighbours in line with the target. */
function trade(host: ArmyHost): Picture {
  const motion = new Motion(host);
  function weights(): number[] {
    const { game } = host.state;
    const { moves, made } = onBoard(game);
    if (made === 0) return [2, 1, 0].map(weightAt);
    const { from, discard, to } = moves.move(made);
    const steps = [from, discard, to].map(([x, y]) => Math.abs(aimOf(game) - x) + Math.abs(y));
    return steps.map((away) => weightAt(away - Math.min(...steps)));
  }
  return {
    render() {
      const [moved = 0, removed = 0, landed = 0] = weights();
      const used = moved + removed;
      const words = armyWords(host).trade;
      const isMade = onBoard(host.state.game).made > 0;
      const label = isMade
        ? words.label({ percent: Math.round((100 * landed) / used) })
        : words.waiting;
      const lengths = motion.towards({
        moved: moved / used,
        made: landed / used,
        shown: Number(isMade),
      });
      return html`<div role="img" aria-label=${label}>${drawTrade(lengths, words)}</div>`;
    },
  };
}

function debts(host: ArmyHost): Picture {
  const motion = new Motion(host);
  let known: { of: string; needs: Need[] } | undefined;
  const column = () => Math.min(aimOf(host.state.game), Number(host.state.game.setup.bound.reach));
  function squares(): Need[] {
    const asked = [Number(host.state.game.setup.bound.n), column()] as const;
    const copied = ({ owed, own, fed, unpaid }: Need) => ({ owed, own, fed, unpaid });
    if (known?.of !== `${asked}`)
      known = {
        of: `${asked}`,
        needs: needs(...asked)
          .map(copied)
          .filter(({ owed }) => owed !== "0"),
      };
    return known.needs;
  }
  const draw = (progress: number) =>
    drawNeeds(host, squares(), column(), Math.round(1000 * progress * squares().length) / 1000);
  return {
    render() {
      const words = armyWords(host);
      const target = aimOf(host.state.game);
      if (target > column()) return html`<p>${words.outOfReach({ target })}</p>`;
      // It rests only where a whole square has been dealt with.
      const stage = Math.round(host.state.progress * squares().length);
      const { progress } = motion.towards({ progress: stage / squares().length });
      const [front = "", back = ""] = debtsAfter(squares(), stage).map((debt) =>
        amount(host, debt),
      );
      const said =
        stage === squares().length
          ? words.needs.paid({ column: target })
          : stage === 0
            ? words.needs.start({ column: target })
            : words.needs.owed({ front, back });
      const key = (kind: "debt" | "paid" | "fed") =>
        html`<span><i class=${kind}></i> ${words.needs.key[kind]}</span>`;
      return html`<div role="img" aria-label=${said}>${draw(progress)}
        <p class="needs-key">${key("debt")} ${key("paid")} ${squares().some(({ fed }) => fed !== "0") ? key("fed") : nothing}</p></div>`;
    },
    film: () => ({ seconds: Math.min(STAGE_SECONDS * squares().length, LONGEST_SECONDS), draw }),
  };
}

export const PICTURES: Partial<Record<string, (host: ArmyHost) => Picture>> = {
  hump,
  reach,
  trade,
  collapse,
  needs: debts,
};
