//! Any board, however many squares it has. Of red, blue and gap, one is commonest, so a position is
//! the list of the squares that have something else. Its state is that list's rank among all.

use std::cell::RefCell;

use super::{
    depths::State,
    space::{Direction, Space, Way, ways_into},
};
use crate::{Board, Colour, Rules};

/// A list this long has more arrangements than a search may.
const LONGEST: usize = 16;

/// Each is twice a square, plus 1 if that has the rarest contents. They ascend.
type Spots = [u32; LONGEST];

pub(super) struct Ranked {
    /// The rarest last.
    contents: [Option<Colour>; 3],
    /// The length of a list, and how many of its squares have the rarest contents.
    listed: usize,
    rarest: usize,
    /// By how many there are, and then how many are chosen.
    choose: Vec<[u32; LONGEST]>,
    /// For each square of the position in hand, the place of its contents. Otherwise all are 0.
    squares: RefCell<Vec<u8>>,
    ways_into: Vec<Vec<Way>>,
}

impl Ranked {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let count = |contents: Option<Colour>| {
            contents.map_or(board.gaps().len(), |colour| board.count(colour) as usize)
        };
        let mut contents = [Some(Colour::Red), Some(Colour::Blue), None];
        contents.sort_unstable_by_key(|one| std::cmp::Reverse(count(*one)));
        let rarest = count(contents[2]);
        let listed = count(contents[1]) + count(contents[2]);
        let area = board.shape().area() as usize;
        let next = |row: &[u32; LONGEST]| {
            Some(std::array::from_fn(|chosen| {
                if chosen == 0 { 1 } else { row[chosen].saturating_add(row[chosen - 1]) }
            }))
        };
        let first = std::array::from_fn(|chosen| u32::from(chosen == 0));
        let choose = std::iter::successors(Some(first), next).take(area + 1).collect();
        let squares = RefCell::new(vec![0; area]);

        Self { contents, listed, rarest, choose, squares, ways_into: ways_into(board, rules) }
    }

    /// The ways to say which of the listed squares have the rarest contents.
    fn orders(&self) -> u32 {
        self.choose[self.listed][self.rarest]
    }

    fn rank(&self, spots: &[u32]) -> State {
        let mut squares = 0;
        let mut order = 0;
        let mut rarest = 0;
        for (place, spot) in spots.iter().enumerate() {
            squares += self.choose[*spot as usize / 2][(place + 1) % LONGEST];
            rarest += *spot as usize % 2;
            order += spot % 2 * self.choose[place][rarest % LONGEST];
        }
        squares * self.orders() + order
    }

    fn spots(&self, state: State) -> Spots {
        let take = |rank: &mut u32, chosen: usize| {
            let highest = self.choose.partition_point(|ways| ways[chosen] <= *rank) - 1;
            *rank -= self.choose[highest][chosen];
            highest
        };
        let mut squares = state / self.orders();
        let mut order = state % self.orders();
        let mut spots = Spots::default();
        for place in (0..self.listed).rev() {
            spots[place] = 2 * take(&mut squares, place + 1) as u32;
        }
        for chosen in (1..=self.rarest).rev() {
            spots[take(&mut order, chosen)] += 1;
        }
        spots
    }

    /// The state after the contents of two squares change places.
    fn exchanged(&self, mut spots: Spots, one: u32, other: u32) -> State {
        let spots = &mut spots[..self.listed];
        for spot in spots.iter_mut() {
            *spot ^= 2 * (one ^ other) * u32::from((*spot / 2 == one) | (*spot / 2 == other));
        }
        spots.sort_unstable();
        self.rank(spots)
    }
}

impl Space for Ranked {
    fn arrangements(&self) -> usize {
        (self.choose[self.ways_into.len()][self.listed] * self.orders()) as usize
    }

    fn state_of(&self, board: &Board) -> State {
        let spot = |(square, place): (u32, u32)| {
            let rarity = self.contents[1..].iter().position(|one| *one == board.counter(square))?;
            Some(2 * place + rarity as u32)
        };
        self.rank(&board.shape().squares().zip(0..).filter_map(spot).collect::<Vec<_>>())
    }

    fn index(&self, state: State) -> usize {
        state as usize
    }

    fn neighbours(&self, state: State, direction: Direction, visit: &mut dyn FnMut(State)) {
        let spots = self.spots(state);
        let listed = &spots[..self.listed];
        let mut squares = self.squares.borrow_mut();
        listed.iter().for_each(|spot| squares[*spot as usize / 2] = 1 + *spot as u8 % 2);
        let contents = |square: u32| self.contents[usize::from(squares[square as usize])];
        // Where gaps are too common to list, the ways into each counter are taken backwards.
        let is_reversed = self.contents[0].is_none();
        let ends = listed.iter().filter(|spot| is_reversed || contents(*spot / 2).is_none());
        for way in ends.flat_map(|spot| &self.ways_into[*spot as usize / 2]) {
            let (from, to) = if is_reversed { (way.to, way.from) } else { (way.from, way.to) };
            let Some(colour) = contents(from).filter(|_| !is_reversed || contents(to).is_none())
            else {
                continue;
            };
            let passes_own = way.over.iter().try_fold(false, |own, square| {
                contents(*square).map(|passed| own || passed == colour)
            });
            let allowed = way.allowed[direction as usize ^ usize::from(is_reversed)];
            let red = 2 * usize::from(colour == Colour::Red);
            if passes_own.is_some_and(|own| allowed[red + usize::from(own)]) {
                visit(self.exchanged(spots, from, to));
            }
        }
        listed.iter().for_each(|spot| squares[*spot as usize / 2] = 0);
    }
}
