import { html, nothing, svg } from "lit-html";
import { drawStrip } from "../../../board/drawing.js";
import { outline } from "../../../board/marks.js";
import type { Fatal } from "../../../engine/tasks.js";
import { button } from "../../shell/button.js";
import { type Advice, type Context, markMove } from "./advice.js";
import { text } from "./text.js";

/** Names the fatal move, shows its block, and offers to go back. */
export function loss({ host, player, question }: Context, fatal: Fatal): Advice {
  const { number, block } = fatal;
  const box = svg`<rect class="block" x=${10 * (block - fatal.first)} width="20" height="10" rx="2"/>`;
  const strip = html`<span class="blocked">${drawStrip(fatal.excerpt, box)}</span>`;
  const blocked = fatal.happened && player.cursor >= number + fatal.delay;
  const markBlock = (first: number) =>
    blocked ? outline(block - first, block + 1 - first, "bad") : nothing;
  if (number === 0)
    return { says: [text.lostAtStart, text.block(fatal)], shows: strip, marks: markBlock };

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
    says: [named, text.block(fatal), rewound && text.rewound],
    shows: html`<div class="bar">${rewind} ${strip}</div>`,
    marks: (first) => (rewound ? markMove(move, first, "bad") : markBlock(first)),
  };
}
