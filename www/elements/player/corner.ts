import { nothing } from "lit-html";
import { shellWords } from "../../words/generated/shell.js";
import { button } from "../controls/button.js";
import type { Player } from "./player.js";

/** A bare figure's one button: pause while it plays by itself, or a new try once a person's game is over. */
export function corner(player: Player, isOver: boolean): unknown {
  const [{ clock, game, home }, words] = [player, shellWords(player.host)];
  const look = { bare: true, class: "corner" };
  if (player.hasAutoplayed && game.watched) {
    const icon = clock.playing ? "pause" : "play";
    return button(words[icon], () => player.togglePlayback(), { ...look, icon });
  }
  if (player.hasAutoplayed && game.offersSolution)
    return button(words.play, () => player.watch(), { ...look, icon: "play" });
  return isOver && home !== undefined
    ? button(words.again, () => player.seek(home), { ...look, icon: "again" })
    : nothing;
}
