import type { CounterGame } from "../../state/counters.js";
import type { Host } from "../shell/figure.js";

/** A board leaves a page's storage alone, unless the page has a use for results. */
const WANTS_RESULTS = "swap-table, [data-swap-site]";

/** After a person's move. An element round the board may claim it for work of its own. */
export function enterResult(host: Host, game: CounterGame): void {
  const isClaimed = !host.emit("swap-played", game);
  if (isClaimed || !document.querySelector(WANTS_RESULTS)) return;
  // If that cannot be loaded, nor can the table, which says so.
  import("../results/record.js").then(
    ({ record }) => record(game),
    () => {},
  );
}
