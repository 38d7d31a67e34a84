import { nothing } from "lit-html";
import { readSpeed } from "../../state/speeds.js";
import { settingsWords } from "../../words/generated/settings.js";
import { marksOf } from "../../words/marks.js";
import { NumberBox } from "../controls/text-box.js";
import type { Player } from "./player.js";

const GROUPED = /^\s*[1-9]\d{0,2}([,\s\u2019]\d{3})+\s*$/;

/** For any speed that the menu does not offer. It shows while something is being watched. */
export class SpeedBox extends NumberBox {
  constructor(private readonly player: Player) {
    const plain = (typed: string) => (GROUPED.test(typed) ? typed.replace(/\D/g, "") : typed);
    super(player.host, "speed", (typed) => player.setSpeed(readSpeed(plain(typed))));
  }

  render(): unknown {
    const { host, game, speed } = this.player;
    const written = `${speed}`.replace(".", marksOf(host).point);
    return game.watched ? this.row(settingsWords(host).speed, written) : nothing;
  }
}
