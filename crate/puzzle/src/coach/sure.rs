//! A long but nearly sure way to the goal, under the free rules.
//!
//! It finishes the squares one at a time, from the farthest to those beside a gap of the goal. Each time
//! it looks only at one working gap and the counter that it is bringing, so the search is small. Any other
//! gaps are carried about like counters of a third colour. A hop leaves what it passes alone, so the working
//! gap can cross squares that are finished. The last few squares have too little room for that, and are
//! searched together.

use pathfinding::prelude::{astar, bfs_reach};

use crate::{Board, Colour, Move, Square, best::Problem};

const FEWEST_LAST_SQUARES: usize = 12;
/// With fewer, the last squares would have no corner by which a counter could leave its axis.
const LAST_SQUARES_AN_AXIS: usize = 4;
/// A counter's step takes about so many moves, as the gap must get round in front of it.
const MOVES_A_STEP: u32 = 6;

/// A counter, or a gap.
type Content = Option<Colour>;

struct Tidying {
    board: Board,
    gap: Square,
    /// For each square, every move into it.
    ways_into: Vec<Vec<Move>>,
    is_finished: Vec<bool>,
    moves: Vec<Move>,
}

pub(super) fn square_by_square(problem: &Problem) -> Option<Vec<Move>> {
    let Problem { start, goal, rules } = problem;
    if !rules.allows_backwards() {
        return None;
    }
    let mut tidying = Tidying::new(start);
    let beside = |square: &Square| {
        let slides = tidying.ways_into[*square as usize].iter().filter(|way| way.passed == 0);
        slides.map(|way| way.from)
    };
    let outwards: Vec<Square> = bfs_reach(goal.gaps()[0], beside).collect();
    tidying.gap = *start.gaps().iter().find(|gap| outwards.contains(gap))?;
    let last = FEWEST_LAST_SQUARES.max(LAST_SQUARES_AN_AXIS * start.shape().sides().len());
    for (place, square) in outwards.iter().enumerate().skip(last).rev() {
        let wanted = goal.counter(*square);
        if tidying.board.counter(*square) != wanted || tidying.gap == *square {
            tidying.bring(wanted, *square, &outwards[..place])?;
        }
        tidying.is_finished[*square as usize] = true;
    }
    tidying.finish(&outwards[..last.min(outwards.len())], goal)?;
    (tidying.board == *goal).then_some(tidying.moves)
}

impl Tidying {
    fn new(start: &Board) -> Self {
        let shape = start.shape();
        // A long hop could find another gap among the squares that it passes.
        let longest_hop = if start.gaps().len() == 1 { shape.hop() } else { 1 };
        let into = |square| {
            let ways = shape.ways_from(square).into_iter();
            ways.filter(|way| way.passed <= longest_hop).map(Move::reversed).collect()
        };
        Self {
            board: start.clone(),
            gap: start.gaps()[0],
            ways_into: (0..shape.size()).map(into).collect(),
            is_finished: vec![false; shape.size() as usize],
            moves: Vec::new(),
        }
    }

    fn open_ways(&self, gap: Square) -> impl Iterator<Item = &Move> {
        self.ways_into[gap as usize].iter().filter(|way| !self.is_finished[way.from as usize])
    }

    fn apart(&self, one: Square, other: Square) -> u32 {
        let axes = self.board.shape().axes();
        axes.map(|axis| axis.place_of(one).abs_diff(axis.place_of(other))).sum()
    }

    /// Brings the nearest of what is `wanted`, from among the `unfinished` squares.
    fn bring(&mut self, wanted: Content, target: Square, unfinished: &[Square]) -> Option<()> {
        let will_do = |square: &&Square| self.board.counter(**square) == wanted;
        let choices = unfinished.iter().filter(will_do).filter(|square| **square != self.gap);
        let nearest = *choices.min_by_key(|square| self.apart(**square, target))?;
        let onwards = |&(counter, gap): &(Square, Square)| {
            let after =
                move |way: &Move| (if way.from == counter { gap } else { counter }, way.from);
            self.open_ways(gap).map(move |way| (after(way), 1))
        };
        let guess = |&(counter, gap): &(Square, Square)| {
            MOVES_A_STEP * self.apart(counter, target) + self.apart(gap, counter)
        };
        let has_arrived = |&(counter, _): &(Square, Square)| counter == target;
        let (path, _) = astar(&(nearest, self.gap), onwards, guess, has_arrived)?;
        self.walk(path.into_iter().map(|(_, gap)| gap));
        Some(())
    }

    /// Searches over the working gap and the contents of all the `last` squares.
    fn finish(&mut self, last: &[Square], goal: &Board) -> Option<()> {
        let contents_of = |board: &Board| -> Vec<Content> {
            last.iter().map(|square| board.counter(*square)).collect()
        };
        let place_of = |square| last.iter().position(|other| *other == square).unwrap_or_default();
        let wanted = contents_of(goal);
        let onwards = |(gap, contents): &(Square, Vec<Content>)| {
            let after = |way: &Move| {
                let mut contents = contents.clone();
                contents.swap(place_of(way.from), place_of(way.to));
                ((way.from, contents), 1)
            };
            self.open_ways(*gap).map(after).collect::<Vec<_>>()
        };
        let guess = |(_, contents): &(Square, Vec<Content>)| {
            let misplaced = contents.iter().zip(&wanted).filter(|(now, wanted)| now != wanted);
            MOVES_A_STEP * misplaced.count() as u32
        };
        let start = (self.gap, contents_of(&self.board));
        let (path, _) = astar(&start, onwards, guess, |(_, contents)| *contents == wanted)?;
        self.walk(path.into_iter().map(|(gap, _)| gap));
        Some(())
    }

    /// Takes the working gap through some squares, of which the first is its own.
    fn walk(&mut self, gaps: impl Iterator<Item = Square>) {
        for from in gaps.skip(1) {
            let mut ways = self.ways_into[self.gap as usize].iter();
            let way = *ways.find(|way| way.from == from).expect("the path is made of moves");
            self.gap = from;
            // To change places with another gap takes no move.
            if self.board.counter(from).is_none() {
                continue;
            }
            let middle = way.from.midpoint(way.to);
            if way.passed == 1 && self.board.counter(middle).is_none() {
                self.make(Move { from, to: middle, passed: 0 });
                self.make(Move { from: middle, to: way.to, passed: 0 });
            } else {
                self.make(way);
            }
        }
    }

    fn make(&mut self, made: Move) {
        self.board.make(made);
        self.moves.push(made);
    }
}
