/** If the bounds cross, `least` wins. */
export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/**
 * Where a view of some `width` should start, to have `wanted` at least `margin` inside it. It moves
 * no further than it must, unless that is out of sight, when it puts it in the middle.
 */
export function startToShow(wanted: number, start: number, width: number, margin: number): number {
  const centred = wanted - width / 2;
  if (Math.abs(start - centred) > width / 2) return centred;
  const slack = Math.max(width / 2 - margin, 0);
  return clamp(start, centred - slack, centred + slack);
}
