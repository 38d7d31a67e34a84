import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../shell/button.js";
import type { Host } from "../shell/figure.js";
import type { Game } from "./game.js";
import type { Player } from "./player.js";
import { showsTally } from "./secrets.js";
import { speedsFor } from "./speeds.js";
import { text } from "./text.js";

/** What the controls need of whatever they drive. */
export interface Controlled
  extends Pick<Player, "playback" | "step" | "seek" | "togglePlayback" | "stopWatching"> {
  readonly history: { cursor: number; length: number };
  readonly game: Pick<Game, "watching">;
  watch(what: "standard"): void;
}

export const GAP_BUTTON = ".squares [tabindex='0']";

export const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

function gameControls(player: Controlled, host: Host, help: unknown): TemplateResult {
  const { cursor, length } = player.history;
  const showMe = () => {
    player.watch("standard");
    host.redraw(".toggle");
  };
  return html`
    ${button(text.undo, () => player.step(-1), { enabled: cursor > 0 })}
    ${button(text.redo, () => player.step(1), { enabled: cursor < length })}
    ${button(text.reset, () => player.seek(0), { enabled: cursor > 0 })}
    <div class="bar switch">${help}
      ${host.shows("solution") ? button(text.showMe, showMe, { icon: "play", class: "primary" }) : nothing}</div>`;
}

/** It runs in moves, or in hundredths where the number of moves is hidden. */
function scrubber(player: Controlled, host: Host): TemplateResult {
  const { cursor, length } = player.history;
  const inMoves = showsTally("count", player.game, host);
  const most = inMoves ? length : 100;
  const value = Math.round((cursor * most) / length) || 0;
  const scrub = (event: Event) => {
    const asked = numberIn(event);
    const move = Math.round((asked * length) / most);
    // An arrow key's one hundredth can be less than a move.
    const nudged = move === cursor && Math.abs(asked - value) === 1;
    player.seek(nudged ? cursor + asked - value : move);
  };
  return html`<input type="range" aria-label=${text.scrubber} min="0" max=${most}
    aria-valuetext=${inMoves ? text.moveNumber(cursor, length) : `${value}%`}
    .value=${live(String(value))} @input=${scrub}>`;
}

function speedMenu({ playback, history }: Controlled): TemplateResult {
  const speeds = [...new Set([...speedsFor(history.length), playback.speed])].sort((a, b) => a - b);
  const option = (speed: number) =>
    html`<option value=${speed} .selected=${live(speed === playback.speed)}>${text.speedOption(speed)}</option>`;
  return html`<select aria-label=${text.speed} title=${text.speed}
    @change=${(event: Event) => playback.setSpeed(numberIn(event))}>${speeds.map(option)}</select>`;
}

/** Steps, plays and scrubs through the moves on the board. */
export function transport(player: Controlled, host: Host): TemplateResult {
  const { cursor, length } = player.history;
  const { playing } = player.playback;
  const toggle = button(playing ? text.pause : text.play, () => player.togglePlayback(), {
    icon: playing ? "pause" : "play",
    bare: true,
    class: "primary toggle",
  });
  // Moving pictures can always be paused.
  if (player.game.watching === "standard" && !host.shows("solution")) return toggle;
  return html`
    ${button(text.stepBack, () => player.step(-1), { icon: "first", bare: true, enabled: cursor > 0 })}
    ${toggle}
    ${button(text.stepForward, () => player.step(1), { icon: "last", bare: true, enabled: cursor < length })}
    ${scrubber(player, host)}
    ${speedMenu(player)}`;
}

function replayControls(player: Controlled, host: Host): TemplateResult {
  const leave = () => {
    player.stopWatching();
    host.redraw(GAP_BUTTON);
  };
  return html`${transport(player, host)} ${button(text.myTurn, leave, { class: "switch" })}`;
}

/** `help` is the coach's buttons. */
export function controls(player: Controlled, host: Host, help: unknown): TemplateResult {
  const buttons = player.game.watching ? replayControls : gameControls;
  return html`<div class="bar controls">${buttons(player, host, help)}</div>`;
}

export function undoByKeys(event: KeyboardEvent, player: Controlled): void {
  const typing = (event.target as Element).matches("[type=text]");
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  player.step(key === "y" || event.shiftKey ? 1 : -1);
}
