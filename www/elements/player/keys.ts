import type { Player } from "./player.js";

export const undoByKeys = (player: Player) => (event: KeyboardEvent) => {
  const typing = (event.target as Element).matches("[type=text]");
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  player.step(key === "y" || event.shiftKey ? 1 : -1);
};
