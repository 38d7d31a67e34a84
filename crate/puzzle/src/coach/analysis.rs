use crate::{Move, notation::Word};

/// The best that is known of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Moves to the goal; `None` if there is no way, or none is known.
    pub distance: Option<u64>,
    /// The first moves of ways that are that short, ascending.
    pub best: Vec<Move>,
    /// Whether it is proved that nothing is better, and that `best` is complete.
    pub exact: bool,
    /// One such way, unless it is too long to write down.
    pub route: Option<Vec<Word>>,
}

impl Analysis {
    /// That of the goal itself.
    pub(super) const SOLVED: Self =
        Self { distance: Some(0), best: Vec::new(), exact: true, route: Some(Vec::new()) };

    /// The best move that `route` begins with.
    pub fn hint(&self) -> Option<Move> {
        let first = self.route.iter().flatten().next();
        first.and_then(|word| word.single()).or(self.best.first().copied())
    }
}
