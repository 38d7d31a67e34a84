import type { CounterGame } from "../../state/counters.js";
import type { Host } from "../shell/figure.js";

/** A board leaves a page's storage alone, unless the page has a use for results. */
const WANTS_RESULTS = "swap-table, swap-lesson, swap-levels, [data-swap-site]";

/** After a person's move. */
export function enterResult(host: Host, game: CounterGame): void {
  const outer = (host.element.getRootNode() as Partial<ShadowRoot>).host;
  if (!outer?.matches(WANTS_RESULTS) && !document.querySelector(WANTS_RESULTS)) return;
  // If that cannot be loaded, nor can the table, which says so.
  import("../results/record.js").then(
    ({ record }) => record(host, game),
    () => {},
  );
}
