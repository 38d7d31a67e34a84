// A part of the endless board, at any moment of a game.

import { nothing, svg } from "lit-html";
import { type Art, COUNTERS } from "../../drawings/board/drawing.js";
import { cell, drawGrid } from "../../drawings/grid/drawing.js";
import { stepsFromTarget, type Timeline, weightAt } from "../../engine/army.js";
import type { Host } from "../shell/figure.js";
import { drawArrows, drawGround, drawLabels, drawMarks, drawSoldiers } from "./drawings/ground.js";
import type { BoardWindow } from "./drawings/window.js";
import { type ArmyState, aimOf } from "./state.js";

/** A counter with no mark, so that a number can be written on it. */
const plain = svg`<circle class="side" cy="3" r="41"/><circle class="face" cy="-3" r="41"/>`;
const PLAIN: Art = { R: plain, B: plain };
/** Where a soldier stands, round the disc that is its weight. */
const outline = svg`<circle class="post" r="41"/>`;
const OUTLINES: Art = { R: outline, B: outline };
/** They all face the line. */
const SOLDIERS: Art = { ...COUNTERS, unmarked: undefined };

/** The infinite game's usual target is F(n) itself, which may be hidden. */
export const targetShown = ({ state: { game }, shown }: Host<ArmyState>) =>
  game.setup.kind === "soldiers" || shown.fewest ? aimOf(game) : undefined;

function movingIn(window: BoardWindow, moves: Timeline, playhead: number) {
  const done = Math.floor(playhead);
  if (playhead === done || done >= moves.length) return undefined;
  const batch = moves.move(done + 1);
  const [from, to, discard] = [batch.from, batch.to, batch.discard].map((spot) =>
    window.squareOf(spot),
  );
  return from === undefined || to === undefined
    ? undefined
    : { from, to, discard, over: [], along: playhead - done };
}

/** `playhead` is a number of moves, and may be a fraction. `notes` ring the squares that a person is choosing among. */
export function drawArmy(
  host: Host<ArmyState>,
  window: BoardWindow,
  moves: Timeline,
  playhead: number,
  notes: Iterable<[number | undefined, string]> = [],
): unknown {
  const { game, marks, arrows } = host.state;
  const { corner, geometry } = window;
  const made = Math.min(Math.floor(playhead), moves.length);
  const isStacked = game.setup.kind === "infinite";
  const stacks = moves.stacks(made, ...corner, geometry.columns, geometry.rows);
  const moving = movingIn(window, moves, playhead);
  const weigh = (_: string, square: number) =>
    weightAt(stepsFromTarget(...window.spotOf(square), aimOf(game)));
  const weights = host.state.weights && host.shown.weights ? stacks.map(weigh) : undefined;
  const ground = { window, farthest: moves.farthest(made), weights, target: targetShown(host) };
  const rings = [
    ...notes,
    ...(moving && isStacked ? [[moving.discard, "discard"] as const] : []),
  ].map(([square, note]) =>
    square === undefined ? nothing : cell(geometry, square, `noted ${note}`),
  );
  const contents = isStacked
    ? drawLabels(host, ground, stacks, moving?.from)
    : weights && drawSoldiers(ground, stacks, moving);
  const decoration = {
    art: isStacked ? PLAIN : weights ? OUTLINES : SOLDIERS,
    layerName: () => "",
    under: [drawMarks(window, marks), drawGround(ground)],
    over: [contents, rings, drawArrows(window, arrows)],
  };
  const position = stacks.map((tokens) => (tokens === "0" ? "." : "R")).join("");
  return drawGrid(geometry, { position, first: 0, moving }, decoration);
}
