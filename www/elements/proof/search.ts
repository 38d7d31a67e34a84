import { html, nothing } from "lit-html";
import { type GraphNode, runSearch, type Survey } from "../../engine/search.js";
import { grouped } from "../../words/format.js";
import { button } from "../controls/button.js";
import { progressBar } from "../controls/progress.js";
import { Query } from "../controls/query.js";
import { reveal } from "../controls/reveal.js";
import type { CounterPlayer } from "../counters/player.js";
import type { Argument, Moment } from "./drawings/argument.js";
import { Graph } from "./drawings/graph.js";
import { levelsChart } from "./drawings/levels.js";

/** Counters a side for which every position is drawn. */
export const MOST_GRAPHED = 3;

/** The argument by search, which runs when it is first in sight for a puzzle. */
export class Search {
  readonly #query: Query<Survey>;
  #graph?: Graph;

  constructor(private readonly player: CounterPlayer) {
    this.#query = new Query(player.host, ({ graph }) => {
      this.#graph =
        graph &&
        new Graph(graph, player.game.setup.puzzle.goal(), (node, byKey) =>
          this.#select(node, byKey),
        );
    });
  }

  follow(isShown: boolean): unknown {
    const { puzzle, red, blue } = this.player.game.setup;
    if (!this.#query.isAbout(puzzle.written)) this.#query.forget();
    if (!isShown) return this.#query.postpone();
    return this.#query.want(puzzle.written, (options) =>
      runSearch("survey", [puzzle.written, Math.max(red, blue) <= MOST_GRAPHED], options),
    );
  }

  /** For a search that a person has just started. Its answer takes the place of its progress. */
  reveal(): void {
    if (this.#query.pending) reveal(this.player.host, ".searching");
  }

  /** `room` is the figure's width in ems, and `rules` a way to change them. */
  argument(moment: Moment, room: number, rules: unknown): Argument {
    const survey = this.#query.answer;
    const { search: words } = moment.words;
    const moves = moment.made;
    if (!survey)
      return {
        ...words,
        words: [...words.words, rules],
        figure: this.#waiting(moment),
        reading: "",
        conclusion: "",
      };
    const { levels, graph } = survey;
    // A line always has a minimum.
    const census = { ...survey.census, minimum: survey.census.minimum ?? 0 };
    const found = levels.slice(0, moves + 1).reduce((sum, count) => sum + count, 0);
    const counts = Object.entries(words.counts).map(
      ([count, name]) =>
        html`<div><dt>${name}</dt><dd>${grouped(this.player.host, BigInt(census[count as keyof typeof census]))}</dd></div>`,
    );
    return {
      title: words.title,
      words: [
        ...words.words,
        rules,
        moment.numbers ? html`<dl class="counts">${counts}</dl>` : nothing,
      ],
      // Every route is on the graph, the shortest among them.
      figure:
        graph && moment.solution && this.player.host.figure !== "levels"
          ? this.#graph?.render(moment, room)
          : levelsChart(survey, moment),
      reading: words.reading({ moves, found, hasGoal: moves >= census.minimum }),
      conclusion: words.conclusion(census),
    };
  }

  #waiting({ words: { search: words } }: Moment): unknown {
    const query = this.#query;
    const idle = query.failure ? nothing : [words.stopped, button(words.again, () => query.ask())];
    return html`<div class="bar searching">${query.pending ? progressBar(this.player.host, words.running, query.progress, () => query.cancel()) : idle}
      ${query.problem()}</div>`;
  }

  /** Goes along the moves on the board if they pass through it, and otherwise by a shortest way. */
  #select({ position, route, depth }: GraphNode, byKey: boolean): void {
    const { player } = this;
    const { moves } = player.place;
    let made = moves.length;
    while (made >= 0 && moves.excerpt(made, 0, position.length) !== position) made--;
    player.perform(
      made < 0
        ? { type: "watch", kind: "trial", written: route, made: depth }
        : { type: "seek", made },
    );
    if (byKey) player.host.redraw(`.node[aria-label^="${position}"]`);
  }
}
