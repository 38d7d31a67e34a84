import { html, type TemplateResult } from "lit-html";
import { boardWords } from "../../words/generated/board.js";
import { SaveButton } from "../save/button.js";
import { LazyPart } from "../shell/lazy-part.js";
import type { CounterPlayer } from "./player.js";
import type { PanelOptions, SettingsPanel } from "./settings-panel.js";

/** The line under a board that says what its puzzle is. What it opens is fetched on the way there. */
export class Settings {
  readonly saver: SaveButton;
  readonly #panel: LazyPart<SettingsPanel>;

  constructor(
    private readonly player: CounterPlayer,
    options: PanelOptions,
  ) {
    const { host } = player;
    this.#panel = new LazyPart(
      host,
      async () => new (await import("./settings-panel.js")).SettingsPanel(player, options),
    );
    this.saver = new SaveButton(host, async () => {
      const { picturesOf } = await import("./pictures.js");
      return () => picturesOf(player);
    });
  }

  clear(): void {
    this.#panel.part?.clear();
  }

  /** `shape` is the boxes of a grid or a drawn board, which take the place of the numbers of counters. */
  render(shape?: unknown): TemplateResult {
    const { host, layout } = this.player;
    const fetch = () => this.#panel.fetch(true);
    return html`<details class="settings" @toggle=${fetch}>
      <summary @pointerdown=${fetch} @focus=${fetch}><b>${boardWords(host).settings}</b> <span class="muted">${layout.summary}</span></summary>
      ${this.#panel.part?.render(shape) ?? this.#panel.waiting()} ${this.saver.button({ bare: false })}${this.saver.panel()}</details>`;
  }
}
