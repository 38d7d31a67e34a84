// In moves a second, for a list of `length` moves.

import { problem, typed } from "../engine/message.js";

const SLOWEST = 0.01;
const FASTEST = 1e12;
const FOLLOWED = 2;
const WATCHABLE = [FOLLOWED, 4, 8, 16, 32, 64, 128, 256];
/** Unless told otherwise, a replay takes about this long at most. */
const REPLAY_SECONDS = 20;
/** A list too long for that at any watchable speed takes about this long. */
const RUSH_SECONDS = 10;

const rush = (length: number) => Number((length / RUSH_SECONDS).toPrecision(2));

export function readSpeed(text: string): number {
  const speed = Number(text);
  if (speed >= SLOWEST && speed <= FASTEST) return speed;
  throw problem("bad_speed", { text: typed(text), least: SLOWEST, most: FASTEST });
}

/** Slow enough to follow, and two faster. One of them is the usual speed. */
export function speedsFor(length: number): number[] {
  const usual = usualSpeed(length);
  if (WATCHABLE.includes(usual)) return [Math.min(usual / 2, FOLLOWED), usual, 4 * usual];
  return [FOLLOWED, Number(Math.sqrt(FOLLOWED * usual).toPrecision(1)), usual];
}

export function usualSpeed(length: number): number {
  const enough = (speed: number) => speed >= length / REPLAY_SECONDS;
  return WATCHABLE.find(enough) ?? rush(length);
}

/** A speed that was chosen for a longer list goes, if it would end this one within a second. */
export const speedAfter = (speed: number, lengthBefore: number, length: number) =>
  length && length < lengthBefore && length < speed ? undefined : speed;
