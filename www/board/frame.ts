/** A list of moves. Move k goes from `gapAfter(k)` to `gapAfter(k - 1)`. */
export interface History {
  positionAfter(moves: number): string;
  gapAfter(moves: number): number;
  isHop(moves: number): boolean;
}

export interface Path {
  from: number;
  to: number;
  hop: boolean;
}

/** All that is drawn. Each counter is one character of `position`, so none can appear twice. */
export interface Frame {
  position: string;
  /** The counter that has left its square, and how far along its path it is, from 0 to 1. */
  moving?: Path & { along: number };
}

const ease = (time: number) => (1 - Math.cos(Math.PI * time)) / 2;

/** The part of a move's time at which its counter is so far along. */
export const timeAt = (along: number) => Math.acos(1 - 2 * along) / Math.PI;

/** `playhead` is a number of moves, and its fraction is the time into the next one. */
export function frameAt(history: History, playhead: number): Frame {
  const done = Math.floor(playhead);
  const position = history.positionAfter(done);
  if (playhead === done) return { position };
  const [from, to] = [history.gapAfter(done + 1), history.gapAfter(done)];
  const hop = history.isHop(done + 1);
  return { position, moving: { from, to, hop, along: ease(playhead - done) } };
}

/** Where the gap is, gliding the opposite way to a moving counter. */
export function gapIn({ position, moving }: Frame): number {
  return moving ? moving.to + (moving.from - moving.to) * moving.along : position.indexOf(".");
}
