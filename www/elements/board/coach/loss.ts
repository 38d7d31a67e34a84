import { html, nothing, svg } from "lit-html";
import { drawStrip } from "../../../board/drawing.js";
import type { Blockage, Fatal } from "../../../engine/tasks.js";
import { button } from "../../shell/button.js";
import { type Advice, type Context, markMove } from "./advice.js";
import { text } from "./text.js";

function blocked(blockage: Blockage, number: number, cursor: number): Advice {
  const { block, first, excerpt, happened, delay } = blockage;
  const box = svg`<rect class="block" x=${10 * (block - first)} width="20" height="10" rx="2"/>`;
  return {
    says: [text.block(blockage, number)],
    shows: html`<span class="blocked">${drawStrip(excerpt, box)}</span>`,
    marks: (pen) =>
      happened && cursor >= number + delay ? pen.outline(block, block + 1, "bad") : nothing,
  };
}

/** Names the fatal move, shows its block if it is on a line, and offers to go back. */
export function loss({ host, player, question }: Context, fatal: Fatal): Advice {
  const { number, blockage } = fatal;
  const why = blockage ? blocked(blockage, number, player.cursor) : { says: [text.searchedAll] };
  if (number === 0) return { ...why, says: [text.lostAtStart, ...why.says] };

  const move = question.moveMade(number);
  const named = fatal.certain
    ? text.fatal(move, host.shows("count") ? number : undefined)
    : text.lostBy(move);
  const rewound = player.cursor === number - 1;
  const rewind = button(text.rewind, () => player.seek(number - 1), {
    class: "primary",
    enabled: !rewound,
  });
  return {
    says: [named, ...why.says, rewound && text.rewound],
    shows: html`<div class="bar">${rewind} ${why.shows}</div>`,
    marks: (pen) => (rewound ? markMove(move, pen, "bad") : why.marks?.(pen)),
  };
}

/** On a grid that is too large to search, all that can be offered is the way back. */
export function astray({ host, player }: Context, rejoin: number): Advice {
  const back = () => {
    player.seek(rejoin);
    host.redraw(".switch button");
  };
  return {
    says: [text.offRecipe, host.shows("count") && text.leftRecipe(rejoin + 1)],
    shows: html`<div class="bar">${button(text.rejoin, back, { class: "primary" })}</div>`,
  };
}
