import type { ChainPoint } from "../../engine/chains.js";
import { asText, type Host } from "../shell/figure.js";

/** k gives the fewest moves away as surely as M(n) does. */
export function termValues({ shown }: Host, point?: ChainPoint) {
  if (!point) return {};
  const { index: term, chain, n, x, y, moves, k } = point.term;
  return asText({ term, chain: chain ?? undefined, n, x, y, ...(shown.fewest && { moves, k }) });
}
