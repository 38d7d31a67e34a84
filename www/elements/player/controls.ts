import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { countsShown, isLocked } from "../../state/game.js";
import { speedsFor } from "../../state/speeds.js";
import { grouped } from "../../words/format.js";
import { playerWords } from "../../words/generated/player.js";
import { shellWords } from "../../words/generated/shell.js";
import { button } from "../controls/button.js";
import type { Player } from "./player.js";

/** The square that tabbing in lands on. */
export const FOCUSED_SQUARE = ".squares [tabindex='0']";

export const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

/** Redo and Reset keep their places, and show once they have something to do. */
function ownControls(player: Player, hint: unknown, isSolvable: boolean): TemplateResult {
  const { host, game } = player;
  const { made, moves } = player.place;
  const words = playerWords(host);
  const showMe = () => {
    player.watch();
    host.redraw(".lead");
  };
  const isBegun = moves.length > 0;
  const spare = { bare: true, class: isBegun ? undefined : "unneeded" };
  return html`
    ${button(words.undo, () => player.step(-1), { enabled: made > 0, class: "back" })}
    ${button(words.redo, () => player.step(1), { ...spare, icon: "redo", enabled: made < moves.length })}
    ${button(words.reset, () => player.seek(0), { ...spare, icon: "again", enabled: made > 0 })}
    <div class="bar switch">${hint}
      ${game.offersSolution && isSolvable ? button(words.showMe, showMe, { icon: "play", class: "primary lead" }) : nothing}</div>`;
}

/** It runs in moves, or in hundredths where the number of moves is hidden. */
function scrubber(player: Player): TemplateResult {
  const { host, game } = player;
  const { made } = player.place;
  const { length } = player.place.moves;
  const words = playerWords(host);
  const inMoves = countsShown(game, host.shown).moves;
  const most = inMoves ? length : 100;
  const value = Math.round((made * most) / length) || 0;
  const scrub = (event: Event) => {
    const asked = numberIn(event);
    const move = Math.round((asked * length) / most);
    // An arrow key's one hundredth can be less than a move.
    const nudged = move === made && Math.abs(asked - value) === 1;
    player.seek(nudged ? made + asked - value : move);
  };
  return html`<input type="range" aria-label=${words.scrubber} min="0" max=${most}
    aria-valuetext=${inMoves ? words.moveOf({ made, length }) : words.percent({ percent: value })}
    .value=${live(String(value))} @input=${scrub}>`;
}

function speedMenu(player: Player): TemplateResult {
  const words = playerWords(player.host);
  const speeds = [...new Set([...speedsFor(player.place.moves.length), player.speed])].sort(
    (a, b) => a - b,
  );
  const option = (speed: number) =>
    html`<option value=${speed} .selected=${speed === player.speed}>${words.speedOption({ speed: grouped(player.host, speed, { notation: speed < 10_000 ? "standard" : "compact" }) })}</option>`;
  return html`<select aria-label=${words.speed} title=${words.speed}
    @change=${(event: Event) => player.setSpeed(numberIn(event))}>${speeds.map(option)}</select>`;
}

function steppers(player: Player): unknown {
  const words = playerWords(player.host);
  const { made, moves } = player.place;
  return [
    button(words.stepBack, () => player.step(-1), {
      icon: "first",
      bare: true,
      enabled: made > 0,
      class: "back",
    }),
    button(words.stepForward, () => player.step(1), {
      icon: "last",
      bare: true,
      enabled: made < moves.length,
    }),
  ];
}

function playOrPause(player: Player): unknown {
  const icon = player.clock.playing ? "pause" : "play";
  return button(shellWords(player.host)[icon], () => player.togglePlayback(), {
    icon,
    class: `primary lead ${icon}s`,
  });
}

/**
 * Steps, plays and scrubs through the moves on the board. Each control stands where its like does in
 * a person's own game. `beside` is the way to that game.
 */
export function transport(player: Player, beside: unknown): TemplateResult {
  // Moving pictures can always be paused.
  const isFree = !isLocked(player.game);
  return html`${isFree ? steppers(player) : nothing}
    ${isFree ? html`<div class="bar timeline">${scrubber(player)} ${speedMenu(player)}</div>` : nothing}
    <div class="bar switch">${beside} ${playOrPause(player)}</div>`;
}

function leaving(player: Player, type: "stopWatching" | "otherGame") {
  return () => {
    player.perform({ type });
    player.host.redraw(FOCUSED_SQUARE);
  };
}

/** The way back to a game that was left on this puzzle. */
export function otherGame(player: Player): unknown {
  const other = !player.game.watched && player.games.otherGame(player.game);
  if (!other) return nothing;
  const label = playerWords(player.host).otherGame({ helped: "helped" in other });
  return html`<div class="bar other-game">${button(label, leaving(player, "otherGame"), { icon: "back" })}</div>`;
}

export function controls(
  player: Player,
  hint: unknown = nothing,
  isSolvable = true,
): TemplateResult {
  const myTurn = () => button(playerWords(player.host).myTurn, leaving(player, "stopWatching"));
  return html`<div class="bar controls" part="controls">${player.game.watched ? transport(player, myTurn()) : ownControls(player, hint, isSolvable)}</div>
    ${otherGame(player)}`;
}
