import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../shell/button.js";
import type { Host } from "../shell/figure.js";
import { type Player, SPEEDS } from "./player.js";
import { text } from "./text.js";

const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

function gameControls(player: Player, host: Host): TemplateResult {
  const { cursor, length } = player.history;
  const showMe = () => {
    player.watchStandard();
    host.redraw(".toggle");
  };
  return html`
    ${button(text.undo, () => player.step(-1), { enabled: cursor > 0 })}
    ${button(text.redo, () => player.step(1), { enabled: cursor < length })}
    ${button(text.reset, () => player.seek(0), { enabled: cursor > 0 })}
    ${host.shows("solution") ? button(text.showMe, showMe, { icon: "play", class: "primary switch" }) : nothing}`;
}

/** With the minimum hidden, it reaches only as far as the replay has been. */
function scrubber(player: Player, host: Host): TemplateResult {
  const { cursor, length } = player.history;
  const total = host.shows("minimum") ? length : undefined;
  return html`<input type="range" aria-label=${text.scrubber} min="0" max=${total ?? player.furthest}
    aria-valuetext=${text.moveNumber(cursor, total)} .value=${live(String(cursor))}
    @input=${(event: Event) => player.seek(numberIn(event))}>`;
}

function speedMenu(player: Player): TemplateResult {
  const speeds = [...new Set([...SPEEDS, player.speed])].sort((a, b) => a - b);
  const option = (speed: number) =>
    html`<option value=${speed} .selected=${live(speed === player.speed)}>${text.speedOption(speed)}</option>`;
  return html`<select aria-label=${text.speed} title=${text.speed}
    @change=${(event: Event) => player.setSpeed(numberIn(event))}>${speeds.map(option)}</select>`;
}

function replayControls(player: Player, host: Host): TemplateResult {
  const { cursor, length } = player.history;
  const { playing } = player.playback;
  const toggle = button(playing ? text.pause : text.play, () => player.togglePlayback(), {
    icon: playing ? "pause" : "play",
    bare: true,
    class: "primary toggle",
  });
  const leave = () => {
    player.stopWatching();
    host.redraw(".squares [tabindex='0']");
  };
  const myTurn = button(text.myTurn, leave, { class: "switch" });
  // Moving pictures can always be paused.
  if (player.game.watching === "standard" && !host.shows("solution"))
    return html`${toggle}${myTurn}`;
  return html`
    ${button(text.stepBack, () => player.step(-1), { icon: "first", bare: true, enabled: cursor > 0 })}
    ${toggle}
    ${button(text.stepForward, () => player.step(1), { icon: "last", bare: true, enabled: cursor < length })}
    ${host.shows("count") ? scrubber(player, host) : nothing}
    ${speedMenu(player)} ${myTurn}`;
}

export function controls(player: Player, host: Host): TemplateResult {
  const buttons = player.game.watching ? replayControls : gameControls;
  return html`<div class="bar controls">${buttons(player, host)}</div>`;
}
