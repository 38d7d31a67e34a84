import { html, nothing } from "lit-html";
import boardStyles from "../../drawings/board/board.css";
import { drawSquares } from "../../drawings/board/strip.js";
import { problem } from "../../engine/message.js";
import { isLong, positionOf } from "../../state/counters.js";
import { SHOWN_WHOLE } from "../../state/long.js";
import { pieceOf } from "../../words/format.js";
import { countersWords } from "../../words/generated/counters.js";
import { longWords } from "../../words/generated/long.js";
import { inTurn } from "../../words/lists.js";
import { valuesOf } from "../counters/values.js";
import type { Definition, Figure } from "../shell/figure.js";
import { LazyPart } from "../shell/lazy-part.js";
import type { BoardHost } from "./bare.js";
import styles from "./inline.css";
import { type BoardAction, type BoardState, model } from "./state.js";

const GIVES_A_POSITION = "[position], [red], [blue], [shape], [board], [moves], [at], [for]";

const solverFor = (host: BoardHost) =>
  new LazyPart(host, async () => {
    const { Solver } = await import("./drawn/solver.js");
    return new Solver(host);
  });

/** The position as a word in a sentence. A grid's rows stand side by side. */
const figure = (host: BoardHost, solver = solverFor(host)): Figure<BoardState> => ({
  styles: [boardStyles, styles],
  values: () => valuesOf(host.state.game, host.shown),
  follow() {
    const { element, state } = host;
    // It must not contradict the text that it takes the place of.
    const [written] = element.textContent.match(/^\s*[RB]*[._-][RB]*\s*$/i) ?? [];
    if (written && !element.matches(GIVES_A_POSITION))
      element.setAttribute("position", written.trim());
    if (isLong(state.game.setup))
      return host.notices.report(problem("long_inline", { most: SHOWN_WHOLE }));
    return element.matches("[board][at]") && solver.fetch().then((part) => part?.follow());
  },
  render() {
    const { game, marks } = host.state;
    const words = countersWords(host);
    if (isLong(game.setup)) return nothing;
    const position = positionOf(game).replaceAll("/", "");
    const rows = position.match(new RegExp(`.{${game.setup.sides.at(-1)}}`, "g"))?.join(" ") ?? "";
    const names = [...position].flatMap((letter, square) => {
      if (letter === "x") return [];
      const label = words.contents({
        piece: letter === "." ? "gap" : pieceOf(host, letter),
        move: "",
      });
      return marks.includes(square + 1) ? words.marked({ label }) : label;
    });
    return html`<svg class="inline" role="img" aria-label=${longWords(host).inline({ squares: inTurn(host, names) })}
      viewBox="-50 -50 ${100 * rows.length} 100">${drawSquares(rows, host.art, marks)}</svg><span
      class="copied" aria-hidden="true" translate="no">${rows}</span>`;
  },
});

export default { model, figure } satisfies Definition<BoardState, BoardAction>;
