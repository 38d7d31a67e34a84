import type { Host } from "../shell/figure.js";
import type { Game } from "./game.js";

/** Counting along a solution arrives at the minimum, so hiding that hides the counts. */
export function showsTally(
  part: "count" | "split",
  { watching }: Pick<Game, "watching">,
  host: Host,
): boolean {
  const solves = watching === "standard" || watching === "finish";
  return host.shows(part) && (!solves || host.shows("minimum"));
}
