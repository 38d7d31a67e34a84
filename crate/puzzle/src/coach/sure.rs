//! A long but nearly sure way to the goal, for a board with one gap under the free rules.
//!
//! It finishes the squares one at a time, from the farthest to those beside the goal's gap. Each time
//! it looks only at the gap and the one counter that it is bringing, so the search is small. A hop
//! leaves what it passes alone, so the gap can cross squares that are finished. The last few squares
//! have too little room for that, and are searched together.

use pathfinding::prelude::{astar, bfs, bfs_reach};

use crate::{Board, Colour, Move, Square, best::Problem};

const LAST_SQUARES: usize = 12;
/// A counter's step takes about so many moves, as the gap must get round in front of it.
const MOVES_A_STEP: u32 = 6;

struct Tidying {
    board: Board,
    /// For each square, every move into it.
    ways_into: Vec<Vec<Move>>,
    is_finished: Vec<bool>,
    moves: Vec<Move>,
}

pub(super) fn square_by_square(problem: &Problem) -> Option<Vec<Move>> {
    let Problem { start, goal, rules } = problem;
    let (&[home], true) = (goal.gaps(), rules.allows_backwards()) else { return None };
    let shape = start.shape();
    let into = |square| shape.ways_from(square).into_iter().map(Move::reversed).collect();
    let ways_into: Vec<Vec<Move>> = (0..shape.size()).map(into).collect();
    let beside = |square: &Square| {
        let slides = ways_into[*square as usize].iter().filter(|way| way.passed == 0);
        slides.map(|way| way.from)
    };
    let outwards: Vec<Square> = bfs_reach(home, beside).collect();
    let (last, others) = outwards.split_at(LAST_SQUARES.min(outwards.len()));
    let is_finished = vec![false; ways_into.len()];
    let mut tidying = Tidying { board: start.clone(), ways_into, is_finished, moves: Vec::new() };
    for (place, square) in others.iter().enumerate().rev() {
        let colour = goal.counter(*square)?;
        if tidying.board.counter(*square) != Some(colour) {
            tidying.bring(colour, *square, &outwards[..last.len() + place])?;
        }
        tidying.is_finished[*square as usize] = true;
    }
    let onwards = |board: &Board| {
        tidying.open_ways(board.only_gap()).map(|way| board.after(*way)).collect::<Vec<_>>()
    };
    let ending = bfs(&tidying.board, onwards, |board| board == goal)?;
    tidying.walk(ending.iter().map(Board::only_gap));
    Some(tidying.moves)
}

impl Tidying {
    fn open_ways(&self, gap: Square) -> impl Iterator<Item = &Move> {
        self.ways_into[gap as usize].iter().filter(|way| !self.is_finished[way.from as usize])
    }

    fn apart(&self, one: Square, other: Square) -> u32 {
        self.board
            .shape()
            .axes()
            .map(|axis| axis.place_of(one).abs_diff(axis.place_of(other)))
            .sum()
    }

    /// Brings the nearest counter of a colour, from among the `unfinished` squares.
    fn bring(&mut self, colour: Colour, target: Square, unfinished: &[Square]) -> Option<()> {
        let of_colour = unfinished.iter().filter(|one| self.board.counter(**one) == Some(colour));
        let nearest = *of_colour.min_by_key(|square| self.apart(**square, target))?;
        let onwards = |&(counter, gap): &(Square, Square)| {
            let after =
                move |way: &Move| (if way.from == counter { gap } else { counter }, way.from);
            self.open_ways(gap).map(move |way| (after(way), 1))
        };
        let guess = |&(counter, gap): &(Square, Square)| {
            MOVES_A_STEP * self.apart(counter, target) + self.apart(gap, counter)
        };
        let start = (nearest, self.board.only_gap());
        let (path, _) = astar(&start, onwards, guess, |(counter, _)| *counter == target)?;
        self.walk(path.into_iter().map(|(_, gap)| gap));
        Some(())
    }

    /// Takes the gap through some squares, of which the first is its own.
    fn walk(&mut self, gaps: impl Iterator<Item = Square>) {
        for from in gaps.skip(1) {
            let ways = &self.ways_into[self.board.only_gap() as usize];
            let made =
                *ways.iter().find(|way| way.from == from).expect("the path is made of moves");
            self.board.make(made);
            self.moves.push(made);
        }
    }
}
