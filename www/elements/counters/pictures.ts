// What can be saved from a board.

import { render } from "lit-html";
import { frameAt } from "../../drawings/board/frame.js";
import { drawStrip, LONGEST_STRIP } from "../../drawings/board/strip.js";
import type { Timeline } from "../../engine/core.js";
import { problem } from "../../engine/message.js";
import { isGrid, rulebook } from "../../state/counters.js";
import { isSolving } from "../../state/game.js";
import { saveWords } from "../../words/generated/save.js";
import { filmOfMoves } from "../player/film.js";
import { filmed, onScreen, type Subject, still } from "../save/saver.js";
import type { Film } from "../shell/figure.js";
import type { CounterPlayer } from "./player.js";

const { moves: MOST_MOVES, squares: MOST_SQUARES } = LONGEST_STRIP;
const MOST_IN_GRID = 400;

function drawOn(bench: HTMLElement, drawing: unknown): SVGSVGElement {
  render(drawing, bench);
  return bench.querySelector("svg") as SVGSVGElement;
}

/** A person's undone moves are no part of their game. */
const playedOn = ({ game, place }: CounterPlayer) =>
  game.watched ? place.moves : place.moves.continued(place.made, "").moves;

/** The moves on the board, or else the standard solution. */
export function movesToSave(player: CounterPlayer): Timeline {
  const { setup } = player.game;
  const played = playedOn(player);
  const list = played.length > 0 ? played : rulebook.solution(setup);
  if (list.length === 0 || isConcealed(player)) throw problem("no_moves_to_save");
  if (list.length <= MOST_MOVES && setup.size <= (isGrid(setup) ? MOST_IN_GRID : MOST_SQUARES))
    return list;
  throw problem("long_animation", { moves: MOST_MOVES, squares: MOST_SQUARES });
}

const isConcealed = (player: CounterPlayer) =>
  (playedOn(player).length === 0 || isSolving(player.game)) && !player.host.shown.countedSolution;

export function filmOf(player: CounterPlayer): Film {
  const { layout, game, host } = player;
  const moves = movesToSave(player);
  return filmOfMoves(moves.length, (playhead) =>
    layout.draw(frameAt(moves, playhead, game.setup.size), host.art),
  );
}

function wholeGames(player: CounterPlayer): Subject[] {
  const { host, game } = player;
  if (isConcealed(player)) return [];
  const rows = still(saveWords(host).strip, (bench) => {
    const moves = movesToSave(player);
    const { size } = game.setup;
    return drawOn(
      bench,
      drawStrip({ moves, made: moves.length, size, art: host.art, isLettered: true, marks: [] }),
    );
  });
  return [...(isGrid(game.setup) ? [] : [rows]), filmed(host, () => filmOf(player))];
}

export const picturesOf = (player: CounterPlayer) => [
  ...onScreen(player.host, ".canvas .drawing, .dense canvas", saveWords(player.host).board),
  ...onScreen(player.host, ".picture canvas", saveWords(player.host).picture),
  ...wholeGames(player),
];
