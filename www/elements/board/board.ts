import { html, nothing, type TemplateResult } from "lit-html";
import stageStyles from "../../board/board.css";
import { Count, limitOf, Standing } from "../../engine/small.js";
import { button } from "../shell/button.js";
import { Extra } from "../shell/extra.js";
import type { Figure, Host } from "../shell/figure.js";
import styles from "./board.css";
import { controls, undoByKeys } from "./controls.js";
import { Extras } from "./extras.js";
import type { Grids } from "./grid/grids.js";
import { describeOutcome } from "./narration.js";
import { Player } from "./player.js";
import { readGame } from "./reading.js";
import { notation, tally } from "./record.js";
import { Settings } from "./settings.js";
import { text } from "./text.js";

/** `<swap-board>`: a line or a grid to play or watch. */
export class BoardFigure implements Figure {
  readonly styles = [stageStyles, styles];
  readonly #host: Host;
  readonly #player: Player;
  readonly #settings: Settings;
  readonly #extras: Extras;
  readonly #grids: Extra<Grids>;
  /** Attributes that were set while the code for grids was on its way. */
  #waiting?: Set<string>;

  constructor(host: Host) {
    this.#host = host;
    this.#player = new Player(host);
    this.#settings = new Settings(host, this.#player);
    this.#extras = new Extras(host, this.#player);
    this.#grids = new Extra(
      host,
      async () => new (await import("./grid/grids.js")).Grids(host, this.#player, this.#settings),
    );
  }

  get position(): string {
    return this.#player.game.position;
  }

  async configure(changed: ReadonlySet<string>): Promise<unknown> {
    if (this.#grids.part || this.#host.attribute("shape") === null) return this.#read(changed);
    this.#waiting = new Set([...(this.#waiting ?? []), ...changed]);
    await this.#grids.fetch(true);
    const waiting = this.#waiting;
    this.#waiting = undefined;
    return waiting && this.#read(waiting);
  }

  #read(changed: ReadonlySet<string>): Promise<unknown> {
    const grids = this.#grids.part;
    const player = this.#player;
    player.playback.configure();
    const game = readGame(this.#host, changed, player.game, { shape: grids?.read.bind(grids) });
    if (game !== player.game) {
      player.load(game);
      this.#settings.clear();
    }
    return this.#extras.configure();
  }

  setVisible(visible: boolean): void {
    this.#player.playback.setVisible(visible);
    this.#player.stage.rest();
    if (visible) this.#host.redraw();
  }

  render(): TemplateResult {
    const [host, player, extras] = [this.#host, this.#player, this.#extras];
    const grids = player.game.setup.grid && this.#grids.part;
    const size = grids ? grids.shapeField() : extras.pictureSwitch();
    player.stage.surface = grids?.surface;
    if (this.#waiting) return html`<div class="stage"></div>`;
    return html`<div class="board" @keydown=${(event: KeyboardEvent) => undoByKeys(event, player)}>
      ${grids?.presets()} ${this.#headline()} ${(grids?.surface ?? player.stage).element}
      <div class="below">
        ${tally(player.game, host)} ${controls(player, host, extras.helpButtons())}
        ${extras.render()} ${grids?.render()} ${notation(player.game, host)}
        ${host.shows("controls") ? this.#settings.render([this.#settings.startField(), size]) : nothing}
      </div></div>`;
  }

  removed(): void {
    this.#extras.removed();
    this.#grids.part?.removed();
  }

  rendered(): void {
    this.#extras.rendered();
    this.#grids.part?.rendered();
    this.#player.stage.update();
    this.#settings.rendered();
  }

  #headline(): TemplateResult {
    const { game, objection } = this.#player;
    const outcome = describeOutcome(game, this.#host);
    const stuck = game.timeline.standing === Standing.Stuck;
    const watching =
      game.start === game.setup.start
        ? game.watching && game.words.watching[game.watching]
        : game.words.watchingFromUsualStart;
    const guidance = watching ?? game.words.instruction[game.setup.rules];
    // When stuck, every tap is illegal, and the way out matters more than why.
    const message = (stuck ? outcome : objection) ?? outcome;
    const tone = stuck || objection ? "bad" : outcome ? "good" : "";
    return html`<div class="headline ${tone}"><p>${this.#host.say(message ?? guidance)}</p>
      ${tone === "good" ? this.#nextPuzzle() : nothing}</div>`;
  }

  #nextPuzzle(): TemplateResult | typeof nothing {
    const { setup, watching } = this.#player.game;
    const [red, blue] = [setup.red + 1, setup.blue + 1];
    const fits = Math.max(red, blue) <= limitOf(Count.Red);
    if (watching || setup.grid || !fits || !this.#host.shows("controls")) return nothing;
    return button(text.next(red, blue), () => {
      this.#settings.change({ red, blue, start: undefined });
      this.#host.redraw(`[data-square="${red}"]`);
    });
  }
}
