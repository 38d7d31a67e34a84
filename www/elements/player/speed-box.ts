import { nothing } from "lit-html";
import { readSpeed } from "../../state/speeds.js";
import { settingsWords } from "../../words/generated/settings.js";
import { marksOf, ungrouped } from "../../words/marks.js";
import { TextBox } from "../controls/text-box.js";
import type { Player } from "./player.js";

/** For any speed that the menu does not offer. It shows while something is being watched. */
export class SpeedBox extends TextBox {
  readonly #player: Player;

  constructor(player: Player) {
    const { host } = player;
    super(host, "speed", (typed) =>
      player.setSpeed(readSpeed(ungrouped(host, typed).replace(marksOf(host).point, "."))),
    );
    this.#player = player;
  }

  render(): unknown {
    const { host, game, speed } = this.#player;
    const written = `${speed}`.replace(".", marksOf(host).point);
    return game.watched ? this.row(settingsWords(host).speed, written) : nothing;
  }
}
