import { html, nothing, type TemplateResult } from "lit-html";
import boardStyles from "../../drawings/board/board.css";
import markStyles from "../../drawings/board/marks.css";
import panningStyles from "../../drawings/board/panning.css";
import { Panning } from "../../drawings/board/panning.js";
import { Count, limitOf } from "../../engine/core.js";
import { problem } from "../../engine/message.js";
import { type ProofFacts, runSearch } from "../../engine/search.js";
import type { Rules } from "../../engine/types.js";
import { allWritten } from "../../state/game.js";
import { proofWords } from "../../words/generated/proof.js";
import { choice } from "../controls/choice.js";
import { ruleNames } from "../controls/menus.js";
import { Query } from "../controls/query.js";
import { tabs } from "../controls/tabs.js";
import { withheld } from "../controls/withheld.js";
import { CounterPlayer } from "../counters/player.js";
import { Settings } from "../counters/settings.js";
import { valuesOf } from "../counters/values.js";
import { otherGame, transport } from "../player/controls.js";
import { undoByKeys } from "../player/keys.js";
import playerStyles from "../player/player.css";
import { asText, type Definition, type Figure, type Host } from "../shell/figure.js";
import type { Argument, Moment } from "./drawings/argument.js";
import { distance } from "./drawings/distance.js";
import { hops } from "./drawings/hops.js";
import { pattern } from "./drawings/pattern.js";
import { slides } from "./drawings/slides.js";
import figureStyles from "./figures.css";
import styles from "./proof.css";
import { MOST_GRAPHED, Search } from "./search.js";
import { model, type ProofAction, type ProofState, proofGames } from "./state.js";

/** In the order of the tabs. The search comes after them. */
const DRAWN = [pattern, distance, hops, slides];
/** Each bare figure's argument, from 1, and its place among that one's drawings. */
const FIGURES: Record<string, [argument: number, drawing: number]> = {
  pattern: [1, 0],
  blocks: [1, 1],
  distance: [2, 0],
  pairs: [3, 0],
  crossings: [3, 1],
  brackets: [4, 0],
  graph: [5, 0],
  levels: [5, 0],
};
/** In ems, as in proof.css: the width from which the words stand beside the figure, the most that
 * they take, and the space between. */
const WIDE = 42;
const WORDS = 26;
const GUTTER = 2;

/** `<swap-proof>`: five arguments about the minimum, each following the moves on one board. */
class ProofFigure implements Figure<ProofState> {
  readonly styles = [boardStyles, panningStyles, playerStyles, markStyles, styles, figureStyles];
  readonly #player: CounterPlayer;
  readonly #settings: Settings;
  readonly #search: Search;
  readonly #facts: Query<ProofFacts & { red: number; blue: number }>;

  constructor(private readonly host: Host<ProofState, ProofAction>) {
    this.#player = new CounterPlayer(host, proofGames);
    this.#player.view.panning = new Panning(this.#player.view.element);
    this.#settings = new Settings(this.#player, { most: limitOf(Count.ProvedCounters) });
    this.#search = new Search(this.#player);
    this.#facts = new Query(host);
  }

  follow(before: ProofState | undefined, isAuthored: boolean): unknown {
    const { place } = this.#player;
    const { setup } = this.#player.game;
    if (isAuthored) this.#player.load(before?.game);
    if (before && !proofGames.isSame(before.game.setup, setup)) this.#settings.clear();
    if (this.#isTooLarge)
      return this.host.notices.report(problem("large_graph", { most: MOST_GRAPHED }));
    const searched = this.#search.follow(this.#number > DRAWN.length);
    const { red, blue } = setup;
    const game = [setup.puzzle.written, allWritten(place.moves)] as [string, string];
    const facts = this.#facts.want(game, async (options) => ({
      red,
      blue,
      ...(await runSearch("proofFacts", game, options)),
    }));
    return Promise.all([facts, this.host.figure && searched]);
  }

  values() {
    const { shown } = this.host;
    const crossings =
      shown.proofNumbers &&
      !this.#facts.pending &&
      this.#facts.answer?.entries[this.#player.place.made]?.crossings;
    return { ...valuesOf(this.#player.game, shown), ...asText({ crossings }) };
  }

  seen(): void {
    this.#player.seen();
  }

  render(): unknown {
    const { host } = this;
    const player = this.#player;
    const words = proofWords(this.host);
    const number = this.#number;
    const argument = this.#argue(this.#isPreview);
    const bare = FIGURES[host.figure ?? ""];
    if (host.figure === "graph" && !host.shown.solution) return withheld(host);
    if (this.#isTooLarge) return nothing;
    if (bare)
      return html`<div class="figures bare">${[argument?.figure].flat()[bare[1]]}</div>${this.#facts.problem()}`;
    const turnTo = (argument: number) => {
      host.act({ type: "argument", argument });
      host.redraw(`#tab-${argument}`);
      this.#search.reveal();
    };
    return html`<div class="proof" @keydown=${undoByKeys(player)}>
      ${tabs(words.arguments, words.tabs, number, turnTo)}
      <p class="remark ${player.outcome === "stuck" || player.objection ? "bad" : ""}">${player.objection ?? player.ending ?? words.guidance}</p>
      ${player.view.element}
      <div class="bar controls">${transport(player, nothing)}</div>
      ${player.game.own.moves.length > 0 && player.game.offersSolution ? html`<div class="bar controls">${this.#whoseMoves()}</div>` : nothing}
      ${otherGame(player)}
      <div class="argument" id="panel" role="tabpanel" aria-labelledby="tab-${number}">
        ${argument && this.#layOut(argument)} ${this.#facts.problem()}</div>
      ${host.shown.settings ? this.#settings.render() : nothing}</div>`;
  }

  rendered(): void {
    if (this.host.figure) return;
    const marks = this.#argue()?.marks;
    this.#player.show({ marks: () => marks });
  }

  get #isTooLarge(): boolean {
    const { red, blue } = this.#player.game.setup;
    return this.host.figure === "graph" && Math.max(red, blue) > MOST_GRAPHED;
  }

  /** Before the solution starts there would be only outlines, so its finished pictures stand in. */
  get #isPreview(): boolean {
    const { game, place, clock } = this.#player;
    const isWaiting = game.watched?.kind === "standard" && place.made === 0 && !clock.playing;
    return isWaiting && !this.host.figure && this.#number <= DRAWN.length;
  }

  get #number(): number {
    return FIGURES[this.host.figure ?? ""]?.[0] ?? this.host.state.argument;
  }

  #whoseMoves(): TemplateResult {
    const player = this.#player;
    const words = proofWords(this.host);
    const { watched } = player.game;
    const choose = (whose: string) =>
      player.perform(
        whose === "own" ? { type: "stopWatching" } : { type: "watch", kind: "standard" },
      );
    return choice(words.whose, words.whoseOptions, watched?.kind ?? "own", choose);
  }

  /** For the instant after a move, the facts are still those of the last one. */
  #argue(isWhole = false): Argument | undefined {
    const { host } = this;
    const player = this.#player;
    const facts = this.#facts.answer;
    const made = Math.min(isWhole ? Infinity : player.place.made, (facts?.entries.length ?? 1) - 1);
    const now = facts?.entries[made];
    if (!now) return undefined;
    const words = proofWords(host);
    const moment: Moment = {
      ...facts,
      words,
      made,
      now,
      numbers: host.shown.proofNumbers,
      solution: player.game.offersSolution,
    };
    const ems = host.size.width / host.size.font;
    const room = ems < WIDE || host.figure ? ems : ems - Math.min(ems / 2, WORDS) - GUTTER;
    const change = (rules: string) =>
      player.perform(() => host.act({ type: "rules", rules: rules as Rules }));
    const rules = host.shown.settings
      ? choice(words.rules, ruleNames(host), player.game.setup.rules, change)
      : nothing;
    return DRAWN[this.#number - 1]?.(moment) ?? this.#search.argument(moment, room, rules);
  }

  #layOut({ title, words, figure, reading, conclusion, formula }: Argument): TemplateResult {
    const { proofNumbers, fewestSplit, formulas } = this.host.shown;
    const paragraph = (words: unknown) =>
      typeof words === "string" ? html`<p>${words}</p>` : words;
    const concluded = html`<p class="conclusion">${conclusion}</p> ${formula && formulas ? html`<p class="muted">${formula}</p>` : nothing}`;
    return html`<div class="shown"><div class="figures">${figure}</div>
        ${proofNumbers ? html`<p class="reading">${this.#isPreview ? proofWords(this.host).preview : reading}</p>` : nothing}</div>
      <div class="words"><h2>${title}</h2>${words.map(paragraph)} ${fewestSplit ? concluded : nothing}</div>`;
  }
}

export default {
  model,
  figure: (host) => new ProofFigure(host),
  problems: proofWords,
} satisfies Definition<ProofState, ProofAction>;
