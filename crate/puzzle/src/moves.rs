//! Moves, and the move generator.

use crate::{Board, Obstacle, Rules, Square};

/// A counter's way into a gap.
///
/// ```
/// use swap_puzzle::{Rules, read_position};
///
/// let hop = read_position("RB.")?.judge(0, Rules::Free).unwrap();
/// assert_eq!((hop.from, hop.to, hop.over().collect()), (0, 2, vec![1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The square that it leaves.
    pub from: Square,
    /// The square that it fills.
    pub to: Square,
    /// How many counters it passes over, which are evenly spaced between those.
    pub passed: u32,
}

/// How a counter reaches a gap.
///
/// ```
/// use swap_puzzle::{Move, MoveKind};
///
/// assert_eq!(Move::on_line(0, 1).kind(), MoveKind::Slide);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// From the next square.
    Slide,
    /// Over counters.
    Hop,
}

impl Move {
    /// Between two different squares of a line.
    pub fn on_line(from: Square, to: Square) -> Self {
        Self { from, to, passed: from.abs_diff(to) - 1 }
    }

    /// The squares that it passes over, ascending.
    pub fn over(self) -> impl Iterator<Item = Square> {
        let stride = self.from.abs_diff(self.to) / (self.passed + 1);
        (1..self.passed + 1).map(move |step| self.from.min(self.to) + step * stride)
    }

    /// A slide or a hop.
    pub fn kind(self) -> MoveKind {
        if self.passed == 0 { MoveKind::Slide } else { MoveKind::Hop }
    }

    /// The move that takes it back.
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

impl Board {
    /// The first legal move of the counter at `from`, or why it has none.
    ///
    /// ```
    /// use swap_puzzle::{Move, Obstacle, Rules, read_position};
    ///
    /// let board = read_position("RR.BB")?;
    /// assert_eq!(board.judge(0, Rules::Forward), Ok(Move::on_line(0, 2)));
    /// assert_eq!(board.judge(0, Rules::Strict), Err(Obstacle::OwnColour));
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn judge(&self, from: Square, rules: Rules) -> Result<Move, Obstacle> {
        let mut verdict = Err(self.counter(from).map_or(Obstacle::NoCounter, |_| Obstacle::TooFar));
        for candidate in self.candidates(rules).into_iter().filter(|one| one.from == from) {
            verdict = verdict.or(self.check(candidate, rules));
        }
        verdict
    }

    /// Moves the counter at `from` if that is legal, and otherwise leaves the board as it was.
    pub fn play(&mut self, from: Square, rules: Rules) -> Result<Move, Obstacle> {
        self.judge(from, rules).inspect(|legal| self.make(*legal))
    }

    /// The legal moves, by the squares that they leave.
    pub fn legal_moves(&self, rules: Rules) -> Vec<Move> {
        let mut moves = self.candidates(rules);
        moves.retain(|candidate| self.check(*candidate, rules).is_ok());
        moves
    }

    /// The position after a move, whatever the rules say.
    pub(crate) fn after(&self, made: Move) -> Self {
        let mut board = self.clone();
        board.make(made);
        board
    }

    fn candidates(&self, rules: Rules) -> Vec<Move> {
        self.shape().moves_into(self.gaps(), rules.longest_hop())
    }

    fn check(&self, candidate: Move, rules: Rules) -> Result<Move, Obstacle> {
        let colour = self.counter(candidate.from).ok_or(Obstacle::NoCounter)?;
        let mut passes_own = false;
        for square in candidate.over() {
            passes_own |= self.counter(square).ok_or(Obstacle::TooFar)? == colour;
        }
        rules.permit(colour, candidate.from < candidate.to, passes_own).map(|()| candidate)
    }
}

#[cfg(test)]
mod tests {
    use crate::{Board, Move, Rules, Shape};

    #[test]
    fn a_counter_may_reach_either_of_two_gaps_but_never_hops_one() {
        // R.B.R
        let board = Board::listed(Shape::line(5), &[true, false, false, false, true], vec![1, 3]);
        let expected = [(0, 1), (2, 1), (2, 3), (4, 3)].map(|(from, to)| Move::on_line(from, to));
        assert_eq!(board.legal_moves(Rules::Free), expected);
        let board = board.after(expected[1]);
        assert_eq!(board.to_string(), "RB..R");
        let expected = [(0, 2), (1, 2), (4, 3)].map(|(from, to)| Move::on_line(from, to));
        assert_eq!(board.legal_moves(Rules::Free), expected);
    }

    #[test]
    fn a_long_hop_lists_all_that_it_passes() {
        let moves = "7x7".parse::<Shape>().unwrap().moves_into(&[0], 2);
        let passed =
            |from| moves.iter().find(|one| one.from == from).unwrap().over().collect::<Vec<_>>();
        assert_eq!((moves.len(), passed(3), passed(21)), (6, vec![1, 2], vec![7, 14]));
    }
}
