import type { Host } from "../../shell/figure.js";
import { LazyPart } from "../../shell/lazy-part.js";
import type { BoardState } from "../state.js";

/** For a figure that is not played on, and so needs no more of a drawn board than its solution. */
export const solverFor = (host: Host<BoardState>) =>
  new LazyPart(host, async () => new (await import("./solver.js")).Solver(host));
