export interface Move {
  from: number;
  to: number;
  /** The squares that it passes over. */
  over: ArrayLike<number>;
}

export interface MoveList {
  readonly length: number;
  /** By its number from 1. */
  move(number: number): Move;
  excerpt(made: number, first: number, count: number): string;
  gaps(made: number): ArrayLike<number>;
}

/** Some squares in a row. */
export interface Span {
  first: number;
  count: number;
}

/** All that is drawn. Each counter is one character of `position`, so none can appear twice. */
export interface Frame {
  position: string;
  /** The square that `position` begins at. */
  first: number;
  /** The counter that has left its square, and how far along its path it is, from 0 to 1. */
  moving?: Move & { along: number };
}

export const isHop = ({ over }: Move) => over.length > 0;

const ease = (time: number) => (1 - Math.cos(Math.PI * time)) / 2;

/** The part of a move's time at which its counter is so far along. */
export const timeAt = (along: number) => Math.acos(1 - 2 * along) / Math.PI;

/** `playhead` is a number of moves, and its fraction is the time into the next one. */
export function movingAt(moves: MoveList, playhead: number): Frame["moving"] {
  const made = Math.floor(playhead);
  if (playhead === made || made >= moves.length) return undefined;
  return { ...moves.move(made + 1), along: ease(playhead - made) };
}

/** The whole of a board at one moment. */
export const frameAt = (moves: MoveList, playhead: number, size: number): Frame => ({
  position: moves.excerpt(playhead, 0, size),
  first: 0,
  moving: movingAt(moves, playhead),
});

/** Where play is: the square that was last left, which glides the opposite way to a moving counter. */
export function focusAt(moves: MoveList, playhead: number): number {
  const moving = movingAt(moves, playhead);
  const made = Math.min(playhead, moves.length);
  if (moving) return moving.to + (moving.from - moving.to) * moving.along;
  return made > 0 ? moves.move(made).from : (moves.gaps(0)[0] ?? 0);
}
