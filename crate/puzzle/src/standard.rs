//! The standard solution of a line, in closed form. `docs/mathematics.md` explains it.

use crate::{Board, Move, Shape, Square, bisect::first_where};

/// A shortest solution under all three rule sets. It is a series of runs, each a slide and then
/// some hops, and any moment of it is found without replaying the moves before.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules};
///
/// let solution = Puzzle::line(1_000_000, 1_000_000, Rules::Free)?.standard_solution();
/// assert_eq!(solution.length(), 1_000_002_000_000);
/// assert_eq!(solution.nth_move(solution.length()).from, 1_000_000);
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandardSolution {
    red: u64,
    blue: u64,
    /// The twin, in which blue slides first and every run goes the other way.
    blue_first: bool,
}

/// A moment of the solution: `hops` hops into the run that began with slide number `run`.
#[derive(Clone, Copy)]
struct Moment {
    run: u64,
    hops: u64,
}

impl StandardSolution {
    pub(crate) fn new(red: u32, blue: u32) -> Self {
        Self { red: red.into(), blue: blue.into(), blue_first: false }
    }

    /// The number of moves, which is the proved minimum.
    pub fn length(self) -> u64 {
        self.red * self.blue + self.red + self.blue
    }

    /// How many of the first `moves` moves are slides.
    pub fn slides_within(self, moves: u64) -> u64 {
        self.moment(moves).run
    }

    /// A move, by its number from 1. It goes from where the gap is after it to where that was before.
    pub fn nth_move(self, number: u64) -> Move {
        let [from, to] = [number, number - 1].map(|moves| self.gap_at(self.moment(moves)));
        Move::on_line(from, to)
    }

    /// The row is a block of one colour, then alternating pairs around the gap, then another block.
    pub fn board_after(self, moves: u64) -> Board {
        let moment = self.moment(moves);
        let gap = self.gap_at(moment);
        let size = (self.red + self.blue + 1) as u32;
        let head = self.red.abs_diff(moment.run) as Square;
        let tail = head + 2 * self.hops_in_run(moment.run) as Square + 1;
        let mut board = Board::all_blue(Shape::line(size), vec![gap]);
        for parity in [0, 1] {
            if moment.run <= self.red {
                board.flip_every_other(parity..head);
            }
            if moment.run > self.blue {
                board.flip_every_other(tail + parity..size);
            }
        }
        if self.blue_hops_in(moment.run) {
            board.flip_every_other(head + 1..tail);
        } else {
            board.flip_every_other(head..tail);
            board.flip(gap);
        }
        board
    }

    /// This solution or else its twin, if a position lies on it, and the moves that lead there.
    pub fn locate(self, board: &Board) -> Option<(Self, u64)> {
        let travelled = self.travelled(board);
        // A hop covers two squares and a slide one.
        let covers = |moves| 2 * moves - self.slides_within(moves) >= travelled;
        let moves = first_where(self.length(), covers);
        let both = [self, self.twin()];
        let known = both.into_iter().find(|known| known.board_after(moves) == *board)?;
        Some((known, moves))
    }

    pub(crate) fn twin(self) -> Self {
        Self { blue_first: !self.blue_first, ..self }
    }

    /// How many squares the counters have advanced from the start, all added up.
    pub(crate) fn travelled(self, board: &Board) -> u64 {
        board.advance() - 2 * triangle(self.red - 1) - self.red
    }

    /// Every move, far sooner than by asking for each.
    pub(crate) fn moves(self) -> impl Iterator<Item = Move> {
        let moments = (1..=self.red + self.blue)
            .flat_map(move |run| (0..=self.hops_in_run(run)).map(move |hops| Moment { run, hops }));
        // A counter leaves the gap behind it, so the gap after a move names the move.
        moments.scan(self.red as Square, move |gap, moment| {
            let from = self.gap_at(moment);
            Some(Move::on_line(from, std::mem::replace(gap, from)))
        })
    }

    /// The hops that follow slide number `run`, from 1.
    pub(crate) fn hops_in_run(self, run: u64) -> u64 {
        run.min(self.red).min(self.blue).min(self.red + self.blue - run)
    }

    fn blue_hops_in(self, run: u64) -> bool {
        (run % 2 == 1) != self.blue_first
    }

    fn gap_at(self, Moment { run, hops }: Moment) -> Square {
        let pairs_before = if self.blue_hops_in(run) { hops } else { self.hops_in_run(run) - hops };
        (self.red.abs_diff(run) + 2 * pairs_before) as Square
    }

    /// Runs grow by one hop each, hold steady while the larger side lasts, and then shrink.
    fn moment(self, moves: u64) -> Moment {
        let moves = moves.min(self.length());
        let longest = self.red.min(self.blue);
        let growing = triangle(longest);
        let steady = (self.red.abs_diff(self.blue) + 1) * (longest + 1);
        if moves < growing {
            let run = triangle_root(moves);
            Moment { run, hops: moves - triangle(run) }
        } else if moves < growing + steady {
            let since = moves - growing;
            Moment { run: longest + since / (longest + 1), hops: since % (longest + 1) }
        } else {
            let moves_left = self.length() - moves;
            let runs_left = triangle_root(moves_left);
            let hops = triangle(runs_left) + runs_left - moves_left;
            Moment { run: self.red + self.blue - runs_left, hops }
        }
    }
}

fn triangle(side: u64) -> u64 {
    side * (side + 1) / 2
}

/// The largest side whose triangle is at most `count`.
fn triangle_root(count: u64) -> u64 {
    // Exact in f64 while 8 × count is below 2^52.
    (((8 * count + 1) as f64).sqrt() as u64 - 1) / 2
}
