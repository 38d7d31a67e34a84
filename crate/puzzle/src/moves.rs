//! The move generator.

use crate::{Board, Rules, Square};

/// How a counter reaches the gap.
///
/// ```
/// use swap_puzzle::{MoveKind, Rules, read_position};
///
/// assert_eq!(read_position("R.B")?.play(0, Rules::Free), Ok(MoveKind::Slide));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// From the next square.
    Slide,
    /// Over one counter.
    Hop,
}

/// Why the counter on a square cannot move.
///
/// ```
/// use swap_puzzle::{Obstacle, Rules, read_position};
///
/// assert_eq!(read_position("B.R")?.judge(0, Rules::Forward), Err(Obstacle::Backwards));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The square is the gap, or off the board.
    NoCounter,
    /// It is not one or two squares from the gap along an axis.
    TooFar,
    /// It would go back.
    Backwards,
    /// It would hop its own colour.
    OwnColour,
}

impl Board {
    /// How the counter at `from` would reach the gap, or why it cannot.
    ///
    /// ```
    /// use swap_puzzle::{MoveKind, Obstacle, Rules, read_position};
    ///
    /// let board = read_position("RR.BB")?;
    /// assert_eq!(board.judge(0, Rules::Forward), Ok(MoveKind::Hop));
    /// assert_eq!(board.judge(0, Rules::Strict), Err(Obstacle::OwnColour));
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn judge(&self, from: Square, rules: Rules) -> Result<MoveKind, Obstacle> {
        let colour = self.counter(from).ok_or(Obstacle::NoCounter)?;
        let kind = self.reach(from, self.gap()).ok_or(Obstacle::TooFar)?;
        let jumped = self.counter(from.midpoint(self.gap())).filter(|_| kind == MoveKind::Hop);
        rules.permit(colour, from < self.gap(), jumped)?;
        Ok(kind)
    }

    /// Makes a move if it is legal, and otherwise leaves the board as it was.
    pub fn play(&mut self, from: Square, rules: Rules) -> Result<MoveKind, Obstacle> {
        let kind = self.judge(from, rules)?;
        self.shift(from);
        Ok(kind)
    }

    /// The legal moves, ascending.
    pub fn legal_moves(&self, rules: Rules) -> Vec<Square> {
        let mut moves = Vec::new();
        // Each axis's steps are longer than the last's, so growing outwards keeps the order.
        let shape = self.shape();
        for step in shape.axes().flat_map(|(stride, _)| [stride, 2 * stride]) {
            moves.insert(0, self.gap().wrapping_sub(step));
            moves.push(self.gap() + step);
        }
        moves.retain(|from| self.judge(*from, rules).is_ok());
        moves
    }

    /// The position after the counter at `from` moves, whatever the rules say.
    pub(crate) fn after(&self, from: Square) -> Self {
        let mut board = self.clone();
        board.shift(from);
        board
    }

    /// The kind of move that joins two squares, if they are close enough along one axis.
    pub fn reach(&self, from: Square, to: Square) -> Option<MoveKind> {
        let (low, apart) = (from.min(to), from.abs_diff(to));
        self.shape().axes().find_map(|(stride, side)| {
            let room = side - 1 - low / stride % side;
            match apart {
                _ if apart == stride && room >= 1 => Some(MoveKind::Slide),
                _ if apart == 2 * stride && room >= 2 => Some(MoveKind::Hop),
                _ => None,
            }
        })
    }
}
