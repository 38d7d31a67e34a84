use crate::{Board, Colour, Square};

/// Two counters of one colour, side by side on a line, with the gap behind them and a counter of
/// the other colour somewhere ahead. If nothing may go back, that counter can never pass them.
///
/// ```
/// use swap_puzzle::{Colour, coach::Block, read_position};
///
/// assert_eq!(Block::on(&read_position("R.RRBB")?), Some(Block { colour: Colour::Red, first: 2 }));
/// assert_eq!(Block::on(&read_position("RB.BRR")?), None);
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// That of the two counters.
    pub colour: Colour,
    /// The left one of its two squares.
    pub first: Square,
}

impl Block {
    /// A block nearest to the gap on its side, if there is any.
    pub fn on(board: &Board) -> Option<Self> {
        let gap = board.only_gap();
        let squares = landmarks(board);
        let has = |square, colour| board.counter(square) == Some(colour);
        let holding = |colour| squares.iter().copied().filter(move |square| has(*square, colour));
        let pairs = |colour| holding(colour).filter(move |square| has(square + 1, colour));
        let first_red = holding(Colour::Red).min()?;
        let last_blue = holding(Colour::Blue).max()?;
        let red = pairs(Colour::Red).filter(|first| (gap..last_blue).contains(first)).min();
        let blue = pairs(Colour::Blue).filter(|first| (first_red..gap).contains(first)).max();
        let block = |colour, first: Option<Square>| Some(Self { colour, first: first? });
        block(Colour::Red, red).or(block(Colour::Blue, blue))
    }
}

/// Between these squares the row only repeats itself, so the first or last of anything is on one.
fn landmarks(board: &Board) -> Vec<Square> {
    let changes = board.red_runs().flat_map(|(first, count)| [first, first + 2 * count]);
    let near = |square: Square| square.saturating_sub(3)..square + 3;
    changes.chain([0, board.only_gap(), board.size()]).flat_map(near).collect()
}
