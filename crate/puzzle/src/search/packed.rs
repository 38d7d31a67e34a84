//! A small board with one gap fits in a word, which makes its search several times as fast: a bit
//! for each square, set where it is red, above the number of the gap's square.

use super::{
    depths::{Depths, State},
    space::{Direction, MOST_PACKED_SQUARES, Space, Way, is_packable, ways_into},
};
use crate::{Board, Colour, Rules};

const GAP_BITS: u32 = 5;
/// The colours are ranked in two halves, so that both tables stay in the processor's cache.
const LOW_BITS: u32 = 12;
const HALF_BITS: u32 = MOST_PACKED_SQUARES.div_ceil(2);
const BATCH: usize = 256;

fn gap_of(state: State) -> u32 {
    state % (1 << GAP_BITS)
}

/// A [`Way`] into one particular gap, with a bit for each square that it passes over.
struct Link {
    from: u32,
    over: u32,
    allowed: [[bool; 4]; 2],
}

impl Link {
    fn new(Way { from, over, allowed, .. }: Way) -> Self {
        Self { from, over: over.iter().map(|square| 1 << square).sum(), allowed }
    }

    /// Where it leads from a position with its gap, and whether the rules let it.
    #[inline]
    fn follow(&self, state: State, direction: Direction) -> (State, bool) {
        let reds = state >> GAP_BITS;
        let mover = reds >> self.from & 1;
        let passes_own = u32::from((reds ^ mover.wrapping_sub(1)) & self.over != 0);
        let moved = reds ^ mover << self.from ^ mover << gap_of(state);
        let allowed = self.allowed[direction as usize][(2 * mover + passes_own) as usize];
        (moved << GAP_BITS | self.from, allowed)
    }
}

pub(super) struct Packed {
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
}

impl Packed {
    pub fn new(board: &Board, rules: Rules, folds: bool) -> Option<Self> {
        let size = board.shape().area();
        let red = board.count(Colour::Red);
        if !is_packable(board) {
            return None;
        }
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
        let linked = |ways: Vec<Way>| ways.into_iter().map(Link::new).collect();
        let links = ways_into(board, rules).into_iter().map(linked).collect();
        Some(Self { links, low_ranks, high_ranks, orders, reversed, folds })
    }

    /// The one that is kept of a position and its image, with the order and the colours reversed.
    #[inline]
    fn folded(&self, state: State) -> State {
        let size = self.links.len() as u32;
        let gap = gap_of(state);
        if !self.folds || gap < size / 2 {
            return state;
        }
        let blues = !(state >> GAP_BITS | 1 << gap) as usize;
        let [low, high] =
            [0, HALF_BITS].map(|shift| self.reversed[(blues >> shift) % (1 << HALF_BITS)]);
        let reversed = (u32::from(low) << HALF_BITS | u32::from(high)) >> (2 * HALF_BITS - size);
        let image = reversed << GAP_BITS | (size - 1 - gap);
        if gap == size / 2 { state.min(image) } else { image }
    }

    /// Adds the new positions that one link leads to.
    #[inline(never)]
    fn follow_link(
        &self,
        link: &Link,
        direction: Direction,
        states: &[State],
        depths: &mut Depths,
    ) {
        // Whether a position is new cannot be predicted, so it moves a count and takes no branch.
        let mut new = [0; BATCH];
        let mut count = 0;
        let seen = &mut depths.seen[..];
        for state in states {
            let (neighbour, allowed) = link.follow(*state, direction);
            let neighbour = self.folded(neighbour);
            let place = self.index(neighbour);
            let word = &mut seen[place / 32];
            let fresh = u32::from(allowed) & !*word >> (place % 32);
            *word |= fresh << (place % 32);
            new[count % BATCH] = neighbour;
            count += fresh as usize;
        }
        depths.add(self.pile_of(self.folded(link.from)), &new[..count], |state| self.index(state));
    }
}

impl Space for Packed {
    fn arrangements(&self) -> usize {
        self.orders as usize * if self.folds { self.links.len() / 2 + 1 } else { self.links.len() }
    }

    fn state_of(&self, board: &Board) -> State {
        let bits =
            board.shape().squares().zip(0..).map(|(square, place)| match board.counter(square) {
                Some(Colour::Red) => 1 << (place + GAP_BITS),
                Some(Colour::Blue) => 0,
                None => place,
            });
        self.folded(bits.sum())
    }

    #[inline]
    fn index(&self, state: State) -> usize {
        let reds = state >> GAP_BITS;
        let before_gap = (1 << gap_of(state)) - 1;
        let order = (reds & before_gap | (reds >> 1) & !before_gap) as usize;
        let rank = self.high_ranks[order >> LOW_BITS] + self.low_ranks[order % (1 << LOW_BITS)];
        (gap_of(state) * self.orders + rank) as usize
    }

    fn neighbours(&self, state: State, direction: Direction, visit: &mut dyn FnMut(State)) {
        for link in &self.links[gap_of(state) as usize] {
            if let (neighbour, true) = link.follow(state, direction) {
                visit(self.folded(neighbour));
            }
        }
    }

    fn pile_of(&self, state: State) -> usize {
        gap_of(state) as usize
    }

    /// Taking one way to one gap at a time keeps to a small part of the tables.
    fn follow(&self, pile: &[Vec<State>], direction: Direction, depths: &mut Depths) {
        let Some(first) = pile.iter().flatten().next() else { return };
        for link in &self.links[gap_of(*first) as usize] {
            for states in pile.iter().flat_map(|block| block.chunks(BATCH)) {
                self.follow_link(link, direction, states, depths);
            }
        }
    }
}

fn take_next(counter: &mut u32, count: u32) -> u32 {
    std::mem::replace(counter, *counter + count)
}
