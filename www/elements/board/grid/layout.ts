import { html } from "lit-html";
import { highlight } from "../../../drawings/board/drawing.js";
import { drawGrid, drawMap, drawRulers, penFor } from "../../../drawings/grid/drawing.js";
import type { Geometry } from "../../../drawings/grid/geometry.js";
import type { Rules } from "../../../engine/types.js";
import type { Voice } from "../../../words/format.js";
import { gridWords } from "../../../words/generated/grid.js";
import { ruleDetailsWords } from "../../../words/generated/ruleDetails.js";
import { rulesWords } from "../../../words/generated/rules.js";
import type { Layout } from "../../counters/layout.js";

export const shapeName = (sides: number[]) => sides.join("×");

function whereIs(geometry: Geometry, square: number) {
  const numbers = geometry.coordinates(square).map((index) => `${index + 1}`);
  const [row = "", column = ""] = numbers.slice(-2);
  return { row, column, layer: numbers.slice(0, -2).join("."), isLayered: numbers.length > 2 };
}

/** The name above the layer that begins at a square. */
export const layerNames = (voice: Voice, geometry: Geometry) => (first: number) =>
  gridWords(voice).layer({ ...whereIs(geometry, first), hasRoom: geometry.sides.length < 5 });

export function gridLayout(voice: Voice, geometry: Geometry, rules: Rules): Layout {
  const words = gridWords(voice);
  const ruleSets = rulesWords(voice);
  const isLayered = geometry.sides.length > 2;
  const place = (square: number) => words.place(whereIs(geometry, square));
  function directions(rules: Rules): string {
    const { onGrid } = ruleDetailsWords(voice)[rules];
    return typeof onGrid === "string" ? onGrid : onGrid({ isLayered });
  }
  return {
    restriction: directions(rules),
    summary: words.summary({ shape: shapeName(geometry.sides), rules: ruleSets[rules].word }),
    solution: words.watching,
    fromUsualStart: words.fromUsualStart,
    directions,
    name: words.grid,
    label: (square, contents) => words.square({ ...whereIs(geometry, square), contents }),
    place,
    destination: place,
    highlight: (square) => highlight(geometry.middle(square).x, geometry.middle(square).y),
    pen: penFor(geometry),
    rulers: drawRulers(geometry),
    draw: (frame, art) =>
      drawGrid(geometry, frame, { art, layerName: layerNames(voice, geometry) }),
    miniature: (position) => html`<span class="grid-goal">${drawMap(geometry, position)}</span>`,
  };
}
