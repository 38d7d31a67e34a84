//! Positions packed into 32 bits, the moves between them, and a number for each with none unused.

use swap_input::{Refusal, limits};

use crate::{Board, Colour, Move, Rules, Square, error};

const GAP_BITS: u32 = 5;
/// The colours are ranked in two halves, so that both tables stay in the processor's cache.
const LOW_BITS: u32 = 12;

const HALF_BITS: u32 = limits::SEARCHED_SQUARES.div_ceil(2);

/// Refuses a board with too many positions to search.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules, search};
///
/// assert!(search::check_searchable(&Puzzle::line(12, 13, Rules::Free)?.start()).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_searchable(board: &Board) -> Result<(), Refusal> {
    match board.size() {
        ..=limits::SEARCHED_SQUARES => Ok(()),
        size => Err(Refusal::too_large(error::long_search(
            size.into(),
            limits::SEARCHED_SQUARES.into(),
        ))),
    }
}

/// A bit for each square, set where it is red, above the number of the gap's square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State(u32);

impl State {
    pub fn of(board: &Board) -> Self {
        let reds = (0..board.size()).filter(|square| board.counter(*square) == Some(Colour::Red));
        Self(reds.map(|square| 1 << (square + GAP_BITS)).sum::<u32>() | board.only_gap())
    }

    pub(super) fn gap(self) -> Square {
        self.0 % (1 << GAP_BITS)
    }

    fn reds(self) -> u32 {
        self.0 >> GAP_BITS
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    /// To the positions that one move leads to.
    Onwards,
    /// To the positions that one move comes from.
    Back,
}

/// A way for a counter to reach one particular gap.
pub(super) struct Link {
    from: Square,
    /// A bit for each square that it passes over.
    over: u32,
    /// By [`Direction`], then by 2 if the counter is red, plus 1 if it passes its own colour.
    allowed: [[bool; 4]; 2],
}

impl Link {
    fn new(way: Move, rules: Rules) -> Self {
        let allowed = [way.from < way.to, way.to < way.from].map(|ascending| {
            [0, 1, 2, 3].map(|bits| {
                let colour = if bits / 2 == 1 { Colour::Red } else { Colour::Blue };
                rules.permit(colour, ascending, bits % 2 == 1).is_ok()
            })
        });
        Self { from: way.from, over: way.over().map(|square| 1 << square).sum(), allowed }
    }

    /// Where it leads from a position with its gap, and whether the rules let it.
    #[inline]
    pub fn follow(&self, state: State, direction: Direction) -> (State, bool) {
        let reds = state.reds();
        let mover = reds >> self.from & 1;
        let passes_own = u32::from((reds ^ mover.wrapping_sub(1)) & self.over != 0);
        let moved = reds ^ mover << self.from ^ mover << state.gap();
        let allowed = self.allowed[direction as usize][(2 * mover + passes_own) as usize];
        (State(moved << GAP_BITS | self.from), allowed)
    }
}

/// Every arrangement of one board's counters.
pub(super) struct Space {
    /// By the gap's square.
    links: Vec<Vec<Link>>,
    /// How many smaller low halves have as many reds.
    low_ranks: Vec<u32>,
    /// How many orders of the colours have a smaller high half.
    high_ranks: Vec<u32>,
    orders: u32,
    /// WebAssembly has no quick way to reverse bits, so half a board at a time is looked up.
    reversed: Box<[u16; 1 << HALF_BITS]>,
    /// Whether a position stands for its mirror image too, which is as far from the goal.
    folds: bool,
    /// Squares that the gap can be on, once folded.
    gaps: usize,
}

impl Space {
    pub fn new(board: &Board, rules: Rules, folds: bool) -> Result<Self, Refusal> {
        check_searchable(board)?;
        let (size, red) = (board.size(), board.count(Colour::Red));
        let links_to = |gap| {
            let ways = board.shape().moves_into(&[gap], rules.longest_hop());
            ways.into_iter().map(|way| Link::new(way, rules)).collect()
        };
        let low_bits = LOW_BITS.min(size - 1);
        let mut with_reds = [0; u32::BITS as usize];
        let low_rank = |low: u32| take_next(&mut with_reds[low.count_ones() as usize], 1);
        let low_ranks = (0..1 << low_bits).map(low_rank).collect();
        let mut orders = 0;
        let high_rank = |high: u32| {
            let lows = red.checked_sub(high.count_ones()).map_or(0, |red| with_reds[red as usize]);
            take_next(&mut orders, lows)
        };
        let high_ranks = (0..1 << (size - 1 - low_bits)).map(high_rank).collect();
        let reverse = |bits| (bits as u16).reverse_bits() >> (u16::BITS - HALF_BITS);
        let reversed = Box::new(std::array::from_fn(reverse));
        let gaps = if folds { size / 2 + 1 } else { size } as usize;
        Ok(Self {
            links: (0..size).map(links_to).collect(),
            low_ranks,
            high_ranks,
            orders,
            reversed,
            folds,
            gaps,
        })
    }

    pub fn arrangements(&self) -> usize {
        self.orders as usize * self.gaps
    }

    pub fn gaps(&self) -> usize {
        self.gaps
    }

    pub fn links(&self, gap: Square) -> &[Link] {
        &self.links[gap as usize]
    }

    /// The gap of the positions that a link leads to, once they are folded.
    pub fn folded_gap(&self, link: &Link) -> usize {
        self.folded(State(link.from)).gap() as usize
    }

    /// The one that is kept of a position and its image, with the order and the colours reversed.
    #[inline]
    pub fn folded(&self, state: State) -> State {
        let (size, gap) = (self.links.len() as u32, state.gap());
        if !self.folds || gap < size / 2 {
            return state;
        }
        let blues = !(state.reds() | 1 << gap) as usize;
        let [low, high] =
            [0, HALF_BITS].map(|shift| self.reversed[(blues >> shift) % (1 << HALF_BITS)]);
        let reversed = (u32::from(low) << HALF_BITS | u32::from(high)) >> (2 * HALF_BITS - size);
        let image = State(reversed << GAP_BITS | (size - 1 - gap));
        if gap == size / 2 { state.min(image) } else { image }
    }

    /// Below [`Self::arrangements`], for a folded state.
    #[inline]
    pub fn index(&self, state: State) -> usize {
        let before_gap = (1 << state.gap()) - 1;
        let order = (state.reds() & before_gap | (state.reds() >> 1) & !before_gap) as usize;
        let rank = self.high_ranks[order >> LOW_BITS] + self.low_ranks[order % (1 << LOW_BITS)];
        (state.gap() * self.orders + rank) as usize
    }

    #[inline]
    pub fn neighbours(&self, state: State, direction: Direction) -> impl Iterator<Item = State> {
        let followed =
            self.links(state.gap()).iter().map(move |link| link.follow(state, direction));
        followed.filter_map(|(neighbour, allowed)| allowed.then_some(neighbour))
    }
}

fn take_next(counter: &mut u32, count: u32) -> u32 {
    std::mem::replace(counter, *counter + count)
}
