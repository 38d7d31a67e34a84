import { html } from "lit-html";
import { isEven, type Size, sameSize, solutionOf } from "../../state/sizes.js";
import { grouped } from "../../words/format.js";
import { countsWords } from "../../words/generated/counts.js";
import { button } from "../controls/button.js";
import { Desk, keptTurns } from "../results/desk.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import styles from "./counts.css";
import { model, type TableState } from "./state.js";

const USUAL_SIZES = [1, 2, 3].map((side) => ({ red: side, blue: side }));

/** Each size's fewest moves, large: the reader's own if they have won there, or else the given ones. */
function figure(host: Host<TableState, Partial<TableState>>): Figure<TableState> {
  const desk = new Desk(host.element, "reader");
  const { store } = desk;
  const redraw = () => host.redraw();
  function listen(): void {
    if (host.element.isConnected) store.listeners.add(redraw);
    redraw();
  }
  function wordsFor(size: Size, best?: number): [moves: string, note: unknown] {
    const words = countsWords(host);
    const { shown, state } = host;
    const fewest = solutionOf(size).length;
    if (best && !shown.fewest) return [grouped(host, best), words.own];
    if (best)
      return [grouped(host, best), best === fewest ? words.matched : words.beatable({ fewest })];
    if (shown.fewest && state.given.some((other) => sameSize(other, size)))
      return [grouped(host, fewest), words.given];
    const tell = () => host.act({ given: [...state.given, size] });
    return ["?", shown.fewest && shown.settings ? button(words.tell, tell) : words.unplayed];
  }
  function render(): unknown {
    const { rows } = desk.work;
    const count = (size: Size) => {
      const best = rows.find((row) => sameSize(row, size))?.played;
      const [moves, note] = wordsFor(size, best);
      return html`<li class=${best ? "own" : ""}><span>${countsWords(host).size({ ...size, isEven: isEven(size) })}</span>
        <b aria-live="polite">${moves}</b> <span>${note}</span></li>`;
    };
    return html`<ul class="counts">${(host.state.sizes ?? USUAL_SIZES).map(count)}</ul>`;
  }
  return {
    styles: [styles],
    follow: listen,
    seen: listen,
    removed: () => store.listeners.delete(redraw),
    render,
  };
}

export default { model, figure, prepare: () => keptTurns.open() } satisfies Definition<
  TableState,
  Partial<TableState>
>;
