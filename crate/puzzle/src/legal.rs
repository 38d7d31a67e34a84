//! The move generator: which moves a position has under the rules.

use crate::{Board, Move, Obstacle, Rules, Square};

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
