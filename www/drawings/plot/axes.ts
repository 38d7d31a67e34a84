import { nothing, svg, type TemplateResult } from "lit-html";
import type { Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import type { Axis, Tick } from "./axis.js";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const raised = (exponent?: number) =>
  exponent === undefined ? nothing : svg`<tspan class="raised" dy="-0.55em">${exponent}</tspan>`;

const title = (voice: Voice, name: string, { unit }: Axis) =>
  svg`<tspan class=${/[a-z]/i.test(name) ? "variable" : "variable upright"}>${name}</tspan>${unit === undefined ? nothing : controlsWords(voice).axisInUnits}${raised(unit)}`;

/** Grid lines, labels and titles round `box`. `em` is the size of text. */
export function drawAxes(
  voice: Voice,
  box: Box,
  x: Axis,
  y: Axis,
  em: number,
  [across, up] = ["x", "y"],
): TemplateResult {
  const { left, top, right, bottom } = box;
  const column = ({ at, label, exponent }: Tick) =>
    svg`<path class="rule" d="M${at} ${top}V${bottom}"/>
      <text class="tick x" x=${at} y=${bottom + 1.25 * em}>${label}${raised(exponent)}</text>`;
  const row = ({ at, label, exponent }: Tick) =>
    svg`<path class="rule" d="M${left} ${at}H${right}"/>
      <text class="tick y" x=${left - 0.4 * em} y=${at + 0.3 * em}>${label}${raised(exponent)}</text>`;
  return svg`${x.ticks.map(column)} ${y.ticks.map(row)}
    <path class="axis" d="M${left} ${top}V${bottom}H${right}"/>
    <text class="title" text-anchor="end" x=${right} y=${bottom + 2.4 * em}>${title(voice, across, x)}</text>
    <text class="title" x=${left + 0.1 * em} y=${top - 0.6 * em}>${title(voice, up, y)}</text>`;
}
