// A figure's motion as a square GIF with its caption, which suits a phone's feed.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { render } from "lit-html";
import { toCanvas, toSvg } from "../controls/standalone.js";
import { wrapped } from "../controls/wrapping.js";
import type { Film, Host } from "../shell/figure.js";

/** In pixels. */
const SIDE = 720;
const MARGIN = 24;
const TEXT = 28;
const LINE = 1.35 * TEXT;
/** In a line of the caption, and the lines that it may have. */
const LETTERS = 42;
const MOST_LINES = 6;
const FRAMES_A_SECOND = 20;
/** The wait at each end. */
const REST_MILLISECONDS = 1200;

/** Draws each frame with the figure's own styles, in a place that cannot be seen. */
class Studio {
  readonly #bench = document.createElement("div");
  readonly #pen: CanvasRenderingContext2D;
  readonly #lines: string[];
  readonly #card: Element;

  constructor(
    private readonly host: Host,
    caption: string,
  ) {
    const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    const words = caption.replace(/\s+/g, " ").trim();
    this.#pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    this.#lines = words
      ? wrapped(words, LETTERS, host.language.direction === "rtl").slice(0, MOST_LINES)
      : [];
    this.#card = host.root.querySelector(".card") as Element;
    this.#bench.style.cssText = "height: 0; overflow: hidden";
    this.#bench.inert = true;
    this.#card.append(this.#bench);
  }

  async pixelsOf(drawing: unknown): Promise<Uint8ClampedArray> {
    const pen = this.#pen;
    const { color, outlineColor } = getComputedStyle(this.#card);
    render(drawing, this.#bench);
    const picture = await toCanvas(
      toSvg(this.#bench.querySelector("svg") as SVGSVGElement, SIDE - MARGIN),
    );
    const words = this.#lines.length * LINE;
    const scale = Math.min(1, (SIDE - 2 * MARGIN - words) / picture.height);
    const width = scale * picture.width;
    const height = scale * picture.height;
    pen.fillStyle = outlineColor;
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.drawImage(picture, (SIDE - width) / 2, (SIDE - words - height) / 2, width, height);
    Object.assign(pen, {
      fillStyle: color,
      font: `${TEXT}px system-ui, sans-serif`,
      textAlign: "center",
      direction: this.host.language.direction,
    });
    for (const [place, line] of this.#lines.entries())
      pen.fillText(line, SIDE / 2, SIDE - MARGIN - words + (place + 0.8) * LINE, SIDE - 2 * MARGIN);
    return pen.getImageData(0, 0, SIDE, SIDE).data;
  }

  close(): void {
    this.#bench.remove();
  }
}

/** The result loops. */
export async function toGif(
  host: Host,
  { draw, seconds, frames = Math.ceil(seconds * FRAMES_A_SECOND) }: Film,
  caption = host.element.querySelector(":scope > [slot=caption]")?.textContent ?? "",
  progress?: (fraction: number) => void,
): Promise<Blob> {
  const studio = new Studio(host, caption);
  try {
    const samples = new Uint8ClampedArray(3 * 4 * SIDE * SIDE);
    for (const half of [0, 1, 2])
      samples.set(await studio.pixelsOf(draw(half / 2)), (half * samples.length) / 3);
    const palette = quantize(samples, 256);
    const gif = GIFEncoder();
    for (let frame = 0; frame <= frames; frame++) {
      progress?.(frame / frames);
      const pixels = await studio.pixelsOf(draw(frame / frames));
      gif.writeFrame(applyPalette(pixels, palette), SIDE, SIDE, {
        palette: frame === 0 ? palette : undefined,
        delay: frame % frames === 0 ? REST_MILLISECONDS : (1000 * seconds) / frames,
      });
    }
    gif.finish();
    return new Blob([gif.bytes()], { type: "image/gif" });
  } finally {
    studio.close();
  }
}
