// The figures of a board that are not played on.

import { html, nothing } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import boardStyles from "../../drawings/board/board.css";
import { drawStrip, LONGEST_STRIP } from "../../drawings/board/strip.js";
import { problem } from "../../engine/message.js";
import { counterGames, isGrid, rulebook } from "../../state/counters.js";
import { countsShown, isSolving, onBoard } from "../../state/game.js";
import { longWords } from "../../words/generated/long.js";
import { inTurn } from "../../words/lists.js";
import { withheld } from "../controls/withheld.js";
import { CounterPlayer } from "../counters/player.js";
import { valuesOf } from "../counters/values.js";
import type { Definition, Figure } from "../shell/figure.js";
import type { BoardHost } from "./bare.js";
import { cube } from "./cube.js";
import { Solver } from "./drawn/solver.js";
import { Picture } from "./long/picture.js";
import { type BoardAction, type BoardState, model } from "./state.js";
import type { Still } from "./still.js";
import styles from "./stills.css";
import { weight } from "./weight.js";

/** In ems. */
const STRIP_SQUARE = 1.5;

const still = (label: string, ems: number, drawing: unknown) =>
  html`<div class="still" role="img" aria-label=${label} style=${styleMap({ "--across": ems })}>${drawing}</div>`;

function strip(host: BoardHost): Still {
  /** A follower's grows with the game. One with no game of its own is of the solution. */
  function shown() {
    const { game } = host.state;
    const { moves, made } = onBoard(game);
    if (host.element.hasAttribute("for") || made > 0)
      return { moves, made, isSolution: isSolving(game) };
    const whole = moves.length > 0 ? moves : rulebook.solution(game.setup);
    return { moves: whole, made: whole.length, isSolution: whole !== moves || isSolving(game) };
  }
  return {
    styles: [boardStyles, styles],
    isHidden: () => shown().isSolution && !host.shown.countedSolution,
    objection() {
      const { setup } = host.state.game;
      const { made, isSolution } = shown();
      if (isGrid(setup)) return problem("line_only");
      if (isSolution && setup.start) return problem("usual_start_only");
      return (
        (made > LONGEST_STRIP.moves || setup.size > LONGEST_STRIP.squares) &&
        problem("long_strip", LONGEST_STRIP)
      );
    },
    render() {
      const { game, marks } = host.state;
      const { moves, made } = shown();
      const { size } = game.setup;
      const isLettered = countsShown(game, host.shown).notation;
      const positions = Array.from({ length: made + 1 }, (_, made) => moves.excerpt(made, 0, size));
      return still(
        longWords(host).strip({ positions: inTurn(host, positions) }),
        STRIP_SQUARE * (size + Number(isLettered)),
        drawStrip({ moves, made, size, art: host.art, isLettered, marks }),
      );
    },
  };
}

function picture(host: BoardHost): Still {
  const picture = new Picture(new CounterPlayer(host, counterGames), () => host.state.marks);
  return {
    styles: [boardStyles, ...picture.styles],
    isHidden: () => !host.shown.solution,
    objection() {
      const { setup } = host.state.game;
      return isGrid(setup) ? problem("line_only") : setup.start && problem("usual_start_only");
    },
    render: () => picture.render(),
    rendered: () => picture.rendered(),
  };
}

function figure(host: BoardHost): Figure<BoardState> {
  const drawn = ({ strip, picture, weight }[host.figure ?? ""] ?? cube)(host);
  const { objection, isHidden, render, rendered } = drawn;
  const solver = new Solver(host);
  return {
    ...drawn,
    values: () => Object.assign(valuesOf(host.state.game, host.shown), solver.values()),
    follow(before, isAuthored) {
      if (isHidden?.()) return;
      if (objection()) return host.notices.report(objection());
      return Promise.all([drawn.follow?.(before, isAuthored), solver.follow()]);
    },
    render() {
      if (isHidden?.()) return withheld(host);
      if (solver.failure && onBoard(host.state.game).moves.length === 0) return solver.status();
      return objection() ? nothing : render();
    },
    rendered: () => objection() || isHidden?.() || rendered?.(),
  };
}

export default { model, figure } satisfies Definition<BoardState, BoardAction>;
