/** A list of moves. Move k goes from `gapAfter(k)` to `gapAfter(k - 1)`. */
export interface History {
  excerpt(moves: number, first: number, count: number): string;
  gapAfter(moves: number): number;
  isHop(moves: number): boolean;
}

/** Some squares in a row. */
export interface Span {
  first: number;
  count: number;
}

export interface Path {
  from: number;
  to: number;
  hop: boolean;
}

/** All that is drawn. Each counter is one character of `position`, so none can appear twice. */
export interface Frame {
  position: string;
  /** The square that `position` begins at. */
  first: number;
  /** The counter that has left its square, and how far along its path it is, from 0 to 1. */
  moving?: Path & { along: number };
}

const ease = (time: number) => (1 - Math.cos(Math.PI * time)) / 2;

/** The part of a move's time at which its counter is so far along. */
export const timeAt = (along: number) => Math.acos(1 - 2 * along) / Math.PI;

/** `playhead` is a number of moves, and its fraction is the time into the next one. */
export function movingAt(history: History, playhead: number): Frame["moving"] {
  const done = Math.floor(playhead);
  if (playhead === done) return undefined;
  const [from, to] = [history.gapAfter(done + 1), history.gapAfter(done)];
  return { from, to, hop: history.isHop(done + 1), along: ease(playhead - done) };
}

/** Where the gap is, gliding the opposite way to a moving counter. */
export function gapAt(history: History, playhead: number): number {
  const moving = movingAt(history, playhead);
  return moving ? moving.to + (moving.from - moving.to) * moving.along : history.gapAfter(playhead);
}
