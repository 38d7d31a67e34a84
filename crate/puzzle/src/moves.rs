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
        for way in self.shape().ways_from(from).into_iter().filter(|way| self.is_open(*way)) {
            verdict = verdict.or(self.check(way, rules));
        }
        verdict
    }

    /// Moves the counter at `from` if that is legal, and otherwise leaves the board as it was.
    pub fn play(&mut self, from: Square, rules: Rules) -> Result<Move, Obstacle> {
        self.judge(from, rules).inspect(|legal| self.make(*legal))
    }

    /// The legal moves of one counter, ascending.
    pub fn choices(&self, from: Square, rules: Rules) -> Vec<Move> {
        let mut moves = self.shape().ways_from(from);
        moves.retain(|way| self.is_open(*way) && self.check(*way, rules).is_ok());
        moves
    }

    /// The legal moves, by the squares that they leave and then by those that they fill.
    pub fn legal_moves(&self, rules: Rules) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for gap in self.gaps() {
            for way in self.shape().ways_from(*gap).into_iter().map(Move::reversed) {
                if self.check(way, rules).is_ok() {
                    moves.insert(moves.partition_point(|one| one.from <= way.from), way);
                }
            }
        }
        moves
    }

    /// The position after a move, whatever the rules say.
    pub(crate) fn after(&self, made: Move) -> Self {
        let mut board = self.clone();
        board.make(made);
        board
    }

    /// Whether a way leads from a counter to a gap, with only counters between.
    fn is_open(&self, way: Move) -> bool {
        self.counter(way.to).is_none() && self.check(way, Rules::Free).is_ok()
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
