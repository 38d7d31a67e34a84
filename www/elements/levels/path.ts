import { html, nothing } from "lit-html";
import { levelsWords } from "../../words/generated/levels.js";
import { sizeName } from "../controls/count.js";
import type { Host } from "../shell/figure.js";
import type { Stage } from "./state/levels.js";

const ICONS = {
  table: "M1 2h14v12H1zm2 2v3h4V4zm6 0v3h4V4zM3 9v3h4V9zm6 0v3h4V9z",
  prediction: "M4 5a4 4 0 1 1 6 3.5Q9 9 9 11H7q0-3 2-4.3A2 2 0 1 0 6 5zm3 8h2v2H7z",
  formula: "M2 4h12v2.5H2zm0 5.5h12V12H2z",
  handIn: "M8 1l5 5H9.5v5h-3V6H3zM1 9h2v4h10V9h2v6H1z",
  extension: "M8 0l2.4 5.3 5.6.6-4.2 3.9 1.2 5.7-5-2.9-5 2.9 1.2-5.7L0 5.9l5.6-.6z",
};

/** A button for each stage, with its tick. None is locked, so nobody is held up by one level. */
export function path(
  host: Host,
  stages: Stage[],
  ticks: boolean[],
  current: number,
  go: (stage: number) => void,
): unknown {
  const words = levelsWords(host);
  const extensions = stages.filter(({ kind }) => kind === "extension");
  function step(stage: Stage, place: number): unknown {
    const number = place + 1;
    const isTicked = ticks[place] ?? false;
    const name = !stage.setup
      ? words.tasks[stage.kind].name
      : stage.kind === "level"
        ? words.level({ number, size: sizeName(host, stage.setup) })
        : words.extension({ number: extensions.indexOf(stage) + 1 });
    return html`<button class=${isTicked ? `ticked ${stage.setup ? "won" : ""}` : nothing} aria-label=${isTicked ? words.ticked({ name }) : name} title=${name}
      aria-current=${number === current ? "step" : nothing} @click=${() => go(number)}>${
        stage.kind === "level"
          ? number
          : html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[stage.kind]}/></svg>`
      }</button>`;
  }
  return html`<div class="path" role="group" aria-label=${words.stages}>${stages.map(step)}</div>`;
}
