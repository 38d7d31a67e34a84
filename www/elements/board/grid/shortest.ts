import { html, nothing } from "lit-html";
import { frameAt } from "../../../drawings/board/frame.js";
import type { Scene } from "../../../drawings/grid/surface.js";
import type { Timeline } from "../../../engine/core.js";
import { runSearch, type Solution } from "../../../engine/search.js";
import { timelineOf } from "../../../engine/solution.js";
import { gridWords } from "../../../words/generated/grid.js";
import { button } from "../../controls/button.js";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import type { CounterPlayer } from "../../counters/player.js";
import type { Host } from "../../shell/figure.js";
import { type BoardAction, type BoardState, isComparable, MOST_COMPARED } from "../state.js";

/** In ems. Any narrower, and the second grid may have to go under the first. */
const NARROW = 34;

/** The best solution that search finds, played beside the recipe. */
export class Shortest {
  readonly #query: Query<Solution & { timeline: Timeline }>;
  #playsWhenFound = false;

  constructor(
    private readonly host: Host<BoardState, BoardAction>,
    private readonly player: CounterPlayer,
  ) {
    this.#query = new Query(
      host,
      () => this.#playsWhenFound && host.state.shortest && this.#compare(),
    );
    this.#query.isCostly = true;
  }

  get found(): Solution | undefined {
    return this.#query.answer;
  }

  /** A search goes on while the person plays, but not on to another puzzle. */
  follow(): void {
    const { game, shortest } = this.host.state;
    const { puzzle } = game.setup;
    if (!this.#query.isAbout(puzzle.written)) this.#query.forget();
    if (!shortest) return;
    this.#query.want(puzzle.written, async (options) => {
      const found = await runSearch("best", [puzzle.written], options);
      return { ...found, timeline: timelineOf(puzzle, found) };
    });
  }

  at(playhead: number): Scene["beside"] {
    const { state, shown } = this.host;
    const found = this.#query.answer;
    const words = gridWords(this.host);
    if (!found || !state.shortest) return undefined;
    const { length } = found;
    const moment = Math.min(playhead, length);
    const made = Math.ceil(moment);
    const saved = this.player.place.moves.length - length;
    const progress =
      made < length
        ? words.shortestAt({ made, length })
        : words.shortestDone({ saved, shortest: found.shortest });
    return {
      frame: frameAt(found.timeline, moment, state.game.setup.size),
      caption: html`<b>${words.shortest(found)}</b>${shown.moveCount ? progress : nothing}`,
    };
  }

  render(): unknown {
    const { host } = this;
    const query = this.#query;
    const words = gridWords(this.host);
    const { game, shortest } = host.state;
    if (!host.shown.countedSolution) return nothing;
    if (!isComparable(game.setup)) {
      const note = html`<p class="muted unsearched">${words.unsearched({ most: MOST_COMPARED })}</p>`;
      return game.watched?.kind === "standard" ? note : nothing;
    }
    const open = button(this.found ? words.found : words.compare, () => this.#compare(), {
      class: "compare",
    });
    const idle =
      shortest && this.found ? button(words.alone, this.#close, { class: "compare" }) : open;
    const bounds =
      shortest &&
      this.found?.shortest === false &&
      html`<p class="unsearched">${words.between(this.found)}</p>`;
    if (query.pending && shortest) return nothing;
    return html`${bounds || nothing}<div class="bar rivalry">${query.pending ? this.#progress() : idle} ${query.problem()}</div>`;
  }

  /** What goes above the board while it is compared, as on a phone there is no room in sight below. */
  headline(): unknown {
    const { state, size } = this.host;
    if (!state.shortest) return undefined;
    if (this.#query.pending) return html`<div class="bar rivalry">${this.#progress()}</div>`;
    const isNarrow = size.width < NARROW * size.font;
    return isNarrow && this.found
      ? html`<p>${gridWords(this.host).shortest(this.found)}</p>`
      : undefined;
  }

  #progress(): unknown {
    return progressBar(
      this.host,
      gridWords(this.host).searching,
      this.#query.progress,
      this.#close,
    );
  }

  readonly #close = (): void => {
    this.#query.postpone();
    this.host.act({ type: "shortest", on: false });
    this.host.redraw(".compare");
  };

  #compare(): void {
    const act = () => this.host.act({ type: "shortest", on: true });
    this.#query.postpone();
    this.#playsWhenFound = !this.found;
    if (this.found) this.player.watch(act);
    else this.player.perform(act);
    this.host.redraw(this.found ? ".lead" : ".rivalry .cancel");
  }
}
