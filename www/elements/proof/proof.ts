import { html, nothing, type TemplateResult } from "lit-html";
import stageStyles from "../../board/board.css";
import markStyles from "../../board/marks.css";
import { Count, limitOf, readCount, Standing } from "../../engine/small.js";
import { type Ledger, runTask } from "../../engine/tasks.js";
import boardStyles from "../board/board.css";
import { transport, undoByKeys } from "../board/controls.js";
import { Game } from "../board/game.js";
import { describeOutcome } from "../board/narration.js";
import { Player } from "../board/player.js";
import { readGame } from "../board/reading.js";
import { Settings } from "../board/settings.js";
import choiceStyles from "../shared/choice.css";
import progressStyles from "../shared/progress.css";
import { Query } from "../shared/query.js";
import tabStyles from "../shared/tabs.css";
import { tabs } from "../shared/tabs.js";
import type { Figure, Host } from "../shell/figure.js";
import type { Argument, Moment } from "./argument.js";
import { distance } from "./distance.js";
import figureStyles from "./figures.css";
import { hops } from "./hops.js";
import { pattern } from "./pattern.js";
import styles from "./proof.css";
import { Search } from "./search.js";
import { slides } from "./slides.js";
import { whichRules, whoseMoves } from "./switches.js";
import { text } from "./text.js";

/** In the order of `text.tabs`. The search comes after them. */
const ARGUMENTS = [pattern, distance, hops, slides];
/** In ems, as in proof.css: the width from which the words stand beside the figure, the most that
 * they take, and the space between. */
const [WIDE, WORDS, GUTTER] = [42, 26, 2];

/** `<swap-proof>`: five arguments about the minimum, each following the moves on one board. */
export class ProofFigure implements Figure {
  readonly styles = [
    tabStyles,
    stageStyles,
    boardStyles,
    markStyles,
    choiceStyles,
    progressStyles,
    styles,
    figureStyles,
  ];
  readonly #host: Host;
  readonly #player: Player;
  readonly #settings: Settings;
  readonly #search: Search;
  readonly #ledger: Query<Ledger & { red: number; blue: number }>;
  /** The game that the ledger was last asked about. */
  #asked = "";
  /** From 1. */
  #argument = 1;

  constructor(host: Host) {
    this.#host = host;
    this.#player = new Player(host);
    this.#settings = new Settings(host, this.#player, limitOf(Count.ProvedCounters));
    this.#search = new Search(host, this.#player);
    this.#ledger = new Query(host);
  }

  configure(changed: ReadonlySet<string>): Promise<unknown> {
    const [host, player] = [this.#host, this.#player];
    player.playback.configure();
    this.#argument =
      host.read("argument", (value) => readCount(Count.Argument, value), this.#argument) ?? 1;
    const game = readGame(host, changed, player.game, { most: limitOf(Count.ProvedCounters) });
    if (game !== player.game) {
      // The arguments are about the usual start, and a hidden solution's `at` would give another.
      player.load(game.setup.start ? new Game({ ...game.setup, start: undefined }) : game);
      this.#settings.clear();
    }
    return this.#follow();
  }

  setVisible(visible: boolean): void {
    this.#player.playback.setVisible(visible);
    this.#player.stage.rest();
    if (visible) this.#host.redraw();
  }

  removed(): void {
    this.#ledger.suspend();
    this.#search.suspend();
  }

  render(): TemplateResult {
    const [host, player] = [this.#host, this.#player];
    const moment = this.#moment();
    const argument = moment && this.#argue(moment);
    player.stage.marks = () => argument?.marks;
    const stuck = player.history.standing === Standing.Stuck;
    const remark = player.objection ?? describeOutcome(player.game, host);
    return html`<div class="proof" @keydown=${(event: KeyboardEvent) => undoByKeys(event, player)}>
      ${tabs(text.arguments, text.tabs, this.#argument, (number) => this.#turnTo(number))}
      <p class="remark ${stuck || player.objection ? "bad" : ""}">${host.say(remark ?? text.guidance)}</p>
      ${player.stage.element}
      <div class="bar controls">${transport(player, host)} ${host.shows("solution") ? whoseMoves(player) : nothing}</div>
      <div class="argument" id="panel" role="tabpanel" aria-labelledby="tab-${this.#argument}">
        ${moment && argument ? this.#layOut(argument, moment) : nothing}
        ${this.#ledger.problem()}</div>
      ${host.shows("controls") ? this.#settings.render() : nothing}</div>`;
  }

  rendered(): void {
    this.#player.stage.update();
    this.#settings.rendered();
    this.#follow();
  }

  /** Keeps the ledger, and the search if it is shown, up with the board. */
  #follow(): Promise<unknown> {
    const { game } = this.#player;
    // With no moves of a person's own to follow, the scrubber would have nothing to do.
    if (game.timeline.length === 0 && this.#host.shows("solution")) game.watch("standard");
    const { red, blue, rules } = game.setup;
    const { written } = game.puzzle;
    const moves = game.timeline.written(game.timeline.length);
    if (this.#asked !== [red, blue, rules, moves].join()) {
      this.#asked = [red, blue, rules, moves].join();
      this.#ledger.ask(async (options) => ({
        red,
        blue,
        ...(await runTask("ledger", [written, moves], options)),
      }));
    }
    const searches = this.#argument > ARGUMENTS.length;
    if (!searches) this.#search.suspend();
    if (!this.#host.visible) return Promise.resolve();
    if (searches) this.#search.run();
    return this.#ledger.run();
  }

  /** For the instant after a move, the ledger is still the last one. */
  #moment(): Moment | undefined {
    const [host, ledger] = [this.#host, this.#ledger.answer];
    const cursor = Math.min(this.#player.cursor, (ledger?.entries.length ?? 1) - 1);
    const now = ledger?.entries[cursor];
    const numbers = host.shows("minimum") && host.shows("count") && host.shows("split");
    return now && { ...ledger, host, cursor, now, numbers };
  }

  #argue(moment: Moment): Argument {
    const { width, font } = this.#host.size;
    const ems = width / font;
    const room = ems < WIDE ? ems : ems - Math.min(ems / 2, WORDS) - GUTTER;
    const rules = this.#host.shows("controls") ? whichRules(this.#player, this.#settings) : nothing;
    return ARGUMENTS[this.#argument - 1]?.(moment) ?? this.#search.argument(moment, room, rules);
  }

  #layOut(argument: Argument, { numbers }: Moment): TemplateResult {
    const concludes = this.#host.shows("minimum") && this.#host.shows("split");
    const paragraph = (words: unknown) =>
      typeof words === "string" ? html`<p>${this.#host.say(words)}</p>` : words;
    return html`<div class="shown"><div class="figures">${argument.figure}</div>
        ${numbers ? html`<p class="reading">${this.#host.say(argument.reading)}</p>` : nothing}</div>
      <div class="words"><h2>${argument.title}</h2>${argument.words.map(paragraph)}
        ${concludes ? html`<p class="conclusion">${argument.conclusion}</p>` : nothing}
        ${concludes && argument.formula && this.#host.shows("formula") ? html`<p class="muted">${argument.formula}</p>` : nothing}</div>`;
  }

  #turnTo(argument: number): void {
    this.#argument = argument;
    this.#host.reflect({ argument });
    this.#host.redraw(`#tab-${argument}`);
  }
}
