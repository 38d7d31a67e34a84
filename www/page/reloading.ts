// The address holds one view, and may lag behind fast taps. The rest crosses a reload in the tab's storage.

import type { Findings } from "./stories.js";

const KEY = "swapping-counters.views";

export interface Memory {
  /** The link of each view that has been open. */
  links: Record<string, string>;
  /** The links from which Clear all work took the games. */
  cleared?: Record<string, string>;
  findings?: Findings;
  /** What the address was about to become. */
  pending?: string;
  /** The board's game when the proofs were last opened. They take it up again only once it changes. */
  seenByProof?: string;
}

export function remember(memory: Memory): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...memory, address: location.href }));
  } catch {
    // With storage blocked, the address is all that there is.
  }
}

/** A link that is opened afresh starts with no memory. */
export function recall(): Memory {
  try {
    const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const { address, ...memory } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (entry?.type !== "navigate" && address === location.href) return memory;
    // The address may have moved on between the reload's start and the page's end.
    if (entry?.type === "reload" && address) return { pending: new URL(address).hash, ...memory };
  } catch {
    // As above.
  }
  return { links: {} };
}
