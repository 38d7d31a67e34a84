import { html, nothing, type TemplateResult } from "lit-html";
import { runSearch, type WorkOptions } from "../../../engine/search.js";
import { drawnOf, lineOf, type Setup } from "../../../state/counters.js";
import { drawnWords } from "../../../words/generated/drawn.js";
import { familyWords } from "../../../words/generated/family.js";
import { button } from "../../controls/button.js";
import numberStyles from "../../controls/numbers.css";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import { reveal } from "../../controls/reveal.js";
import type { CounterPlayer } from "../../counters/player.js";
import styles from "./family.css";
import { Hunt } from "./hunt.js";

/** `moves` is null where the goal is out of reach. */
interface Member {
  setup: Setup;
  moves: number | null;
}

const LINES = 8;

/** The same difference between the sides, with n on the shorter. */
function linesLike({ red, blue, rules }: Setup): Member[] {
  const shorter = Math.min(red, blue);
  return Array.from({ length: LINES }, (_, place) => {
    const setup = lineOf(red - shorter + place + 1, blue - shorter + place + 1, rules);
    return { setup, moves: setup.puzzle.solution().length };
  });
}

const differences = (values: (number | null)[]) =>
  values.map((value, place) => {
    const before = values[place - 1] ?? null;
    return value === null || before === null ? null : value - before;
  });

/** A board at other lengths: the fewest moves of each, and the hunt for their formula. */
export class Family {
  readonly styles = [numberStyles, styles];
  readonly #query: Query<Member[]>;
  readonly #hunt: Hunt;
  /** Those that have been solved so far. */
  #members: Member[] = [];

  constructor(
    private readonly player: CounterPlayer,
    private readonly close: () => void,
  ) {
    this.#hunt = new Hunt(player);
    this.#query = new Query(player.host, (members) =>
      this.#hunt.follow(
        members[0]?.setup.puzzle.written,
        members.map(({ moves }) => moves),
      ),
    );
  }

  /** It searches only while its fold is open. */
  follow(isOpen: boolean): void {
    const { setup } = this.player.game;
    const { written } = setup.puzzle;
    if (!this.#query.isAbout(written)) this.#query.forget();
    if (isOpen) this.#query.want(written, (options) => this.#tabulate(setup, options));
    else this.#query.postpone();
  }

  reveal(): void {
    reveal(this.player.host, ".family", this.#query.run());
  }

  async #tabulate(setup: Setup, { signal }: WorkOptions): Promise<Member[]> {
    const members = setup.drawn ? [] : linesLike(setup);
    this.#members = members;
    const boards = setup.drawn ? await runSearch("family", [setup.puzzle.written], { signal }) : [];
    for (const [board, written] of boards) {
      const moves = await runSearch("provedFewest", [written], { signal });
      if (moves === undefined) break;
      members.push({ setup: drawnOf(board, undefined, setup.drawn?.hop, setup.rules), moves });
      this.player.host.redraw();
    }
    return members;
  }

  render(): unknown {
    const { host } = this.player;
    const query = this.#query;
    if (query.answer?.length === 0) return html`<p>${familyWords(host).none}</p>`;
    return [
      this.#table(),
      query.pending
        ? progressBar(host, drawnWords(host).searching, query.progress, this.close)
        : nothing,
      query.problem(),
      query.answer && host.shown.formulas ? this.#hunt.render() : nothing,
    ];
  }

  #table(): TemplateResult {
    const { player } = this;
    const { host } = player;
    const words = familyWords(host);
    const first = differences(this.#members.map(({ moves }) => moves));
    const second = differences(first);
    const tried = this.#query.answer && host.shown.formulas ? this.#hunt.values : undefined;
    const row = ({ setup, moves }: Member, place: number) => {
      const name = setup.drawn?.board ?? words.line(setup);
      const isCurrent = setup.puzzle.written === player.game.setup.puzzle.written;
      const value = tried?.[place];
      return html`<tr aria-current=${isCurrent ? "true" : nothing}><th scope="row">${place + 1}</th>
        <td class="member" translate="no">${host.shown.settings ? button(name, () => player.turnTo(setup)) : name}</td>
        <td><b>${moves ?? words.noWay}</b></td><td>${first[place]}</td><td>${second[place]}</td>
        ${tried && html`<td class=${value === `${moves}` ? "same" : "different"}>${value}</td>`}</tr>`;
    };
    return html`<div class="table" role="group" aria-label=${words.table} tabindex="0"><table>
      <thead><tr><th scope="col"><var>n</var></th><th scope="col">${words.board}</th><th scope="col">${words.moves}</th>
        <th scope="col" colspan="2">${words.differences}</th>${tried && html`<th scope="col">${words.formulaHeading}</th>`}</tr></thead>
      <tbody>${this.#members.map(row)}</tbody></table></div>`;
  }
}
