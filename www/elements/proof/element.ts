import { html, nothing, type TemplateResult } from "lit-html";
import boardStyles from "../../drawings/board/board.css";
import { drawBoard } from "../../drawings/board/drawing.js";
import { frameAt } from "../../drawings/board/frame.js";
import markStyles from "../../drawings/board/marks.css";
import panningStyles from "../../drawings/board/panning.css";
import { Panning } from "../../drawings/board/panning.js";
import { LONGEST_STRIP } from "../../drawings/board/strip.js";
import { Count, limitOf } from "../../engine/core.js";
import { problem } from "../../engine/message.js";
import { type ProofFacts, runSearch } from "../../engine/search.js";
import type { Rules } from "../../engine/types.js";
import { allWritten, isSolving } from "../../state/game.js";
import { proofWords } from "../../words/generated/proof.js";
import { choice } from "../controls/choice.js";
import { ruleNames } from "../controls/menus.js";
import { Motion } from "../controls/motion.js";
import { Query } from "../controls/query.js";
import tabStyles from "../controls/tabs.css";
import { tabs } from "../controls/tabs.js";
import { withheld } from "../controls/withheld.js";
import { CounterPlayer } from "../counters/player.js";
import { Settings } from "../counters/settings.js";
import { valuesOf } from "../counters/values.js";
import { otherGame, transport } from "../player/controls.js";
import { corner } from "../player/corner.js";
import { filmOfMoves } from "../player/film.js";
import { undoByKeys } from "../player/keys.js";
import playerStyles from "../player/player.css";
import { asText, type Definition, type Figure, type Film, type Host } from "../shell/figure.js";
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
  couples: [4, 0],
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
  readonly styles = [
    tabStyles,
    boardStyles,
    panningStyles,
    playerStyles,
    markStyles,
    styles,
    figureStyles,
  ];
  readonly #player: CounterPlayer;
  readonly #settings: Settings;
  readonly #search: Search;
  readonly #motion: Motion;
  readonly #facts: Query<ProofFacts & { red: number; blue: number }>;

  constructor(private readonly host: Host<ProofState, ProofAction>) {
    this.#player = new CounterPlayer(host, proofGames);
    this.#player.view.panning = new Panning(this.#player.view.element);
    this.#settings = new Settings(this.#player, { most: limitOf(Count.ProvedCounters) });
    this.#search = new Search(this.#player);
    this.#facts = new Query(host);
    this.#motion = new Motion(host);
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
    const { made } = this.#motion.towards({ made: player.place.made });
    const argument = this.#argue(this.#isPreview ? Infinity : player.place.made);
    const isMoving = made !== player.place.made && !this.#isPreview && number <= DRAWN.length;
    const figure = isMoving ? this.#argue(made)?.figure : argument?.figure;
    const bare = FIGURES[host.figure ?? ""];
    if (host.figure === "graph" && !host.shown.solution) return withheld(host);
    if (this.#isTooLarge) return nothing;
    if (host.figure === "couples")
      return html`<div class="couples" role="group" aria-label=${words.couples} @keydown=${undoByKeys(player)}>${player.view.element}
        ${corner(player, player.outcome !== "playing")}</div>${this.#facts.problem()}`;
    if (bare)
      return html`<div class="figures bare">${[figure].flat()[bare[1]]}</div>${this.#facts.problem()}`;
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
        ${argument && this.#layOut({ ...argument, figure })} ${this.#facts.problem()}</div>
      ${host.shown.settings ? this.#settings.render() : nothing}</div>`;
  }

  rendered(): void {
    const player = this.#player;
    if (this.host.figure && this.host.figure !== "couples") return;
    // The search is too much to work out for each frame.
    const fixed = this.#number > DRAWN.length && this.#argue(player.place.made);
    player.show({ marks: () => (fixed || this.#argue(player.playhead.now))?.marks });
  }

  get film(): (() => Film) | undefined {
    const { figure, shown, art } = this.host;
    const { place, game } = this.#player;
    const [number = 1, drawing = 0] = FIGURES[figure ?? ""] ?? [];
    const isHidden = isSolving(game) && !shown.countedSolution;
    if (!figure || number > DRAWN.length || isHidden || place.moves.length > LONGEST_STRIP.moves)
      return undefined;
    const draw = (playhead: number) => {
      const argument = this.#argue(playhead);
      if (figure !== "couples")
        return html`<div class="bare">${[argument?.figure].flat()[drawing]}</div>`;
      return drawBoard(frameAt(place.moves, playhead, game.setup.size), art, argument?.marks);
    };
    return () => filmOfMoves(place.moves.length, draw);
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

  /** `playhead` may be a fraction. For the instant after a move, the facts are still those of the last one. */
  #argue(playhead: number): Argument | undefined {
    const { host } = this;
    const player = this.#player;
    const facts = this.#facts.answer;
    const made = Math.min(Math.ceil(playhead), (facts?.entries.length ?? 1) - 1);
    const now = facts?.entries[made];
    if (!now) return undefined;
    const words = proofWords(host);
    const moment: Moment = {
      ...facts,
      words,
      made,
      now,
      arrival: Math.min(1 - (made - playhead), 1),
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
