import { html } from "lit-html";
import boardStyles from "../../drawings/board/board.css";
import { frameAt } from "../../drawings/board/frame.js";
import { drawCube, MOST_PROJECTED } from "../../drawings/grid/cube.js";
import { Geometry } from "../../drawings/grid/geometry.js";
import gridStyles from "../../drawings/grid/grid.css";
import type { Timeline } from "../../engine/core.js";
import { problem } from "../../engine/message.js";
import { counterGames, positionOf } from "../../state/counters.js";
import { longWords } from "../../words/generated/long.js";
import handleStyles from "../controls/handle.css";
import { handle } from "../controls/handle.js";
import { Motion } from "../controls/motion.js";
import { CounterPlayer } from "../counters/player.js";
import { corner } from "../player/corner.js";
import { filmOfMoves } from "../player/film.js";
import bareStyles from "./bare.css";
import type { BoardHost } from "./bare.js";
import type { Still } from "./still.js";
import styles from "./stills.css";

/** The cube as a solid, which a drag turns, with its game playing inside it. */
export function cube(host: BoardHost): Still {
  const player = new CounterPlayer(host, counterGames);
  const motion = new Motion(host);
  let geometry = new Geometry([]);
  let turned = 0;
  let frame = 0;

  function draw(moves: Timeline, playhead: number, turn: number): unknown {
    const { game, marks } = host.state;
    const isRecipe = game.watched?.kind === "standard" && playhead > 0 && playhead < moves.length;
    const line = isRecipe ? moves.recipeLine(Math.ceil(playhead))?.squares : undefined;
    return drawCube(geometry, frameAt(moves, playhead, game.setup.size), {
      line: line && [...line],
      marks,
      turn: -turn,
    });
  }

  function turnTo(turn: number): void {
    turned = turn;
    host.redraw();
  }

  return {
    styles: [boardStyles, bareStyles, gridStyles, handleStyles, styles],
    objection() {
      const { sides, size } = host.state.game.setup;
      return (
        (sides.length !== 3 || size > MOST_PROJECTED) &&
        problem("cube_only", { most: MOST_PROJECTED })
      );
    },
    follow(before, isAuthored) {
      const { sides } = host.state.game.setup;
      if (`${sides}` !== `${geometry.sides}`) geometry = new Geometry(sides);
      if (isAuthored) player.load(before?.game);
    },
    seen: () => player.seen(),
    async film() {
      const moves = (await import("../counters/pictures.js")).movesToSave(player);
      return filmOfMoves(moves.length, (playhead) =>
        draw(moves, playhead, playhead / moves.length),
      );
    },
    render() {
      const { moves, made } = player.place;
      const { now } = player.playhead;
      const { turn } = motion.towards({ turn: turned });
      cancelAnimationFrame(frame);
      if (now !== made) frame = requestAnimationFrame(() => host.redraw());
      const label = longWords(host).cube({ position: positionOf(host.state.game) });
      return html`<div class="bare solid">${handle(label, turned, turnTo, draw(moves, now, turn))}${corner(player, false)}</div>`;
    },
  };
}
