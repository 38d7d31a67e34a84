import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { toCanvas } from "../controls/standalone.js";

/** `frames` gives each one's SVG text, and how many milliseconds it stays. The result loops. */
export async function toGif(frames: Iterable<[svg: string, delay: number]>): Promise<Blob> {
  const gif = GIFEncoder();
  let palette: ReturnType<typeof quantize> | undefined;
  for (const [svg, delay] of frames) {
    const canvas = await toCanvas(svg);
    const { width, height } = canvas;
    const pixels =
      canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
    // Every frame has the same pieces, so the first one's colours serve for all.
    const first = palette === undefined;
    palette ??= quantize(pixels, 256);
    gif.writeFrame(applyPalette(pixels, palette), width, height, {
      palette: first ? palette : undefined,
      delay,
    });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
