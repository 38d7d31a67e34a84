import { nothing } from "lit-html";
import { isMessage } from "../../../engine/message.js";
import { isRefusal } from "../../../engine/refusal.js";
import { runSearch, type Solution } from "../../../engine/search.js";
import { timelineOf } from "../../../engine/solution.js";
import { solutions } from "../../../state/counters.js";
import { drawnWords } from "../../../words/generated/drawn.js";
import { button } from "../../controls/button.js";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import { asText, type Host } from "../../shell/figure.js";
import type { BoardState } from "../state.js";

export const isUnsolvable = (error: unknown) => isMessage(error) && error.reason === "unsolvable";

/** A drawn board has no known solution, so one is looked for as soon as the board is shown. */
export class Solver {
  readonly #query: Query<Solution>;

  /** `solved` is called once the state has the solution. */
  constructor(
    private readonly host: Host<BoardState>,
    solved?: () => void,
  ) {
    this.#query = new Query(host, () => {
      // Of all attributes, only this one's change makes a game take up its list afresh.
      if (this.#isAwaited) host.reread("autoplay");
      if (solved) queueMicrotask(solved);
    });
  }

  get found(): Solution | undefined {
    return this.#query.answer;
  }

  get isUnsolvable(): boolean {
    return isUnsolvable(this.#query.failure);
  }

  get failure(): unknown {
    return this.#query.failure;
  }

  /** Whether a still, or a moment of the solution, was asked for before there was one. */
  get #isAwaited(): boolean {
    const { state, element, figure = "board" } = this.host;
    if (state.game.watched) return state.game.watched.moves.length === 0;
    return figure !== "board" || element.matches("[at]:not([moves])");
  }

  follow(): unknown {
    const { puzzle, drawn } = this.host.state.game.setup;
    const { written } = puzzle;
    if (!this.#query.isAbout(written)) this.#query.forget();
    return (
      drawn &&
      this.#query.want(written, async (options) => {
        const found = await runSearch("best", [written], options);
        solutions.set(written, { moves: timelineOf(puzzle, found), isShortest: found.shortest });
        return found;
      })
    );
  }

  /** Starts again after Cancel. */
  resume(): void {
    if (!this.found && !this.#query.pending && !isRefusal(this.failure)) this.#query.ask();
  }

  values(): Record<string, string> {
    const { shown, state } = this.host;
    const isKnown = shown.fewest && !state.game.setup.start && this.found?.shortest;
    return asText({ minimum: isKnown && this.found?.length });
  }

  /** What is known of the fewest moves, or how the search for them is going. */
  status(): unknown {
    const { host } = this;
    const query = this.#query;
    const words = drawnWords(this.host);
    if (query.pending)
      return progressBar(host, words.searching, query.progress, () => query.cancel());
    if (this.isUnsolvable) return words.unsolvable;
    if (query.failure) return query.problem();
    if (!this.found) return button(words.search, () => this.resume(), { class: "fetch" });
    if (!host.shown.fewest) return nothing;
    return (this.found.shortest ? words.fewest : words.between)(this.found);
  }
}
