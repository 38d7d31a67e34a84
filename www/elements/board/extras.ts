import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Standing } from "../../engine/small.js";
import { button } from "../shell/button.js";
import { Extra } from "../shell/extra.js";
import type { Host } from "../shell/figure.js";
import type { Coach } from "./coach/coach.js";
import type { Picture } from "./long/picture.js";
import type { Zoom } from "./long/zoom.js";
import type { Player } from "./player.js";
import { text } from "./text.js";

/** When the coach, the zoom and the space-time picture are wanted, and the buttons that ask. */
export class Extras {
  readonly #host: Host;
  readonly #player: Player;
  readonly #coach: Extra<Coach>;
  readonly #zoom: Extra<Zoom>;
  readonly #picture: Extra<Picture>;

  constructor(host: Host, player: Player) {
    this.#host = host;
    this.#player = player;
    this.#coach = new Extra(
      host,
      async () => new (await import("./coach/coach.js")).Coach(host, player),
    );
    this.#zoom = new Extra(
      host,
      async () => new (await import("./long/zoom.js")).Zoom(host, player),
    );
    this.#picture = new Extra(
      host,
      async () => new (await import("./long/picture.js")).Picture(host, player),
    );
  }

  configure(): Promise<unknown> {
    this.#zoom.part?.configure();
    return this.#fetchWanted(true);
  }

  helpButtons(): unknown {
    if (!this.#host.shows("hints")) return nothing;
    const ask = (what: "hint" | "toggle") => async () => (await this.#coach.fetch(true))?.[what]();
    const expanded = this.#coach.part?.open ?? false;
    return [button(text.hint, ask("hint")), button(text.coach, ask("toggle"), { expanded })];
  }

  /** A long row always has its picture. */
  pictureSwitch(): unknown {
    const host = this.#host;
    if (this.#player.game.isLongRow || !host.shows("solution")) return nothing;
    const change = () => {
      host.reflect({ picture: this.#pictured ? null : "" });
      host.redraw();
      this.#fetchWanted(true);
    };
    return html`<label class="tick-box"><input type="checkbox" .checked=${live(this.#pictured)}
      @change=${change}>${text.picture}</label>`;
  }

  render(): unknown {
    const picture = this.#pictured ? this.#picture.part?.render() : nothing;
    return [this.#coach.part?.render(), this.#zoom.part?.render(), picture];
  }

  rendered(): void {
    const { timeline, watching } = this.#player.game;
    this.#fetchWanted(false);
    this.#zoom.part?.rendered();
    if (this.#pictured) this.#picture.part?.rendered();
    // The game is over by then, so this interrupts nothing.
    const stuck = !watching && timeline.cursor > 0 && timeline.standing === Standing.Stuck;
    if (stuck && this.#host.shows("hints") && this.#host.visible) {
      this.#coach.fetch().then((coach) => coach?.explainDeadEnd());
    }
  }

  removed(): void {
    this.#coach.part?.cancel();
  }

  get #pictured(): boolean {
    const asked = this.#host.attribute("picture") !== null || this.#player.game.isLongRow;
    return asked && !this.#player.game.setup.grid && this.#host.shows("solution");
  }

  #fetchWanted(afresh: boolean): Promise<unknown> {
    const { isLongRow } = this.#player.game;
    return Promise.all([
      isLongRow && this.#zoom.fetch(afresh),
      this.#pictured && this.#picture.fetch(afresh),
    ]);
  }
}
