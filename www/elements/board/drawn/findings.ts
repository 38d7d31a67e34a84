import { html, nothing } from "lit-html";
import { runSearch, type Survey, type WorkOptions } from "../../../engine/search.js";
import { drawnOf } from "../../../state/counters.js";
import { grouped } from "../../../words/format.js";
import { drawnWords } from "../../../words/generated/drawn.js";
import { button } from "../../controls/button.js";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import { reveal } from "../../controls/reveal.js";
import type { CounterPlayer } from "../../counters/player.js";
import { isUnsolvable } from "./solver.js";

/** `moves` is null where the goal is out of reach. */
type Member = { board: string; moves: number | null };
type Fold = "census" | "family";

/** Two folds, each of which searches once it is opened: the board's census, and its family's table. */
export class Findings {
  readonly #queries: { census: Query<Survey>; family: Query<Member[]> };
  readonly #open = new Set<Fold>();
  /** Those that have been solved so far. */
  #members: Member[] = [];

  constructor(private readonly player: CounterPlayer) {
    this.#queries = { census: new Query(player.host), family: new Query(player.host) };
  }

  follow(): void {
    const { puzzle, drawn } = this.player.game.setup;
    const { written } = puzzle;
    const { census, family } = this.#queries;
    if (!drawn || drawn.goal) this.#open.delete("family");
    if (!drawn) this.#open.clear();
    for (const query of [census, family]) if (!query.isAbout(written)) query.forget();
    if (this.#open.has("census"))
      census.want(written, (options) => runSearch("survey", [written, false], options));
    if (this.#open.has("family"))
      family.want(written, (options) => this.#tabulate(written, options));
  }

  async #tabulate(written: string, { signal }: WorkOptions): Promise<Member[]> {
    const members: Member[] = [];
    this.#members = members;
    for (const [board, member] of await runSearch("family", [written], { signal })) {
      const moves = await runSearch("best", [member], { signal }).then(
        ({ length }) => length,
        (error) => (isUnsolvable(error) ? null : Promise.reject(error)),
      );
      members.push({ board, moves });
      this.player.host.redraw();
    }
    return members;
  }

  render(): unknown {
    const { host, game } = this.player;
    if (!host.shown.fewest) return nothing;
    return [
      game.setup.drawn?.goal ? nothing : this.#fold("family", () => this.#table()),
      this.#fold("census", () => this.#census()),
    ];
  }

  #fold(name: Fold, contents: () => unknown): unknown {
    const { host } = this.player;
    const query = this.#queries[name];
    const words = drawnWords(host);
    const show = (isOpen: boolean) => {
      if (isOpen) this.#open.add(name);
      else if (this.#open.delete(name)) query.postpone();
      this.follow();
      host.redraw();
      if (isOpen) reveal(host, `.findings.${name}`, query.run());
    };
    const isOpen = this.#open.has(name);
    return html`<details class="findings ${name}" .open=${isOpen} @toggle=${(event: Event) => show((event.target as HTMLDetailsElement).open)}>
      <summary><b>${words.folds[name]}</b></summary>${isOpen ? contents() : nothing}
      ${query.pending ? progressBar(host, words.searching, query.progress, () => show(false)) : nothing}${query.problem()}</details>`;
  }

  #census(): unknown {
    const census = this.#queries.census.answer?.census;
    const words = drawnWords(this.player.host);
    if (!census) return nothing;
    const row = (name: keyof typeof words.census) =>
      html`<tr><th scope="row">${words.census[name]}</th><td>${grouped(this.player.host, BigInt(census[name]))}</td></tr>`;
    return html`<div class="table"><table>${(["reachable", "winnable", "stuck", "shortestSolutions"] as const).map(row)}</table></div>`;
  }

  #table(): unknown {
    const { player } = this;
    const words = drawnWords(this.player.host);
    const { drawn, rules } = player.game.setup;
    if (this.#queries.family.answer?.length === 0) return html`<p>${words.noFamily}</p>`;
    const row = ({ board, moves }: Member, place: number) => {
      const open = () => player.turnTo(drawnOf(board, undefined, drawn?.hop, rules));
      return html`<tr aria-current=${board === drawn?.board ? "true" : nothing}><th scope="row">${place + 1}</th>
        <td translate="no">${player.host.shown.settings ? button(board, open) : board}</td><td>${moves ?? words.noWay}</td></tr>`;
    };
    return html`<p>${words.hunt}</p><table><thead><tr><th scope="col"><var>n</var></th><th scope="col">${words.board}</th>
      <th scope="col">${words.fewestMoves}</th></tr></thead><tbody>${this.#members.map(row)}</tbody></table>`;
  }
}
