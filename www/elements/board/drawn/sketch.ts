// A drawing as the editor has it: rows of letters, with a ring of empty squares to grow into.

export interface Sketch {
  columns: number;
  /** Each is `R`, `B`, `.` or `x`, for every square of the rectangle. */
  board: string[];
  goal: string[];
  /** If not, the goal follows the board. */
  hasOwnGoal: boolean;
}

const HOLE = "x";

function ringed(drawing: string): string[] {
  const rows = drawing.split("/").map((row) => HOLE + row + HOLE);
  const edge = HOLE.repeat(rows[0]?.length ?? 0);
  return [...[edge, ...rows, edge].join("")];
}

/** The squares' contents in the opposite order, which is the half turn wherever that fits. */
export function reversed(board: string[]): string[] {
  const isSquare = (letter: string) => "RB.".includes(letter);
  const contents = board.filter(isSquare);
  return board.map((letter) => (isSquare(letter) && contents.pop()) || letter);
}

export function sketchOf(board: string, goal: string): Sketch {
  const start = ringed(board);
  const end = ringed(goal);
  const columns = `${board}/`.indexOf("/") + 2;
  return { columns, board: start, goal: end, hasOwnGoal: `${end}` !== `${reversed(start)}` };
}

/** A goal of its own changes as little as will keep the same counters. */
export function painted(sketch: Sketch, square: number, letter: string): Sketch {
  const old = sketch.board[square] ?? HOLE;
  const board = sketch.board.with(square, letter);
  if (!sketch.hasOwnGoal) return { ...sketch, board, goal: reversed(board) };
  const spare = sketch.goal[square] === old ? square : sketch.goal.lastIndexOf(old);
  const goal =
    letter === HOLE
      ? exchanged(sketch, square, spare).goal.with(square, HOLE)
      : sketch.goal.with(spare, letter);
  return { ...sketch, board, goal };
}

/** With the contents of two of the goal's squares exchanged. */
export function exchanged(sketch: Sketch, one: number, other: number): Sketch {
  const { goal } = sketch;
  return { ...sketch, goal: goal.with(one, goal[other] ?? HOLE).with(other, goal[one] ?? HOLE) };
}

/** The board and the goal without their empty edges, and where a square is in a sketch of those. */
export function trimmed({ columns, board, goal }: Sketch) {
  const used = [...board.keys()].filter((square) => board[square] !== HOLE);
  const span = (places: number[]) => [Math.min(...places), Math.max(...places) + 1] as const;
  const [top, bottom] = span(used.map((square) => Math.floor(square / columns)));
  const [left, right] = span(used.map((square) => square % columns));
  const rows = (letters: string[]) =>
    Array.from({ length: bottom - top }, (_, row) =>
      letters
        .slice((top + row) * columns)
        .slice(left, right)
        .join(""),
    ).join("/");
  const moved = (square: number) =>
    (Math.floor(square / columns) - top + 1) * (right - left + 2) + (square % columns) - left + 1;
  return { board: rows(board), goal: rows(goal), moved };
}
