import { nothing } from "lit-html";
import { shellWords } from "../../words/generated/shell.js";
import { button } from "../controls/button.js";
import type { Player } from "./player.js";

/** A bare figure's one button: pause while it plays by itself, or a new try once a person's game is over. */
export function corner(player: Player, isOver: boolean): unknown {
  const { clock, game, host, hasAutoplayed } = player;
  const home = player.home ?? (game.isPersons ? 0 : undefined);
  const iconButton = (icon: "play" | "pause" | "again", act: () => void) =>
    button(shellWords(host)[icon], act, { icon, bare: true, class: "corner" });
  if (hasAutoplayed && game.watched)
    return iconButton(clock.playing ? "pause" : "play", () => player.togglePlayback());
  if (hasAutoplayed && game.offersSolution) return iconButton("play", () => player.watch());
  return isOver && home !== undefined ? iconButton("again", () => player.seek(home)) : nothing;
}
