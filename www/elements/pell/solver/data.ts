// What the plot and the table show of a solved equation.

import { html } from "lit-html";
import type { Exploration } from "../../../engine/numbers.js";
import { grouped, signed, type Voice } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { elidedAndCounted } from "../../controls/number.js";
import { chainName, type PlotData, pairOf, type Scale, STYLED_CHAINS } from "../drawings/data.js";
import { markerInText, styleOf } from "../drawings/marker.js";
import { briefly } from "../equation.js";
import type { PellState } from "../state.js";
import type { Columns } from "../table.js";

/** In digits. */
const LONGEST_LABEL = 7;
const LONGEST_ANSWER = 20;
/** In ems, in the table: all but the two numbers, and a digit with its share of a comma. */
const OTHER_COLUMNS = 7.5;
const DIGIT = 0.6;

export const chainsIn = ({ solutions }: Exploration) =>
  solutions.unit ? solutions.seeds.length : 0;

/** With y = 0 a solution says only that N is a square. */
export const firstOfInterest = ({ points }: Exploration) => (points[0]?.y.leading === "0" ? 1 : 0);

/** The scale on which it reads best. */
function usualScale(found: Exploration): Scale {
  if (found.misses.length > 0 || +found.d < 0) return "linear";
  return chainsIn(found) > STYLED_CHAINS ? "chains" : "log";
}

export function plotOf(
  voice: Voice,
  found: Exploration,
  count: number,
  state: PellState,
): PlotData {
  const words = pellWords(voice).solver;
  const { points, misses, curve } = found;
  const chains = chainsIn(found);
  const missed = misses.map(({ logs, value }) => ({
    logs,
    chain: 0,
    label: signed(voice, BigInt(value)),
    hollow: true,
  }));
  const solved = points.slice(0, count).map(({ logs, chain, x, y }, place) => {
    const longest = place === firstOfInterest(found) ? LONGEST_ANSWER : LONGEST_LABEL;
    const isShort = x.leading.length + y.leading.length <= longest;
    return {
      logs,
      chain,
      pair: pairOf(x.leading, y.leading),
      label: isShort ? `(${x.leading}, ${y.leading})` : undefined,
    };
  });
  const describe = (place: number) => {
    const point = points[place];
    const miss = misses[place];
    if (miss) return words.describeMiss({ ...miss, value: signed(voice, BigInt(miss.value)) });
    return point
      ? words.describe({
          number: place + 1,
          x: briefly(voice, point.x),
          y: briefly(voice, point.y),
        })
      : "";
  };
  const dots = [...missed, ...solved];
  const selected = Math.min(state.selected || firstOfInterest(found) + 1, dots.length) - 1;
  const scale =
    !state.scale || (state.scale === "chains" && chains < 2) ? usualScale(found) : state.scale;
  return {
    voice,
    origin: 1,
    dots,
    chains,
    curve,
    misses: missed.length > 0,
    describe,
    selected,
    scale,
  };
}

export function legendOf(voice: Voice, { dots, chains, selected, misses }: PlotData): unknown[] {
  const { solver: words, chain: named } = pellWords(voice);
  if (misses) return [html`${markerInText(0, "hollow")} ${words.missKey}`];
  const chosen = dots[selected]?.chain ?? 0;
  const key = (chain: number) =>
    html`${markerInText(styleOf(chain, chains, chosen))} ${named({ name: chainName(chain, chains) })}`;
  if (chains > STYLED_CHAINS)
    return [key(chosen), html`${markerInText(undefined)} ${words.otherChains}`];
  return Array.from({ length: chains }, (_, chain) => key(chain));
}

/** `ems` is the width of the table. */
export function columnsOf(voice: Voice, { points, misses }: Exploration, ems: number): Columns {
  const {
    solver: words,
    symbols: { x, y },
  } = pellWords(voice);
  const kept = ems < 27 ? 1 : 2;
  const whole = Math.floor((ems - OTHER_COLUMNS) / 2 / DIGIT);
  const cells = (place: number) => {
    const point = points[place];
    const miss = misses[place];
    if (miss)
      return [grouped(voice, miss.x), grouped(voice, miss.y), signed(voice, BigInt(miss.value))];
    return point
      ? [point.x, point.y].map((part) => elidedAndCounted(voice, part, kept, whole))
      : [];
  };
  return misses.length > 0
    ? { noun: words.miss, headings: [x, y, words.value], cells }
    : { noun: words.solution, headings: [x, y], cells };
}
