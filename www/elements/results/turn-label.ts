// Enough of a turn for its owner to know it again, with no name and no answer.

import { html, nothing } from "lit-html";
import { bySize, writeSizes } from "../../state/sizes.js";
import type { Turn } from "../../state/turns.js";
import type { Voice } from "../../words/format.js";
import type { Desk } from "./desk.js";
import { dateOf, type Earlier } from "./upkeep.js";

const MOST_WINS = 6;

/** The name's first letter, the sizes that were won, and the date. */
export function turnLabel(voice: Voice, { work, time }: Turn): unknown {
  const [initial] = work.name ?? "";
  const won = work.rows.filter(({ played, helped }) => played ?? helped).sort(bySize);
  const sizes = won.slice(0, MOST_WINS).map((size) => html`<span>${writeSizes([size])}</span>`);
  return html`<span class="wins" translate="no">${initial ? html`<span class="initial">${initial}</span>` : nothing}${sizes}</span>
    <time>${dateOf(voice, time)}</time>`;
}

export const earlierOn = (voice: Voice, desk: Desk): Earlier[] =>
  desk.earlier.map((turn) => ({
    label: () => turnLabel(voice, turn),
    takeUp: () => desk.takeTurn(turn.id),
  }));
