use swap_input::limits;

use crate::{Board, Move, Rules, notation::Word};

/// How long to work on a board that cannot be searched at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// As `Brief`, but a way that has been shown already is not worked on.
    Least,
    /// About a second, unless no way at all is found and the board can be searched.
    Brief,
    /// Until there is a proof, or a fixed effort is spent.
    Thorough,
}

/// The best that is known of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Moves to the goal; `None` if there is no way, or none is known.
    pub distance: Option<u64>,
    /// The first moves of ways that are that short, ascending.
    pub best: Vec<Move>,
    /// Whether it is proved that nothing is better.
    pub exact: bool,
    /// One such way, unless it is too long to write down.
    pub route: Option<Vec<Word>>,
}

impl Analysis {
    /// That of the goal itself.
    pub(super) const SOLVED: Self =
        Self { distance: Some(0), best: Vec::new(), exact: true, route: Some(Vec::new()) };

    /// From one way to the goal.
    pub(super) fn along(moves: &[Move], start: &Board, rules: Rules, exact: bool) -> Self {
        let words = moves.iter().scan(start.clone(), |board, made| {
            let word = Word::of(*made, board, rules);
            board.make(*made);
            Some(word)
        });
        let route = (moves.len() < limits::WRITTEN_MOVES).then(|| words.collect());
        let best = moves.first().into_iter().copied().collect();
        Self { distance: Some(moves.len() as u64), best, exact, route }
    }

    /// The best move that `route` begins with.
    pub fn hint(&self) -> Option<Move> {
        let first = self.route.iter().flatten().next();
        first.and_then(|word| word.single()).or(self.best.first().copied())
    }
}
