import type { Host } from "../../shell/figure.js";

/** In ems, as in the styles. The row and its picture share it, so that they line up. */
const WIDEST = 49.8;

/** In whole pixels. */
export const widthOf = ({ size }: Host) =>
  Math.max(1, Math.round(Math.min(size.width, WIDEST * size.font)));
