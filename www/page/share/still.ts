// A picture of a figure, for wherever scripts do not run. It is a PNG, as mail programs show no SVG.

import { toCanvas, toSvg } from "../../elements/controls/standalone.js";
import { wrapped } from "../../elements/controls/wrapping.js";

/** In pixels. */
const WIDEST = 600;
const TEXT = 16;
const MOST_LINES = 12;
const LETTERS = 66;

export interface Still {
  address: string;
  width: number;
  /** The figure’s own text alternative, if it has one. */
  label?: string | null;
}

function partsIn(element: Element, selector: string): Element[] {
  const all = [...(element.shadowRoot?.querySelectorAll("*") ?? [])];
  return all.flatMap((part) => (part.matches(selector) ? [part] : partsIn(part, selector)));
}

const areaOf = (part: Element) =>
  part.getBoundingClientRect().width * part.getBoundingClientRect().height;

/** For a figure that is only words and numbers. */
function lettered(texts: string[]): HTMLCanvasElement {
  const linesOf = (text: string) =>
    text
      .split("\n")
      .flatMap((line) =>
        line.includes("\t") ? line : wrapped(line, LETTERS, document.dir === "rtl"),
      )
      .filter((line) => line.trim())
      .slice(0, MOST_LINES);
  const lines = texts.flatMap(linesOf);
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

/** What a table's rows say, or else any other part's lines. */
function textOf(part?: Element): string {
  const said = (cell: Element) => cell.querySelector("input")?.value ?? cell.textContent.trim();
  if (part instanceof HTMLTableElement)
    return [...part.rows].map(({ cells }) => [...cells].map(said).join("\t")).join("\n");
  const lines = part?.matches("p")
    ? [part]
    : [...(part?.querySelectorAll("h2, p:not(.modular *)") ?? [])];
  return lines.map((line) => said(line).replace(/\s+/g, " ")).join("\n");
}

/** A sum's, whose modulus may be in a box. */
function remainderOf(bar: Element): string {
  const pieces = [...bar.children].map((piece) => Reflect.get(piece, "value") ?? piece.textContent);
  return pieces.join(" ").replace(/\s+/g, " ").trim();
}

/** Its largest drawing, or else its words and numbers. */
export async function stillOf(element: Element): Promise<Still> {
  const drawings = partsIn(element, "canvas, svg[viewBox]:not(button *, svg *, .marker, .page *)");
  const [drawing] = drawings.filter(areaOf).sort((one, other) => areaOf(other) - areaOf(one));
  if (!drawing) {
    const [part] = [".of-sum", ".page", "table", ".card"].flatMap((selector) =>
      partsIn(element, selector),
    );
    const [question] = partsIn(element, "p.question");
    const answer = [textOf(part), ...partsIn(element, ".modular:has(b)").map(remainderOf)];
    return {
      address: lettered([textOf(question), ...answer]).toDataURL(),
      width: WIDEST,
      label: answer.map((text) => text.replace(/\s+/g, " ").slice(0, 200)).join(" "),
    };
  }
  const width = Math.round(Math.min(drawing.getBoundingClientRect().width, WIDEST));
  const canvas = await toCanvas(toSvg(drawing as SVGSVGElement, Math.min(2 * width, WIDEST)));
  return {
    address: canvas.toDataURL(),
    width,
    label: drawing.closest("[role=img]")?.getAttribute("aria-label"),
  };
}
