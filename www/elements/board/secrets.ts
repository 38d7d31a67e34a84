import type { Host } from "../shell/figure.js";
import type { Game } from "./game.js";

/** Counting along the standard solution arrives at the minimum, so hiding that hides the counts. */
export function showsTally(part: "count" | "split", game: Game, host: Host): boolean {
  return host.shows(part) && (game.watching !== "standard" || host.shows("minimum"));
}
