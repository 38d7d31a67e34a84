import { html, nothing, svg } from "lit-html";
import { Timeline } from "../../engine/small.js";
import { type GraphNode, runTask, type Survey } from "../../engine/tasks.js";
import type { Player } from "../board/player.js";
import { progressBar } from "../shared/progress.js";
import { Query } from "../shared/query.js";
import { button } from "../shell/button.js";
import type { Host } from "../shell/figure.js";
import { grouped } from "../shell/text.js";
import type { Argument, Moment } from "./argument.js";
import { letter, sketch } from "./drawing.js";
import { Graph } from "./graph.js";
import { text } from "./text.js";

/** The chart's size, in cells. */
const [WIDTH, HEIGHT] = [16, 7];

/** A bar for each number of moves, as tall as the count of positions that first takes that many. */
function chart({ levels, census }: Survey, { host, cursor, numbers }: Moment): unknown {
  const [width, floor, tallest] = [
    (10 * WIDTH) / levels.length,
    10 * HEIGHT - 10,
    Math.max(...levels),
  ];
  const bar = (count: number, depth: number) => {
    const height = Math.max(0.4, ((floor - 8) * count) / tallest);
    return svg`<rect class=${depth <= cursor ? "filled" : "unfilled"} x=${depth * width} y=${floor - height}
      width=${0.85 * width} height=${height}/>`;
  };
  const goal = (census.minimum + 0.42) * width;
  return sketch(host, text.search.chart, WIDTH, HEIGHT, [
    levels.map(bar),
    numbers ? letter("from-left", text.search.most(tallest), -0.5, -0.2) : nothing,
    svg`<path class="goal-line" d="M${goal} ${floor + 2}V${floor / 2}"/>`,
    letter("from-left", text.search.start, -0.5, HEIGHT - 0.9),
    letter(
      "from-right",
      text.search.goal(numbers ? census.minimum : undefined),
      goal / 10 - 0.4,
      HEIGHT - 0.9,
    ),
  ]);
}

/** The argument by search, which runs when it is first in sight for a puzzle. */
export class Search {
  readonly #player: Player;
  readonly #query: Query<Survey>;
  #searched = "";
  #graph?: Graph;

  constructor(host: Host, player: Player) {
    this.#player = player;
    this.#query = new Query(host, ({ graph }) => {
      this.#graph =
        graph && new Graph(graph, player.game.puzzle.goal(), (node) => this.#select(node));
    });
  }

  /** Starts or carries on the search of the board's puzzle. */
  run(): Promise<void> {
    const { red, blue, rules } = this.#player.game.setup;
    if (this.#searched !== [red, blue, rules].join()) {
      this.#searched = [red, blue, rules].join();
      const { written } = this.#player.game.puzzle;
      this.#query.forget().ask((options) => runTask("survey", [written], options));
    }
    return this.#query.run();
  }

  suspend(): void {
    this.#query.suspend();
  }

  /** `room` is the figure's width in ems, and `rules` a way to change them. */
  argument(moment: Moment, room: number, rules: unknown): Argument {
    const { red, blue, rules: current } = this.#player.game.setup;
    const survey = this.#searched === [red, blue, current].join() ? this.#query.answer : undefined;
    // Every route is on the graph, the shortest among them.
    const drawing =
      survey?.graph && moment.host.shows("solution")
        ? this.#graph?.render(moment, room)
        : survey && chart(survey, moment);
    return {
      title: text.search.title,
      words: [
        ...text.search.words,
        rules,
        survey && moment.numbers ? this.#counts(survey) : nothing,
      ],
      figure: drawing ?? this.#waiting(),
      reading: survey ? text.search.reading(survey, moment.cursor) : "",
      conclusion: survey ? text.search.conclusion(survey) : "",
    };
  }

  #counts({ census }: Survey): unknown {
    const names = Object.entries(text.search.counts) as [keyof typeof census, string][];
    return html`<dl class="counts">${names.map(
      ([count, name]) => html`<div><dt>${name}</dt><dd>${grouped(census[count])}</dd></div>`,
    )}</dl>`;
  }

  #waiting(): unknown {
    const { pending, progress, failure } = this.#query;
    const again = () => {
      this.#searched = "";
      this.run();
    };
    const cancel = () => this.#query.ask(undefined);
    const idle = failure ? nothing : [text.search.stopped, button(text.search.again, again)];
    return html`<div class="bar searching">${pending ? progressBar(text.search.running, progress, cancel) : idle}
      ${this.#query.problem()}</div>`;
  }

  /** Goes along the moves on the board if they pass through it, and otherwise by a shortest way. */
  #select({ position, route }: GraphNode): void {
    const { game, history } = this.#player;
    let moves = history.length;
    while (moves >= 0 && history.excerpt(moves, 0, game.size) !== position) moves--;
    if (moves < 0) {
      const timeline = new Timeline(game.puzzle);
      timeline.replay(route);
      game.watch("trial", timeline);
    }
    this.#player.seek(moves < 0 ? game.timeline.length : moves);
  }
}
