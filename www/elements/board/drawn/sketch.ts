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

const isSquare = (letter: string) => "RB.".includes(letter);
const countOf = (letter: string, board: string[]) => board.filter((one) => one === letter).length;
const OTHER_COLOUR: Record<string, string> = { R: "B", B: "R" };

/** Whether a half turn leaves its holes where they are, and moves something. */
function canTurn(board: string[], columns: number): boolean {
  const letters = [...trimmed({ columns, board, goal: board }).board];
  const turned = letters.toReversed();
  const fits = letters.every((letter, place) => isSquare(letter) === isSquare(turned[place] ?? ""));
  return fits && `${turned}` !== `${letters}`;
}

const hasEqualSides = (board: string[]) => countOf("R", board) === countOf("B", board);

/** Whether there is a goal that is plainly a swap: a half turn, or the colours changing places. */
const hasSwap = (board: string[], columns: number) =>
  canTurn(board, columns) || hasEqualSides(board);

/** That swap. Failing one, it is the squares' contents in the opposite order, as in a half turn. */
export function usualGoal(board: string[], columns: number): string[] {
  if (hasEqualSides(board) && !canTurn(board, columns))
    return board.map((letter) => OTHER_COLOUR[letter] ?? letter);
  const contents = board.filter(isSquare);
  return board.map((letter) => (isSquare(letter) && contents.pop()) || letter);
}

/** Whether its goal was not chosen, and is no plain swap. */
export const needsGoal = ({ board, columns, hasOwnGoal }: Sketch) =>
  !hasOwnGoal && !hasSwap(board, columns);

export function sketchOf(board: string, goal: string): Sketch {
  const start = ringed(board);
  const end = ringed(goal);
  const columns = `${board}/`.indexOf("/") + 2;
  return {
    columns,
    board: start,
    goal: end,
    hasOwnGoal: `${end}` !== `${usualGoal(start, columns)}`,
  };
}

/** A goal of its own changes as little as will keep the same counters. */
export function painted(sketch: Sketch, square: number, letter: string): Sketch {
  const old = sketch.board[square] ?? HOLE;
  const board = sketch.board.with(square, letter);
  if (!sketch.hasOwnGoal) return { ...sketch, board, goal: usualGoal(board, sketch.columns) };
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

/**
 * The board and the goal without their empty edges. `moved` finds a square in a sketch of those,
 * and `shift` is the way from this sketch's corner to that one's, in squares.
 */
export function trimmed({ columns, board, goal }: Omit<Sketch, "hasOwnGoal">) {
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
  return { board: rows(board), goal: rows(goal), moved, shift: { x: left - 1, y: top - 1 } };
}
