import { type Link, linkOf } from "../link.js";
import { hasProblems, previewOf } from "./preview.js";
import { type Still, stillOf } from "./still.js";

/** In pixels. */
const FRAME_MARGINS = 8;

/** All that a snippet needs to know of a figure. */
export interface Snapshot {
  link: Link;
  values: Record<string, string>;
  still: Still;
  height: number;
  hasProblems: boolean;
}

/** Draws a link afresh and unseen, as the preview may be in the middle of a move. */
export async function snapshotOf(link: Link, width: number): Promise<Snapshot> {
  const element = previewOf(link);
  const bench = Object.assign(document.createElement("div"), { className: "bench", inert: true });
  bench.style.width = `${width}px`;
  bench.attachShadow({ mode: "closed" }).append(element);
  document.body.append(bench);
  try {
    await element.ready;
    return {
      link: linkOf(link.view, element),
      values: element.values,
      height: element.offsetHeight + FRAME_MARGINS,
      hasProblems: hasProblems(element),
      still: await stillOf(element),
    };
  } finally {
    bench.remove();
  }
}
