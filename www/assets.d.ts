// What the bundler makes of imports that are not code.

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.wasm" {
  const gzippedInBase64: string;
  export default gzippedInBase64;
}

declare module "*?worker" {
  const classicScript: string;
  export default classicScript;
}

// The package has no types of its own.
declare module "gifenc" {
  type Palette = number[][];
  export function quantize(pixels: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(pixels: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Palette; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
