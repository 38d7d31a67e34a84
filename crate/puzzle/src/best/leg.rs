//! Two positions to get between: a puzzle's start and goal, or the ends of a stretch of a solution.

use crate::{Board, Colour, Puzzle, Rules};

pub(super) struct Leg {
    pub start: Board,
    pub goal: Board,
    pub rules: Rules,
}

impl Leg {
    pub fn whole(puzzle: Puzzle) -> Self {
        Self { start: puzzle.start(), goal: puzzle.goal(), rules: puzzle.rules() }
    }

    /// Along each axis, for red and for blue: how many more must cross each cut between two slabs
    /// forwards than backwards.
    pub fn crossings(&self) -> Vec<[Vec<i32>; 2]> {
        let shape = self.start.shape();
        let along = |(stride, side): (u32, u32)| {
            [(Colour::Red, 1), (Colour::Blue, -1)].map(|(colour, forwards)| {
                let mut cuts = vec![0; side as usize];
                for square in shape.squares() {
                    let [before, after] = [&self.start, &self.goal]
                        .map(|end| i32::from(end.counter(square) == Some(colour)));
                    cuts[(square / stride % side) as usize] += forwards * (before - after);
                }
                (1..cuts.len()).for_each(|cut| cuts[cut] += cuts[cut - 1]);
                cuts.pop();
                cuts
            })
        };
        shape.axes().map(along).collect()
    }

    /// Whether the goal is plainly out of reach: a part of the board that is cut off from the rest
    /// has other counters there, or some would have to go back and may not.
    pub fn is_hopeless(&self) -> bool {
        let shape = self.start.shape();
        let mut seen = vec![false; shape.size() as usize];
        let mut is_unbalanced = |first| {
            let (mut waiting, mut surplus) = (vec![first], [0; 3]);
            while let Some(square) = waiting.pop() {
                if !std::mem::replace(&mut seen[square as usize], true) {
                    let kind =
                        |end: &Board| end.counter(square).map_or(2, |colour| colour as usize);
                    surplus[kind(&self.start)] += 1;
                    surplus[kind(&self.goal)] -= 1;
                    waiting.extend(shape.ways_from(square).iter().map(|way| way.to));
                }
            }
            surplus != [0; 3]
        };
        let goes_back = self.crossings().iter().flatten().flatten().any(|count| *count < 0);
        shape.squares().any(&mut is_unbalanced) || goes_back && !self.rules.allows_backwards()
    }

    /// The fewest moves along each axis, as a move crosses only so many cuts.
    pub fn travel(&self) -> impl Iterator<Item = u64> {
        self.crossings().into_iter().map(|cuts| {
            let crossed: u64 =
                cuts.iter().flatten().map(|count| u64::from(count.unsigned_abs())).sum();
            crossed.div_ceil(u64::from(self.start.shape().hop()) + 1)
        })
    }
}
