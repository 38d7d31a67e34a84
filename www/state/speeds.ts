// In moves a second, for a list of `length` moves.

import { problem, typed } from "../engine/message.js";

const [SLOWEST, FASTEST] = [0.01, 1e12];
const WATCHABLE = [0.5, 1, 2, 4, 8, 16, 32, 64, 128, 256];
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

export function speedsFor(length: number): number[] {
  const fast = [];
  for (let speed = 1000; 2 * speed < rush(length); speed *= 10) fast.push(speed);
  return [...WATCHABLE, ...fast, ...(rush(length) > 300 ? [rush(length)] : [])];
}

export function usualSpeed(length: number): number {
  const enough = (speed: number) => speed >= Math.max(2, length / REPLAY_SECONDS);
  return WATCHABLE.find(enough) ?? rush(length);
}

/** A speed that was chosen for a longer list goes, if it would end this one within a second. */
export const speedAfter = (speed: number, lengthBefore: number, length: number) =>
  length < lengthBefore && length < speed ? undefined : speed;
