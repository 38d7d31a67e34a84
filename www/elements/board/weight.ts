import { html, nothing, svg } from "lit-html";
import { between } from "../../drawings/between.js";
import { clamp } from "../../drawings/clamp.js";
import { drawAxes } from "../../drawings/plot/axes.js";
import { linearAxis, logOf } from "../../drawings/plot/axis.js";
import plotStyles from "../../drawings/plot/plot.css";
import { problem } from "../../engine/message.js";
import { runSearch } from "../../engine/search.js";
import { allWritten, onBoard } from "../../state/game.js";
import { fixed } from "../../words/format.js";
import { longWords } from "../../words/generated/long.js";
import { Motion } from "../controls/motion.js";
import { Query } from "../controls/query.js";
import type { BoardHost } from "./bare.js";
import { isComparable, MOST_COMPARED } from "./state.js";
import type { Still } from "./still.js";
import styles from "./stills.css";

/** In ems. */
const HEIGHT = 11;
const WIDEST = 26;
const MOST_MOVES = 10_000;

/** A grid's weight against the move. No move takes off more than 1, so it is a lower bound on the moves left. */
export function weight(host: BoardHost): Still {
  const query = new Query<Float64Array>(host);
  const motion = new Motion(host);

  function draw(weights: Float64Array, made: number): unknown {
    const em = host.size.font;
    const width = clamp(host.size.width, 16 * em, WIDEST * em);
    const box = { left: 2.6 * em, top: 1.7 * em, right: width - em, bottom: (HEIGHT - 2.8) * em };
    const [start = 0] = weights;
    const upTo = (most: number) => Math.log10(1.04 * Math.max(most, 1));
    const x = linearAxis(
      host,
      upTo(Math.max(start, weights.length)),
      [box.left, box.right],
      4 * em,
    );
    const y = linearAxis(host, upTo(Math.max(...weights)), [box.bottom, box.top], 2.5 * em);
    const now = between(weights[Math.floor(made)] ?? 0, weights[Math.ceil(made)] ?? 0, made % 1);
    const spot = (move: number, weight: number) =>
      `${x.place(logOf(move))} ${y.place(logOf(weight))}`;
    const passed = [...weights.slice(0, Math.floor(made) + 1)].map((one, move) => spot(move, one));
    const words = longWords(host).weight;
    return svg`<svg viewBox="0 0 ${width} ${HEIGHT * em}" aria-hidden="true">
      ${drawAxes(host, box, x, y, em, [words.across, words.up])}
      <path class="falling" d="M${[...passed, spot(made, now)].join("L")}"/>
      <circle class="weighed" transform="translate(${spot(made, now)})" r=${0.35 * em}/>
      <text class="weight" x=${box.right} y=${box.top + em}>${fixed(host, now, 2)}</text></svg>`;
  }

  return {
    styles: [plotStyles, styles],
    isHidden: () => !host.shown.proofNumbers,
    objection() {
      const { game } = host.state;
      const isSuitable = isComparable(game.setup) && onBoard(game).moves.length <= MOST_MOVES;
      return !isSuitable && problem("unweighable", { squares: MOST_COMPARED, moves: MOST_MOVES });
    },
    follow() {
      const { game } = host.state;
      const asked = [
        game.setup.puzzle.written,
        game.watched?.kind === "standard" ? undefined : game.setup.start,
        allWritten(onBoard(game).moves),
      ] as const;
      return query.want(asked, (options) => runSearch("gameWeights", [...asked], options));
    },
    render() {
      const weights = query.answer;
      if (!weights?.length) return query.failure ? query.problem() : nothing;
      const last = Math.min(onBoard(host.state.game).made, weights.length - 1);
      const { made } = motion.towards({ made: last });
      const label = longWords(host).weight.label({
        made: last,
        weight: fixed(host, weights[last] ?? 0, 2),
      });
      return html`<div class="weighing" role="img" aria-label=${label}>${draw(weights, Math.min(made, weights.length - 1))}</div>`;
    },
  };
}
