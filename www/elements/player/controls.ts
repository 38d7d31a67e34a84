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

const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

export const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

function gameControls(player: Player, help: unknown): TemplateResult {
  const {
    host,
    game,
    place: { made, moves },
  } = player;
  const words = playerWords(host);
  const showMe = () => {
    player.watch();
    host.redraw(".toggle");
  };
  return html`
    ${button(words.undo, () => player.step(-1), { enabled: made > 0 })}
    ${button(words.redo, () => player.step(1), { enabled: made < moves.length })}
    ${button(words.reset, () => player.seek(0), { enabled: made > 0 })}
    <div class="bar switch">${help}
      ${game.offersSolution ? button(words.showMe, showMe, { icon: "play", class: "primary" }) : nothing}</div>`;
}

/** It runs in moves, or in hundredths where the number of moves is hidden. */
function scrubber(player: Player): TemplateResult {
  const {
    host,
    game,
    place: {
      made,
      moves: { length },
    },
  } = player;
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
    html`<option value=${speed} .selected=${speed === player.speed}>${words.speedOption({ speed: (speed < 10_000 ? grouped : compact)(speed) })}</option>`;
  return html`<select aria-label=${words.speed} title=${words.speed}
    @change=${(event: Event) => player.setSpeed(numberIn(event))}>${speeds.map(option)}</select>`;
}

/** Steps, plays and scrubs through the moves on the board. */
export function transport(player: Player): TemplateResult {
  const {
    host,
    game,
    place: { made, moves },
    clock: { playing },
  } = player;
  const words = playerWords(host);
  const toggle = button(
    shellWords(host)[playing ? "pause" : "play"],
    () => player.togglePlayback(),
    {
      icon: playing ? "pause" : "play",
      bare: true,
      class: "primary toggle",
    },
  );
  // Moving pictures can always be paused.
  if (isLocked(game)) return toggle;
  return html`
    ${button(words.stepBack, () => player.step(-1), { icon: "first", bare: true, enabled: made > 0 })}
    ${toggle}
    ${button(words.stepForward, () => player.step(1), { icon: "last", bare: true, enabled: made < moves.length })}
    ${scrubber(player)}
    ${speedMenu(player)}`;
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

/** `help` is the coach's buttons. */
export function controls(player: Player, help: unknown = nothing): TemplateResult {
  const myTurn = () =>
    button(playerWords(player.host).myTurn, leaving(player, "stopWatching"), { class: "switch" });
  return html`<div class="bar controls" part="controls">${player.game.watched ? html`${transport(player)} ${myTurn()}` : gameControls(player, help)}</div>
    ${otherGame(player)}`;
}
