import { html, nothing } from "lit-html";
import { runSearch, type Survey } from "../../../engine/search.js";
import { grouped } from "../../../words/format.js";
import { drawnWords } from "../../../words/generated/drawn.js";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import { reveal } from "../../controls/reveal.js";
import type { CounterPlayer } from "../../counters/player.js";

const ROWS = ["reachable", "winnable", "stuck", "shortestSolutions"] as const;

/** A fold that counts a drawn board's positions, once it is opened. */
export class Census {
  readonly #query: Query<Survey>;
  #isOpen = false;

  constructor(private readonly player: CounterPlayer) {
    this.#query = new Query(player.host);
  }

  follow(): void {
    const { puzzle, drawn } = this.player.game.setup;
    const { written } = puzzle;
    this.#isOpen &&= !!drawn;
    if (!this.#query.isAbout(written)) this.#query.forget();
    if (this.#isOpen)
      this.#query.want(written, (options) => runSearch("survey", [written, false], options));
  }

  render(): unknown {
    const { host } = this.player;
    const query = this.#query;
    const words = drawnWords(host);
    if (!host.shown.fewest) return nothing;
    const toggle = ({ target }: Event) => this.#show((target as HTMLDetailsElement).open);
    return html`<details class="census" .open=${this.#isOpen} @toggle=${toggle}>
      <summary><b>${words.count}</b></summary>${this.#isOpen ? this.#table() : nothing}
      ${query.pending ? progressBar(host, words.searching, query.progress, () => this.#show(false)) : nothing}${query.problem()}</details>`;
  }

  #show(isOpen: boolean): void {
    const { host } = this.player;
    this.#isOpen = isOpen;
    if (!isOpen) this.#query.postpone();
    this.follow();
    host.redraw();
    if (isOpen) reveal(host, ".census", this.#query.run());
  }

  #table(): unknown {
    const { host } = this.player;
    const census = this.#query.answer?.census;
    if (!census) return nothing;
    const row = (name: (typeof ROWS)[number]) =>
      html`<tr><th scope="row">${drawnWords(host).census[name]}</th><td>${grouped(host, BigInt(census[name]))}</td></tr>`;
    return html`<div class="table"><table>${ROWS.map(row)}</table></div>`;
  }
}
