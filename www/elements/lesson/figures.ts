// The elements that the stages are made of. Each hides what a later stage will ask.

import { html, nothing } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { live } from "lit-html/directives/live.js";
import type { Scene } from "./stage.js";

const piecesOf = ({ host }: Scene) => host.pieces.name;
const hiding = ({ host }: Scene, parts: string) =>
  `controls hints ${parts} ${host.attribute("hide") ?? ""}`;

/** The class's own board, until the clicker starts to step through the solution on another. */
export function board(scene: Scene, hidden: string, shape?: string): unknown {
  const { size, rules, step, revealed } = scene;
  const hide = hiding(scene, `minimum ${revealed ? "" : "solution"} ${hidden}`);
  const side = shape ? nothing : size;
  const own = html`<swap-board class="own" red=${side} blue=${side} shape=${shape ?? nothing} rules=${rules} pieces=${piecesOf(scene)} hide=${hide}></swap-board>`;
  const shown = html`<swap-board red=${side} blue=${side} shape=${shape ?? nothing} rules=${rules} pieces=${piecesOf(scene)} hide=${hide}
    ?solution=${live(true)} at=${live(String(step - 1))}></swap-board>`;
  return cache(step > 0 ? shown : own);
}

/** `given` is the sizes whose answers an earlier stage has revealed. */
export function table(scene: Scene, sizes: string, show: string, given?: string): unknown {
  return html`<swap-table sizes=${sizes} show=${show} given=${given ?? nothing} rules=${scene.rules} pieces=${piecesOf(scene)}
    hide=${hiding(scene, "")}></swap-table>`;
}

export function proof(scene: Scene, argument: number, at: number): unknown {
  return html`<swap-proof red=${scene.size} blue=${scene.size} rules=${scene.rules} pieces=${piecesOf(scene)}
    hide=${hiding(scene, "")} argument=${live(String(argument))} ?solution=${live(true)} at=${live(String(at))}></swap-proof>`;
}

export function chains(scene: Scene): unknown {
  return html`<swap-pell terms="6" selected="3" hide=${hiding(scene, "")}></swap-pell>`;
}

/** The class's own game, and after the reveal the army for column 4, which the clicker steps. */
export function army(scene: Scene): unknown {
  const own = html`<swap-army class="own" column="5" hide=${hiding(scene, "solution")}></swap-army>`;
  const shown = html`<swap-army column="4" hide=${hiding(scene, "")} at=${live(String(scene.step))}></swap-army>`;
  return cache(scene.revealed ? shown : own);
}
