import { html } from "lit-html";
import { isEven, solutionOf } from "../../state/sizes.js";
import { grouped } from "../../words/format.js";
import { countsWords } from "../../words/generated/counts.js";
import { storeFor } from "../results/stores.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import styles from "./counts.css";
import { rowsOf, type ShownRow } from "./rows.js";
import { model, type TableState } from "./state.js";

const USUAL_SIZES = [1, 2, 3].map((side) => ({ red: side, blue: side }));

/** Each size's fewest moves, large: the reader's own if they have won there, or else the given ones. */
function figure(host: Host<TableState, Partial<TableState>>): Figure<TableState> {
  const [store, redraw] = [storeFor(host.element), () => host.redraw()];
  function listen(): void {
    if (host.element.isConnected) store.listeners.add(redraw);
    redraw();
  }
  function count(row: ShownRow): unknown {
    const [words, { moves, given }, fewest] = [countsWords(host), row, solutionOf(row).length];
    const isOwn = moves !== undefined && !given;
    const judged = moves === fewest ? words.matched : words.beatable({ fewest });
    const note = !isOwn
      ? given
        ? words.given
        : words.unplayed
      : host.shown.fewest
        ? judged
        : words.own;
    return html`<li class=${isOwn ? "own" : ""}><span>${words.size({ ...row, isEven: isEven(row) })}</span>
      <b>${moves === undefined ? "?" : grouped(moves)}</b> <span>${note}</span></li>`;
  }
  return {
    styles: [styles],
    follow: listen,
    seen: listen,
    removed: () => store.listeners.delete(redraw),
    render() {
      const { sizes = USUAL_SIZES, given } = host.state;
      return html`<ul class="counts">${rowsOf(store.peek(), sizes, host.shown.fewest ? given : []).map(count)}</ul>`;
    },
  };
}

export default { model, figure } satisfies Definition<TableState, Partial<TableState>>;
