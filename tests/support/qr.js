import jsQR from "jsqr";
import { PNG } from "pngjs";

/** What a camera would read from a page, or from a part of one. */
export async function scanned(scope) {
  const { data, width, height } = PNG.sync.read(await scope.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
