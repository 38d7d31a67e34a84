import type { Rules } from "../../engine/types.js";
import type { Host, Part } from "../shell/figure.js";
import type { Triangles } from "./triangles.js";

/** Where the class has got to within a stage. */
export interface Progress {
  /** Counters a side, in a stage that offers a choice. */
  size: number;
  revealed: boolean;
  /** Presses of the clicker since the reveal. */
  step: number;
}

export interface Scene extends Progress {
  host: Host;
  rules: Rules;
  triangles: Triangles;
}

export interface Stage {
  /** The sizes on offer. */
  sizes?: number[];
  /** Whether the clicker goes through them all before the reveal. */
  toursSizes?: boolean;
  /** Whether the reveal leaves no size to choose. */
  answersEverySize?: boolean;
  /** The parts that its answer gives away. */
  gives: Part[];
  figure(scene: Scene): unknown;
  /** Goes with the answer's words. */
  workings?(scene: Scene): unknown;
  /** How many presses of the clicker there are after the reveal. */
  steps?(size: number): number;
  /** Further topics within the stage, each with a question of its own. */
  sequels?: Stage[];
}
