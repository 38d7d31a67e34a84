// What is drawn under and over the counters.

import { nothing, svg } from "lit-html";
import { cell } from "../../board/grid/drawing.js";
import type { Spot } from "./camera.js";
import { discardOf, optionsFor } from "./choosing.js";
import type { Player } from "./player.js";
import { raised, stack, type text } from "./text.js";

/** Steps from the target at which a square's tint has halved. */
const FADE = 4;
/** Stands at the edge, for a target that is out of view. */
const FURTHER_ON = svg`<path d="M-28 0H28M6-22L28 0 6 22"/>`;

export function ground(player: Player, weighs: boolean, marksTarget: boolean): unknown {
  const { camera, history, game } = player;
  const { geometry, corner } = camera;
  const tint = (_: unknown, square: number) => {
    const steps = history.stepsFromTarget(...camera.spotOf(square));
    return svg`<g opacity=${0.5 ** (steps / FADE)}>${cell(geometry, square, "weighed")}</g>`;
  };
  const upright = (column: number, classes: string) => {
    const x = geometry.at(0).x + 100 * (column + 1 - corner[0]);
    return x > 0 && x < geometry.width
      ? svg`<path class=${classes} d="M${x} 0V${geometry.height}"/>`
      : nothing;
  };
  const lastColumn = corner[0] + geometry.columns - 1;
  const target = marksTarget ? camera.squareOf([Math.min(game.column, lastColumn), 0]) : undefined;
  const flag = () => {
    const { x, y } = geometry.middle(target ?? 0);
    const ring = svg`<circle r="44"/>${weighs ? nothing : svg`<circle r="22"/>`}`;
    return svg`<g class="target" transform="translate(${x} ${y})">${game.column > lastColumn ? FURTHER_ON : ring}</g>`;
  };
  return [
    weighs ? geometry.spots.map(tint) : nothing,
    upright(0, "front"),
    history.farthest > 0 ? upright(history.farthest, "farthest") : nothing,
    target === undefined ? nothing : flag(),
  ];
}

/** The size of each stack, or where there is none to give, each square's weight. */
export function labels(
  player: Player,
  stacks: string[],
  weighs: boolean,
  lifted?: number,
): unknown {
  const { camera, history, game } = player;
  return stacks.map((tokens, square) => {
    const { x, y } = camera.geometry.middle(square);
    const isEmpty = tokens === "0" || square === lifted;
    const counts = game.kind === "infinite" && !isEmpty;
    if (!counts && !weighs) return nothing;
    const steps = counts ? 0 : history.stepsFromTarget(...camera.spotOf(square));
    const lines = counts ? stack(tokens) : [steps ? `\u03c6${raised(-steps)}` : "1"];
    const size = Math.min(
      lines.length > 1 ? 29 : 42,
      122 / Math.max(...lines.map((line) => line.length)),
    );
    const line = (words: string, place: number) =>
      svg`<text class=${isEmpty ? "faint" : "on-counter"} x=${x} font-size=${size}
        y=${y - 3 + size * (place + 0.85 - lines.length / 2)}>${words}</text>`;
    return lines.map(line);
  });
}

/** By square: what is picked, what it will discard, and what can be chosen next. */
export function notesOn(player: Player): Map<number | undefined, keyof typeof text.notes> {
  const noted: [Spot | undefined, keyof typeof text.notes][] = [
    ...optionsFor(player).map(([spot]): [Spot, "option"] => [spot, "option"]),
    [discardOf(player), "discard"],
    [player.picked?.spot, "picked"],
  ];
  return new Map(noted.map(([spot, note]) => [spot && player.camera.squareOf(spot), note]));
}
