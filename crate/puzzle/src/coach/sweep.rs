//! A way to win from any position of a line under the free rules, with no claim to be shortest.
//! The gap sweeps to and fro, and exchanges each red and blue that it finds in the wrong order.

use swap_input::limits;

use super::Analysis;
use crate::{Board, Colour, Move, Square, notation::Word};

/// Moves made and counters looked at, before a route is given up as too long to work out.
const BUDGET: usize = 40_000_000;

/// The better of setting off to the right and to the left.
pub(super) fn shortest(board: &Board) -> Analysis {
    let swept = [true, false].into_iter().filter_map(|rightwards| Sweep::run(board, rightwards));
    let Some(Sweep { length, moves, .. }) = swept.min_by_key(|sweep| sweep.length) else {
        return Analysis::default();
    };
    Analysis {
        distance: Some(length as u64),
        best: moves.first().copied().into_iter().collect(),
        exact: false,
        route: (moves.len() == length).then(|| moves.into_iter().map(Word::Move).collect()),
    }
}

struct Sweep {
    /// Whether each counter is red, leaving out the gap.
    reds: Vec<bool>,
    gap: usize,
    rightwards: bool,
    length: usize,
    /// As many of the moves as a link could hold.
    moves: Vec<Move>,
}

impl Sweep {
    fn run(board: &Board, rightwards: bool) -> Option<Self> {
        let counters = (0..board.size()).filter_map(|square| board.counter(square));
        let reds: Vec<_> = counters.map(|colour| colour == Colour::Red).collect();
        let count = reds.len();
        let gap = board.only_gap() as usize;
        let mut sweep = Self { reds, gap, rightwards, length: 0, moves: Vec::new() };
        let mut looked_at = 0;
        while !sweep.reds.is_sorted() {
            sweep.cross();
            looked_at += count;
            if sweep.length + looked_at > BUDGET {
                return None;
            }
        }
        let home = board.count(Colour::Blue) as usize;
        sweep.rightwards = sweep.gap < home;
        while sweep.gap != home {
            sweep.advance(sweep.gap.abs_diff(home).min(2));
        }
        Some(sweep)
    }

    /// Goes as far as the last pair that is in the wrong order, and turns.
    fn cross(&mut self) {
        let room = if self.rightwards { self.reds.len() - self.gap } else { self.gap };
        let last = (0..room).rev().find(|away| self.is_wrong(*away));
        let mut left = last.map_or(0, |away| away + 2);
        while left > 0 {
            let alike = self.ahead(0) == self.ahead(1) && !self.is_wrong(1);
            let squares = if self.is_wrong(0) || alike { 2 } else { 1 };
            self.advance(squares);
            left -= squares;
        }
        // A pair with the gap between them is closed up, ready for the way back.
        if self.gap > 0 && self.reds.get(self.gap - 1..=self.gap) == Some(&[true, false]) {
            self.advance(1);
        }
        self.rightwards = !self.rightwards;
    }

    /// Whether the counter so many places ahead of the gap belongs at the far end.
    fn ahead(&self, away: usize) -> Option<bool> {
        let place =
            if self.rightwards { self.gap + away } else { self.gap.checked_sub(away + 1)? };
        self.reds.get(place).map(|red| *red == self.rightwards)
    }

    fn is_wrong(&self, away: usize) -> bool {
        self.ahead(away) == Some(true) && self.ahead(away + 1) == Some(false)
    }

    /// Moves the gap on by a slide of one square, or a hop of two.
    fn advance(&mut self, squares: usize) {
        let next = if self.rightwards { self.gap + squares } else { self.gap - squares };
        self.reds[self.gap.min(next)..self.gap.max(next)].reverse();
        self.length += 1;
        if self.length <= limits::WRITTEN_MOVES {
            self.moves.push(Move::on_line(next as Square, self.gap as Square));
        }
        self.gap = next;
    }
}
