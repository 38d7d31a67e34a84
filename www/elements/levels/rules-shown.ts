// The goal and the moves, as pictures that need no reading.

import { html, nothing, svg } from "lit-html";
import { centre, ROW } from "../../drawings/board/drawing.js";
import { arrow } from "../../drawings/board/marks.js";
import { drawPosition } from "../../drawings/board/strip.js";
import { counterGames, drawnOf, type Setup } from "../../state/counters.js";
import { boardWords } from "../../words/generated/board.js";
import { levelsWords } from "../../words/generated/levels.js";
import type { Host } from "../shell/figure.js";

/** In each, the first red counter goes to the gap. The rules say whether it may. */
const TRIED = {
  slide: "R.",
  hop: "RB.",
  longHop: "RBB.",
  longestHop: "RBBB.",
  ownKind: "RR.",
  back: ".R",
};

export function goalShown(host: Host, setup: Setup): unknown {
  const words = boardWords(host);
  const goal = setup.puzzle.goal();
  return html`<div class="goal" role="img" aria-label=${setup.drawn ? words.drawnGoal({ goal }) : words.goalLabel(setup)}>
    <p><span aria-hidden="true">${"\u2691"}</span> ${words.goal}</p>${drawPosition(goal, host.art)}</div>`;
}

export function movesShown(host: Host, { rules, drawn }: Setup): unknown {
  const words = levelsWords(host);
  function example(name: keyof typeof TRIED): unknown {
    const row = TRIED[name];
    const from = row.indexOf("R");
    const to = row.indexOf(".");
    const isLegal = !counterGames.replay(drawnOf(row, row, drawn?.hop, rules), `${from + 1}`)
      .problem;
    // Of the odd cases, a child would try two unless told, and the others only if told.
    if (isLegal === (name === "ownKind" || name === "back")) return nothing;
    const more = svg`<g transform="translate(${-centre(0)} ${-ROW})">${arrow(from, to, isLegal ? "good" : "bad")}</g>
      <g transform="translate(${100 * from} 0)"><g class="red mover" .style=${`--far:${100 * (to - from)}px`}>${host.art.R}</g></g>`;
    return html`<div class="example ${isLegal ? "legal" : "illegal"} ${name}" role="img" aria-label=${words.examples[name]}>
      ${drawPosition(row.replace("R", "."), host.art, more)}
      <p>${isLegal ? (name === "slide" ? words.slide : words.hop) : "\u2717"}</p></div>`;
  }
  return html`<div class="examples">${(Object.keys(TRIED) as (keyof typeof TRIED)[]).map(example)}</div>`;
}
