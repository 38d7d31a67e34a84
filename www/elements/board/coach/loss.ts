import { html, nothing, svg } from "lit-html";
import { drawMiniature } from "../../../drawings/board/miniature.js";
import type { Blockage, Fatal } from "../../../engine/search.js";
import { pieceOf } from "../../../words/format.js";
import { button } from "../../controls/button.js";
import { type Advice, type Context, madeInWords, markMove, numberShown, offer } from "./advice.js";

function blocked({ player, words }: Context, blockage: Blockage, number: number): Advice {
  const { block, first, excerpt, happened, delay } = blockage;
  const isRed = blockage.colour === "red";
  const piece = pieceOf(player.host, isRed ? "R" : "B");
  const when = delay === 0 ? (number ? "now" : "start") : happened ? "later" : "ahead";
  const box = svg`<rect class="block" x=${10 * (block - first)} width="20" height="10" rx="2"/>`;
  return {
    says: [
      words.block({ when, delay, piece, first: block + 1, second: block + 2 }),
      words.blocked({ isRed }),
    ],
    shows: html`<span class="blocked">${drawMiniature(excerpt, box)}</span>`,
    marks: (pen) =>
      happened && player.place.made >= number + delay
        ? pen.outline(block, block + 1, "bad")
        : nothing,
  };
}

/** Names the fatal move, shows its block if it is on a line, and offers to go back. */
export function loss(context: Context, { number, blockage, certain }: Fatal): Advice {
  const { player, words, question } = context;
  const why = blockage ? blocked(context, blockage, number) : { says: [words.provedLost] };
  if (number === 0) return { ...why, says: [words.lostAtStart, ...why.says] };

  const made = madeInWords(context, number);
  const named = certain
    ? words.fatal({ made, number: numberShown(context, number) })
    : words.lostBy({ made });
  const rewound = player.place.made === number - 1;
  const rewind = button(words.rewind, () => player.seek(number - 1), {
    class: "primary",
    enabled: !rewound,
  });
  return {
    says: [named, ...why.says, rewound && words.rewound],
    shows: html`<div class="bar">${rewind} ${why.shows}</div>`,
    marks: (pen) =>
      rewound ? markMove(question.moves.move(number), pen, "bad") : why.marks?.(pen),
  };
}

/** On a grid with no known way on, all that can be offered is the way back. */
export function astray(context: Context, rejoin: number): Advice {
  const { player, words } = context;
  const number = numberShown(context, rejoin + 1);
  const back = () => {
    player.seek(rejoin);
    player.host.redraw(".switch button");
  };
  return {
    says: [words.unknown, number > 0 && words.leftRecipe({ number })],
    shows: offer(words.rejoin, back),
  };
}
