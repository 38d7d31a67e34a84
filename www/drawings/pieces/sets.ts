import { svg } from "lit-html";
import { COUNTERS } from "../board/drawing.js";

// Each fits a square 84 units across. The two of a set differ in shape and mark as well as colour.

const frog = svg`<path class="limb" d="M15 10l5 22h11"/>
  <ellipse class="face" cx="-2" cy="6" rx="32" ry="20" transform="rotate(-32 -2 6)"/>
  <ellipse class="face" cx="19" cy="-13" rx="21" ry="14"/><circle class="face" cx="13" cy="-27" r="11"/>
  <ellipse class="side" cx="-19" cy="19" rx="19" ry="12" transform="rotate(-20 -19 19)"/>
  <path class="limb" d="M-32 30q6 5 34 3"/>
  <circle class="white" cx="14" cy="-27" r="7"/><circle class="ink" cx="16" cy="-27" r="3.6"/>
  <path class="line" d="M38-11q-12 7-23 1"/>`;

const toad = svg`<path class="limb" d="M-17 18l-4 15h-11"/>
  <ellipse class="face" cx="4" cy="9" rx="36" ry="24"/><ellipse class="face" cx="-20" cy="2" rx="21" ry="16"/>
  <circle class="face" cx="-18" cy="-14" r="10"/>
  <ellipse class="side" cx="23" cy="22" rx="17" ry="11"/><path class="limb" d="M33 33H5"/>
  <circle class="white" cx="-19" cy="-14" r="6.5"/><ellipse class="ink" cx="-20" cy="-14" rx="4.5" ry="2.4"/>
  <path class="line" d="M-40 5q12-3 23 3"/>
  <path class="warts" d="M2-6h0M15-6h0M27 2h0M9 4h0M-3 13h0M20 6h0"/>`;

const disc = svg`<circle class="side" cy="4" r="38"/><circle class="face rimmed" cy="-3" r="38"/>`;
const unmarked = {
  R: svg`${disc}<circle class="groove" cy="-3" r="31"/>`,
  B: svg`${disc}<circle class="groove milled" cy="-3" r="31"/>`,
};
const red = svg`${unmarked.R}<path class="mark" d="M-5-15l12 12-12 12"/>`;
const black = svg`${unmarked.B}<path class="mark" d="M5-15l-12 12 12 12"/>`;

export const SETS = {
  counters: COUNTERS,
  frogs: { R: frog, B: toad },
  checkers: { R: red, B: black, unmarked },
};
