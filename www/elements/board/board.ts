import { html, nothing, type TemplateResult } from "lit-html";
import stageStyles from "../../board/board.css";
import { Count, limitOf, Standing } from "../../engine/small.js";
import { button } from "../shell/button.js";
import type { Figure, Host } from "../shell/figure.js";
import styles from "./board.css";
import { controls } from "./controls.js";
import { describeOutcome } from "./narration.js";
import { Player } from "./player.js";
import { readGame, readSpeed } from "./reading.js";
import { notation, tally } from "./record.js";
import { Settings } from "./settings.js";
import { text } from "./text.js";

/** `<swap-board>`: a line to play or watch. */
export class BoardFigure implements Figure {
  readonly styles = [stageStyles, styles];
  readonly #host: Host;
  readonly #player: Player;
  readonly #settings: Settings;

  constructor(host: Host) {
    this.#host = host;
    this.#player = new Player(host);
    this.#settings = new Settings(host, this.#player);
  }

  get position(): string {
    return this.#player.game.position;
  }

  configure(changed: ReadonlySet<string>): void {
    const player = this.#player;
    player.chosenSpeed = this.#host.read("speed", readSpeed, player.chosenSpeed);
    const game = readGame(this.#host, changed, player.game);
    if (game === player.game) return;
    player.load(game);
    this.#settings.clear();
  }

  setVisible(visible: boolean): void {
    this.#player.playback.setVisible(visible);
    this.#player.stage.rest();
    if (visible) this.#host.redraw();
  }

  render(): TemplateResult {
    const [host, player] = [this.#host, this.#player];
    return html`<div class="board" @keydown=${(event: KeyboardEvent) => this.#shortcut(event)}>
      ${this.#headline()} ${player.stage.element}
      <div class="below">
        ${tally(player.game, host)} ${controls(player, host)} ${notation(player.game, host)}
        ${host.shows("controls") ? this.#settings.render() : nothing}
      </div></div>`;
  }

  rendered(): void {
    this.#player.stage.update();
  }

  #headline(): TemplateResult {
    const { game, objection } = this.#player;
    const outcome = describeOutcome(game, this.#host);
    const stuck = game.timeline.standing === Standing.Stuck;
    const standard = game.setup.start ? text.watchingFromUsualStart : text.watchingStandard;
    const watching = game.watching === "own" ? text.watchingMoves : standard;
    const guidance = game.watching ? watching : text.instruction[game.setup.rules];
    // When stuck, every tap is illegal, and the way out matters more than why.
    const message = (stuck ? outcome : objection) ?? outcome;
    const tone = stuck || objection ? "bad" : outcome ? "good" : "";
    return html`<div class="headline ${tone}"><p>${message ?? guidance}</p>
      ${tone === "good" ? this.#nextPuzzle() : nothing}</div>`;
  }

  #nextPuzzle(): TemplateResult | typeof nothing {
    const { setup, watching } = this.#player.game;
    const [red, blue] = [setup.red + 1, setup.blue + 1];
    const fits = Math.max(red, blue) <= limitOf(Count.DrawnRed);
    if (watching || !fits || !this.#host.shows("controls")) return nothing;
    return button(text.next(red, blue), () => {
      this.#settings.change({ red, blue, start: undefined });
      this.#host.redraw(`[data-square="${red}"]`);
    });
  }

  #shortcut(event: KeyboardEvent): void {
    const typing = (event.target as Element).matches("[type=text]");
    const key = event.key.toLowerCase();
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    this.#player.step(key === "y" || event.shiftKey ? 1 : -1);
  }
}
