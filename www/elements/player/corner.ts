import { nothing } from "lit-html";
import { shellWords } from "../../words/generated/shell.js";
import { CORNER_ICONS, pressable } from "../controls/pressable.js";
import type { Player } from "./player.js";

/** A bare figure's one button: pause while it plays by itself, or a new try once a person's game is over. */
export function corner(player: Player, isOver: boolean): unknown {
  const { clock, game, home, host, hasAutoplayed } = player;
  const button = (icon: keyof typeof CORNER_ICONS, act: () => void) =>
    pressable(shellWords(host)[icon], act, {
      bare: true,
      class: "corner",
      path: CORNER_ICONS[icon],
    });
  if (hasAutoplayed && game.watched)
    return button(clock.playing ? "pause" : "play", () => player.togglePlayback());
  if (hasAutoplayed && game.offersSolution) return button("play", () => player.watch());
  return isOver && home !== undefined ? button("again", () => player.seek(home)) : nothing;
}
