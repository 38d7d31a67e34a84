// What the plot and the table show of a solved equation.

import { html } from "lit-html";
import type { Exploration } from "../../../engine/tasks.js";
import { elidedAndCounted } from "../../shared/number.js";
import { signed } from "../../shared/symbols.js";
import { grouped } from "../../shell/text.js";
import { markerInText, styleOf } from "../plot/marker.js";
import { type Scale, type Scene, STYLED_CHAINS } from "../plot/scene.js";
import type { Columns } from "../table.js";
import { briefly, chainName, text as pellText, x, y } from "../text.js";
import { text } from "./text.js";

const LONGEST_LABEL = 7;

export const chainsIn = ({ solutions }: Exploration) =>
  solutions.unit ? solutions.seeds.length : 0;

/** The scale on which it reads best. */
export function usualScale(found: Exploration): Scale {
  if (found.misses.length > 0 || found.d < 0) return "linear";
  return chainsIn(found) > STYLED_CHAINS ? "chains" : "log";
}

export function sceneOf(
  found: Exploration,
  count: number,
  state: Pick<Scene, "scale" | "selected" | "select">,
): Scene {
  const { points, misses, curve } = found;
  const chains = chainsIn(found);
  const missed = misses.map(({ logs, value }) => ({
    logs,
    chain: 0,
    label: signed(value),
    hollow: true,
  }));
  const solved = points.slice(0, count).map(({ logs, chain, x, y }) => {
    const isShort = x.leading.length + y.leading.length <= LONGEST_LABEL;
    return { logs, chain, label: isShort ? `(${x.leading}, ${y.leading})` : undefined };
  });
  const describe = (place: number) => {
    const [point, miss] = [points[place], misses[place]];
    if (miss) return text.describeMiss(miss.x, miss.y, miss.value);
    return point ? text.describe(place + 1, briefly(point.x), briefly(point.y)) : "";
  };
  const dots = [...missed, ...solved];
  const selected = Math.min(state.selected, dots.length - 1);
  const scale = state.scale === "chains" && chains < 2 ? usualScale(found) : state.scale;
  return { ...state, dots, chains, curve, misses: missed.length > 0, describe, selected, scale };
}

export function legendOf({ dots, chains, selected, misses }: Scene): unknown[] {
  if (misses) return [html`${markerInText(0, "hollow")} ${text.missKey}`];
  const chosen = dots[selected]?.chain ?? 0;
  const key = (chain: number) =>
    html`${markerInText(styleOf(chain, chains, chosen))} ${pellText.chain(chainName(chain, chains))}`;
  if (chains > STYLED_CHAINS)
    return [key(chosen), html`${markerInText(undefined)} ${text.otherChains}`];
  return Array.from({ length: chains }, (_, chain) => key(chain));
}

/** `ems` is the width of the table. */
export function columnsOf({ points, misses }: Exploration, ems: number): Columns {
  const kept = ems < 27 ? 1 : 2;
  const cells = (place: number) => {
    const [point, miss] = [points[place], misses[place]];
    if (miss) return [grouped(miss.x), grouped(miss.y), signed(miss.value)];
    return point ? [point.x, point.y].map((part) => elidedAndCounted(part, kept)) : [];
  };
  return misses.length > 0
    ? { noun: text.miss, origin: 1, headings: [x, y, text.value], cells }
    : { noun: text.solution, origin: 1, headings: [x, y], cells };
}
