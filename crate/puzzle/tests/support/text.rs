//! Any board as plain text, with rules and a search that share no code with the crate.

use std::collections::{HashMap, VecDeque};

use swap_puzzle::{Puzzle, Rules};

#[derive(Clone, Debug)]
pub struct Text {
    pub sides: Vec<usize>,
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
    pub hop: usize,
    pub rules: Rules,
}

/// For each position that is reached, its fewest moves and the ways that take so few.
pub type Reached = HashMap<Vec<u8>, (u32, u128)>;

impl Text {
    pub fn grid(sides: &[usize], rules: Rules) -> Self {
        let half = sides.iter().product::<usize>() / 2;
        let start = format!("{}.{}", "R".repeat(half), "B".repeat(half)).into_bytes();
        Self {
            sides: sides.into(),
            goal: start.iter().rev().copied().collect(),
            start,
            hop: 1,
            rules,
        }
    }

    /// Up to so many squares, with any contents and any goal.
    pub fn random(below: &mut impl FnMut(usize) -> usize, most: usize) -> Self {
        let rows = 1 + below(3);
        let columns = 2 + below(most / rows - 1);
        let letters: &[u8] = [&b"RRRBBB.x"[..], b"RB...", b"RRBB.", b"RRRRB.x"][below(4)];
        let start: Vec<u8> = (0..rows * columns).map(|_| letters[below(letters.len())]).collect();
        let mut contents: Vec<u8> =
            start.iter().copied().filter(|letter| *letter != b'x').collect();
        let shuffles = below(2) == 0;
        let mut next =
            || contents.remove(if shuffles { below(contents.len()) } else { contents.len() - 1 });
        let goal = start.iter().map(|letter| if *letter == b'x' { b'x' } else { next() }).collect();
        Self {
            sides: vec![rows, columns],
            start,
            goal,
            hop: 1 + below(3),
            rules: Rules::ALL[below(3)],
        }
    }

    pub fn rows(&self, position: &[u8]) -> String {
        String::from_utf8(position.chunks(self.sides[1]).collect::<Vec<_>>().join(&b'/')).unwrap()
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::drawn(
            &self.rows(&self.start),
            Some(&self.rows(&self.goal)),
            self.hop as u32,
            self.rules,
        )
        .unwrap()
    }

    pub fn is_legal(&self, position: &[u8], from: usize, to: usize) -> bool {
        let (mut stride, mut moved) = (1, Vec::new());
        for side in self.sides.iter().rev() {
            let distance = (from / stride % side).abs_diff(to / stride % side);
            moved.extend((distance > 0).then_some((distance, stride)));
            stride *= side;
        }
        let [(distance, stride)] = moved[..] else { return false };
        let (mover, mut passed) =
            (position[from], (1..distance).map(|step| position[from.min(to) + step * stride]));
        b"RB".contains(&mover)
            && position[to] == b'.'
            && distance <= self.hop + 1
            && (self.rules == Rules::Free || (mover == b'R') == (from < to))
            && passed.all(|other| {
                b"RB".contains(&other) && (self.rules != Rules::Strict || other != mover)
            })
    }

    pub fn moves(&self, position: &[u8]) -> Vec<(usize, usize)> {
        let pairs =
            (0..position.len()).flat_map(|from| (0..position.len()).map(move |to| (from, to)));
        pairs
            .filter(|(from, to)| position[*to] == b'.' && self.is_legal(position, *from, *to))
            .collect()
    }

    pub fn search(&self, start: &[u8]) -> Reached {
        let (mut found, mut queue) =
            (HashMap::from([(start.to_vec(), (0, 1))]), VecDeque::from([start.to_vec()]));
        while let Some(position) = queue.pop_front() {
            let (depth, ways) = found[&position];
            for (from, to) in self.moves(&position) {
                let mut next = position.clone();
                next.swap(from, to);
                let known = found.entry(next.clone()).or_insert_with(|| {
                    queue.push_back(next);
                    (depth + 1, 0)
                });
                known.1 += if known.0 == depth + 1 { ways } else { 0 };
            }
        }
        found
    }

    pub fn assert_solved_by(&self, moves: impl IntoIterator<Item = (u32, u32)>) {
        let mut position = self.start.clone();
        for (from, to) in moves {
            assert!(
                self.is_legal(&position, from as usize, to as usize),
                "{from}-{to} on {self:?}"
            );
            position.swap(from as usize, to as usize);
        }
        assert_eq!(position, self.goal, "{self:?}");
    }
}
