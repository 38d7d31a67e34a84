// A picture of a figure, for wherever scripts do not run. It is a PNG, as mail programs show no SVG.

import { toCanvas, toSvg } from "../../elements/controls/standalone.js";

/** In pixels. */
const [WIDEST, TEXT] = [600, 16];
const MOST_LINES = 12;

export interface Still {
  address: string;
  width: number;
}

function partsIn(element: Element, selector: string): Element[] {
  const all = [...(element.shadowRoot?.querySelectorAll("*") ?? [])];
  return all.flatMap((part) => (part.matches(selector) ? [part] : partsIn(part, selector)));
}

const areaOf = (part: Element) =>
  part.getBoundingClientRect().width * part.getBoundingClientRect().height;

/** For a figure that is only words and numbers. */
function lettered(text: string): HTMLCanvasElement {
  const lines = text
    .split("\n")
    .filter((line) => line.trim())
    .slice(0, MOST_LINES);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDEST,
    height: 1.5 * TEXT * (lines.length + 0.5),
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { fillStyle: "#000", font: `${TEXT}px system-ui, sans-serif` });
  lines.forEach((line, row) => {
    const cells = line.split("\t");
    for (const [column, cell] of cells.entries())
      pen.fillText(
        cell,
        TEXT / 2 + (column * WIDEST) / cells.length,
        1.5 * TEXT * (row + 1),
        WIDEST / cells.length - TEXT,
      );
  });
  return canvas;
}

/** Its largest drawing, or else its numbers. */
export async function stillOf(element: Element): Promise<Still> {
  const drawings = partsIn(element, "canvas, svg[viewBox]:not(button *, svg *, .marker)");
  const [drawing] = drawings.filter(areaOf).sort((one, other) => areaOf(other) - areaOf(one));
  if (!drawing) {
    const [part] = [".of-sum", "table", ".card"].flatMap((selector) => partsIn(element, selector));
    // biome-ignore lint/performance/useDomNodeTextContent: its lines and cells are wanted
    return { address: lettered((part as HTMLElement).innerText).toDataURL(), width: WIDEST };
  }
  const width = Math.round(Math.min(drawing.getBoundingClientRect().width, WIDEST));
  const canvas = await toCanvas(toSvg(drawing as SVGSVGElement, Math.min(2 * width, WIDEST)));
  return { address: canvas.toDataURL(), width };
}
