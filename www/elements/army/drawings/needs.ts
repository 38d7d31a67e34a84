// What one token on the target needs, as a debt that moves left along the middle row until it is paid.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { between, during } from "../../../drawings/between.js";
import { clamp } from "../../../drawings/clamp.js";
import type { Voice } from "../../../words/format.js";
import { stack } from "./numerals.js";

/** A square of the middle row, counting back from the target. The numbers are in decimal. */
export interface Need {
  owed: string;
  own: string;
  fed: string;
  unpaid: string;
}

/** Squares in view, each this wide. */
const SQUARES = 9;
const SIDE = 44;
const ROW = 112;
const HEIGHT = 186;

/** After `stage` squares have been dealt with, what is owed by the next one and by the one after. */
export function debtsAfter(needs: Need[], stage: number): string[] {
  return stage === 0 ? ["1", "0"] : [needs[stage]?.owed ?? "0", needs[stage - 1]?.unpaid ?? "0"];
}

function number(voice: Voice, digits: string, kind: string, x: number, y: number): unknown {
  const lines = stack(voice, digits);
  const size = Math.min(
    lines.length > 1 ? 13 : 20,
    52 / Math.max(...lines.map((line) => line.length)),
  );
  return lines.map(
    (line, place) =>
      svg`<text class=${kind} x=${x} y=${y + size * (place + 0.85 - lines.length / 2)} font-size=${size}>${line}</text>`,
  );
}

/** `stage` may be a fraction. `column` is the target's. */
export function drawNeeds(
  voice: Voice,
  needs: Need[],
  column: number,
  stage: number,
): TemplateResult {
  const done = Math.floor(stage);
  const part = during(stage % 1, 0, 1);
  const xOf = (place: number) => -(place + 0.5) * SIDE;
  const token = (digits: string, kind: string, x: number, y: number, opacity = 1) =>
    digits === "0"
      ? nothing
      : svg`<g opacity=${opacity}><circle class=${kind} cx=${x} cy=${y} r="19"/>${number(voice, digits, `on-${kind}`, x, y)}</g>`;
  const scrolled = clamp(stage - (SQUARES - 4), 0, Math.max(needs.length - SQUARES, 0));
  const first = Math.floor(scrolled);
  const square = (_: unknown, more: number) => {
    const place = first + more;
    const x = xOf(place);
    const { own = "0", fed = "0", owed = "0" } = needs[place] ?? {};
    const paid = clamp(stage - place, 0, 1);
    return [
      svg`<rect class=${place === 0 ? "goal" : "place"} x=${x - 20.5} y=${ROW - 20.5} width="41" height="41" rx="7"/>`,
      paid > 0 && owed !== "0"
        ? svg`<g opacity=${paid}>${number(voice, owed, "was-owed", x, ROW - 44)}</g>`
        : nothing,
      token(own, "paid", x, ROW, paid),
      token(fed, "fed", x, ROW + between(75, 46, paid), paid),
    ];
  };
  const [front = "0", back = "0"] = debtsAfter(needs, done);
  const [nextFront = "0"] = debtsAfter(needs, done + 1);
  const unpaid = needs[done]?.unpaid ?? "0";
  // What the square cannot pay goes to each of the next two.
  const passed = (squares: number) =>
    token(
      unpaid,
      "debt",
      xOf(done + squares * part),
      ROW - 44 - 22 * squares * Math.sin(Math.PI * part),
      squares === 1 ? 1 - during(part, 0.85, 1) : 1,
    );
  const debts =
    part === 0
      ? [token(front, "debt", xOf(done), ROW - 44), token(back, "debt", xOf(done + 1), ROW - 44)]
      : [
          token(part < 0.85 ? back : nextFront, "debt", xOf(done + 1), ROW - 44),
          passed(1),
          passed(2),
        ];
  return html`<svg class="needs" aria-hidden="true" viewBox="${-(scrolled + SQUARES) * SIDE} 0 ${SQUARES * SIDE} ${HEIGHT}">
    ${Array.from({ length: SQUARES + 1 }, square)} <path class="divide" d="M${-column * SIDE} ${ROW - 26}v96"/> ${debts}</svg>`;
}
