// What can be saved from a board.

import { render } from "lit-html";
import type { Art } from "../../drawings/board/drawing.js";
import { frameAt } from "../../drawings/board/frame.js";
import { drawStrip, LONGEST_STRIP } from "../../drawings/board/strip.js";
import { clamp } from "../../drawings/clamp.js";
import type { Timeline } from "../../engine/core.js";
import { problem } from "../../engine/message.js";
import { isGrid, rulebook } from "../../state/counters.js";
import { isSolving } from "../../state/game.js";
import { saveWords } from "../../words/generated/save.js";
import { toSvg } from "../controls/standalone.js";
import { toGif } from "../save/gif.js";
import { onScreen, type Subject, still, type Workshop } from "../save/saver.js";
import type { Layout } from "./layout.js";
import type { CounterPlayer } from "./player.js";

const { moves: MOST_MOVES, squares: MOST_SQUARES } = LONGEST_STRIP;
const MOST_IN_GRID = 400;
/** An animation aims at this many frames at most, and gives a move no more than `SMOOTH`. */
const FRAMES = 300;
const SMOOTH = 8;
/** In milliseconds: a move at most, the whole animation if that allows, and the rest at each end. */
const MOVE = 560;
const WHOLE = 30_000;
const REST = 1200;
const GIF_WIDTH = 800;

function drawOn(bench: HTMLElement, drawing: unknown): SVGSVGElement {
  render(drawing, bench);
  return bench.querySelector("svg") as SVGSVGElement;
}

function* frames(
  moves: Timeline,
  size: number,
  layout: Layout,
  art: Art,
  { bench, progress }: Workshop,
): Generator<[string, number]> {
  const each = clamp(Math.floor(FRAMES / moves.length), 1, SMOOTH);
  const last = each * moves.length;
  for (let frame = 0; frame <= last; frame++) {
    const delay = frame % last === 0 ? REST : Math.min(MOVE, WHOLE / moves.length) / each;
    progress(frame / last);
    yield [
      toSvg(drawOn(bench, layout.draw(frameAt(moves, frame / each, size), art)), GIF_WIDTH),
      delay,
    ];
  }
}

/** Of the moves on the board, or else of the standard solution. */
function wholeGames({ host, game, place, layout }: CounterPlayer): Subject[] {
  const { setup } = game;
  const { art } = host;
  const words = saveWords(host);
  // A person's undone moves are no part of their game.
  const played = game.watched ? place.moves : place.moves.continued(place.made, "").moves;
  if ((played.length === 0 || isSolving(game)) && !host.shown.countedSolution) return [];
  function moves(): Timeline {
    const list = played.length > 0 ? played : rulebook.solution(setup);
    if (list.length === 0) throw problem("no_moves_to_save");
    if (list.length <= MOST_MOVES && setup.size <= (isGrid(setup) ? MOST_IN_GRID : MOST_SQUARES))
      return list;
    throw problem("long_animation", { moves: MOST_MOVES, squares: MOST_SQUARES });
  }
  const GIF = async (workshop: Workshop) =>
    toGif(frames(moves(), setup.size, layout, art, workshop));
  const rows = still(words.strip, (bench) =>
    drawOn(
      bench,
      drawStrip({
        moves: moves(),
        made: moves().length,
        size: setup.size,
        art,
        isLettered: true,
        marks: [],
      }),
    ),
  );
  return [...(isGrid(setup) ? [] : [rows]), { name: words.animation, formats: { GIF } }];
}

export const picturesOf = (player: CounterPlayer) => [
  ...onScreen(player.host, ".canvas .drawing, .dense canvas", saveWords(player.host).board),
  ...onScreen(player.host, ".picture canvas", saveWords(player.host).picture),
  ...wholeGames(player),
];
