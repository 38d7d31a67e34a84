// The elements that the topics are made of. Each hides what a later stage will ask.

import { html, nothing } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { live } from "lit-html/directives/live.js";
import { hiding } from "../controls/opened.js";
import type { Desk } from "../results/desk.js";
import type { Host } from "../shell/figure.js";
import type { LessonState } from "./state/lesson.js";

type Lesson = Host<LessonState>;

const hide = (host: Lesson, parts = "") => hiding(host, `controls hints ${parts}`);

/** The class's own board, until the clicker starts to step through the solution on another. */
export function board(host: Lesson, hidden: string, shape?: string): unknown {
  const { size, rules, reveal } = host.state;
  const parts = hide(host, `minimum ${reveal === undefined ? "solution" : ""} ${hidden}`);
  const side = shape ? nothing : size;
  const own = html`<swap-board class="own" red=${side} blue=${side} shape=${shape ?? nothing} rules=${rules} pieces=${host.pieces} hide=${parts}></swap-board>`;
  const shown = html`<swap-board red=${side} blue=${side} shape=${shape ?? nothing} rules=${rules} pieces=${host.pieces} hide=${parts}
    ?solution=${live(true)} at=${live(String((reveal ?? 0) - 1))}></swap-board>`;
  return cache(reveal ? shown : own);
}

/** `given` is the sizes whose answers an earlier stage has revealed. */
export const table =
  (sizes: string, show: string, given?: string) => (host: Lesson, _: unknown, desk: Desk) =>
    html`<swap-table .loan=${{ desk }} sizes=${sizes} show=${show} given=${given ?? nothing} rules=${host.state.rules} pieces=${host.pieces}
    hide=${hide(host)}></swap-table>`;

export function proof(host: Lesson, argument: number, at: number): unknown {
  const { size, rules } = host.state;
  return html`<swap-proof red=${size} blue=${size} rules=${rules} pieces=${host.pieces}
    hide=${hide(host)} argument=${live(String(argument))} ?solution=${live(true)} at=${live(String(at))}></swap-proof>`;
}

export const chains = (host: Lesson) =>
  html`<swap-pell terms="6" term="3" hide=${hide(host)}></swap-pell>`;

/** The class's own game, and after the reveal the army for `column`, which the clicker steps. */
export function army(host: Lesson, column: number): unknown {
  const { reveal } = host.state;
  const own = html`<swap-army class="own" column=${column + 1} hide=${hide(host, "solution")}></swap-army>`;
  const shown = html`<swap-army column=${column} hide=${hide(host)} ?solution=${live(true)} at=${live(String(reveal))}></swap-army>`;
  return cache(reveal === undefined ? own : shown);
}
