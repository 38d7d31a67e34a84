// What can be saved from a board.

import { render, svg } from "lit-html";
import { type Art, drawBoard } from "../../board/drawing.js";
import { movingAt } from "../../board/frame.js";
import { Timeline } from "../../engine/small.js";
import type { Game } from "../board/game.js";
import type { Player } from "../board/player.js";
import type { Host } from "../shell/figure.js";
import { onScreen, Saver, type Subject, still, type Workshop } from "./saver.js";
import { toSvg } from "./standalone.js";
import { text } from "./text.js";

const [MOST_MOVES, MOST_SQUARES, MOST_IN_GRID] = [440, 41, 400];
/** An animation aims at this many frames at most, and gives a move no more than `SMOOTH`. */
const [FRAMES, SMOOTH] = [300, 8];
/** In milliseconds: a move at most, the whole animation if that allows, and the rest at each end. */
const [MOVE, WHOLE, REST] = [560, 30_000, 1200];
const GIF_WIDTH = 800;

/** A copy of the moves on the board, which may change meanwhile, or else the standard solution. */
function solutionOf(game: Game): Timeline {
  const { timeline, puzzle, size, start } = game;
  const { length } = timeline.length > 0 ? timeline : Timeline.standard(puzzle);
  if (length > MOST_MOVES || size > (game.setup.grid ? MOST_IN_GRID : MOST_SQUARES))
    throw new Error(text.tooLong(MOST_MOVES, MOST_SQUARES));
  if (timeline.length === 0) return Timeline.standard(puzzle);
  const copy = new Timeline(puzzle, start);
  copy.replay(timeline.written(length));
  return copy;
}

function drawOn(bench: HTMLElement, drawing: unknown): SVGSVGElement {
  render(drawing, bench);
  return bench.querySelector("svg") as SVGSVGElement;
}

/** A row for each position, with the letter of the move that led to it. */
function strip(moves: Timeline, size: number, art: Art): unknown {
  const square = (colour: string, place: number) =>
    svg`<g transform="translate(${100 * place + 150} 0)"><rect class="well" x="-46" y="-46" width="92" height="92" rx="16"/>
      ${colour === "." ? "" : svg`<g class=${colour === "R" ? "red" : "blue"}>${art[colour as keyof Art]}</g>`}</g>`;
  const row = (_: unknown, made: number) =>
    svg`<g transform="translate(0 ${110 * made + 55})">
      <text class="move-letter" x="45" y="18">${made === 0 ? "" : moves.isHop(made) ? "J" : "S"}</text>
      ${[...moves.excerpt(made, 0, size)].map(square)}</g>`;
  const length = moves.length + 1;
  return svg`<svg viewBox="0 0 ${100 * size + 100} ${110 * length}">${Array.from({ length }, row)}</svg>`;
}

function* frames(
  moves: Timeline,
  { size, setup }: Game,
  art: Art,
  { bench, progress }: Workshop,
): Generator<[string, number]> {
  const each = Math.max(1, Math.min(SMOOTH, Math.floor(FRAMES / moves.length)));
  const last = each * moves.length;
  for (let frame = 0; frame <= last; frame++) {
    const playhead = frame / each;
    const shown = {
      position: moves.excerpt(playhead, 0, size),
      first: 0,
      moving: movingAt(moves, playhead),
    };
    const delay = frame % last === 0 ? REST : Math.min(MOVE, WHOLE / moves.length) / each;
    progress(frame / last);
    yield [toSvg(drawOn(bench, (setup.grid?.draw ?? drawBoard)(shown, art)), GIF_WIDTH), delay];
  }
}

function solutions(host: Host, game: Game): Subject[] {
  const secret =
    game.timeline.length === 0 || game.watching === "standard" || game.watching === "finish";
  // Their rows and frames can be counted.
  if (secret && !(host.shows("solution") && host.shows("minimum"))) return [];
  const { art } = host.pieces;
  const GIF = async (workshop: Workshop) =>
    (await import("./gif.js")).toGif(frames(solutionOf(game), game, art, workshop));
  const rows = still(text.strip, (bench) => drawOn(bench, strip(solutionOf(game), game.size, art)));
  return [...(game.setup.grid ? [] : [rows]), { name: text.animation, formats: { GIF } }];
}

export const boardSaver = (host: Host, player: Player) =>
  new Saver(host, () => [
    ...onScreen(host, ".canvas .drawing, .dense canvas", text.board),
    ...onScreen(host, ".picture canvas", text.picture),
    ...onScreen(host, "svg[data-name]"),
    ...solutions(host, player.game),
  ]);
