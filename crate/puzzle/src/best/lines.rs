//! A board as a set of lines, and a move as what it does to each of them.

use std::collections::BTreeMap;

use super::leg::Leg;
use crate::{Board, Colour, Move, Square};

/// A longer line is cut into pieces, so that its code fits in 16 bits.
const LONGEST: usize = 10;
pub(super) const COLOURS: [Colour; 2] = [Colour::Red, Colour::Blue];

/// What is on a square, as a digit in base 3.
pub(super) fn digit(contents: Option<Colour>) -> u16 {
    contents.map_or(0, |colour| colour as u16 + 1)
}

/// Squares next to each other along an axis. Its *code* has a digit for each, the first lowest.
pub(super) struct Line {
    pub squares: Vec<Square>,
}

impl Line {
    pub fn codes(&self) -> usize {
        3usize.pow(self.squares.len() as u32)
    }

    pub fn code(&self, board: &Board) -> u16 {
        self.squares.iter().rev().fold(0, |code, square| 3 * code + digit(board.counter(*square)))
    }

    /// The value of a square's place in the code, or 0 if the line does not have it.
    pub fn power(&self, square: Square) -> u16 {
        self.squares.iter().position(|own| *own == square).map_or(0, |place| 3u16.pow(place as u32))
    }
}

/// What moves do to one line: a counter leaves a square of it, fills one, or both.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effect {
    pub line: usize,
    /// The powers of those squares.
    pub from: u16,
    pub to: u16,
    pub digit: u16,
}

impl Effect {
    pub fn after(self, code: u16) -> u16 {
        code - self.digit * self.from + self.digit * self.to
    }
}

/// A move by one colour that the rules may allow.
pub(super) struct Step {
    pub way: Move,
    pub colour: Colour,
    /// Their places among all effects.
    pub effects: Vec<usize>,
}

pub(super) struct Lines {
    pub lines: Vec<Line>,
    /// For each square, the lines through it.
    pub through: Vec<Vec<usize>>,
    pub effects: Vec<Effect>,
    pub steps: Vec<Step>,
    /// The ways to fill a line, added up over the lines.
    pub fillings: usize,
}

impl Lines {
    /// With lines as long as they can be, for so many fillings in all.
    pub fn within(leg: &Leg, most: usize) -> Option<Self> {
        let gaps = leg.start.gaps().len();
        // The ways to fill a line of each length, with at most so many gaps.
        let ways = |line: &Line| {
            let length = line.squares.len();
            let with_gaps = (0..=gaps.min(length)).scan(1, |places, gaps| {
                Some(
                    std::mem::replace(places, *places * (length - gaps) / (gaps + 1))
                        << (length - gaps),
                )
            });
            with_gaps.sum::<usize>()
        };
        (2..=LONGEST).rev().find_map(|longest| {
            let lines = cut(leg, longest);
            let fillings = lines.iter().map(ways).sum();
            (fillings <= most).then(|| Self::new(leg, lines, fillings))
        })
    }

    fn new(leg: &Leg, lines: Vec<Line>, fillings: usize) -> Self {
        let shape = leg.start.shape();
        let mut through = vec![Vec::new(); shape.size() as usize];
        for (place, line) in lines.iter().enumerate() {
            line.squares.iter().for_each(|square| through[*square as usize].push(place));
        }
        let (mut effects, mut places, mut steps) = (Vec::new(), BTreeMap::new(), Vec::new());
        for way in shape.squares().flat_map(|square| shape.ways_from(square)) {
            let mut touched = through[way.from as usize].clone();
            touched.retain(|line| !through[way.to as usize].contains(line));
            touched.extend(&through[way.to as usize]);
            for colour in COLOURS {
                if leg.rules.permit(colour, way.from < way.to, false).is_err() {
                    continue;
                }
                let place_of = |line: &usize| {
                    let [from, to] = [way.from, way.to].map(|square| lines[*line].power(square));
                    let effect = Effect { line: *line, from, to, digit: digit(Some(colour)) };
                    *places.entry(effect).or_insert_with(|| {
                        effects.push(effect);
                        effects.len() - 1
                    })
                };
                steps.push(Step { way, colour, effects: touched.iter().map(place_of).collect() });
            }
        }
        Self { lines, through, effects, steps, fillings }
    }
}

/// The runs of squares between holes, each in the fewest even pieces of at most `longest`.
fn cut(leg: &Leg, longest: usize) -> Vec<Line> {
    let (shape, mut lines) = (leg.start.shape(), Vec::new());
    let busiest =
        shape.axes().zip(leg.travel()).max_by_key(|(_, moves)| *moves).map(|(axis, _)| axis);
    // The other axes add little, unless there are holes to go round.
    let counts = |axis: &(u32, u32)| Some(*axis) == busiest || shape.area() < shape.size();
    for (stride, side) in shape.axes().filter(counts) {
        for first in (0..shape.size()).filter(|square| square / stride % side == 0) {
            let squares: Vec<_> = (0..side).map(|place| first + stride * place).collect();
            for run in squares.split(|square| !shape.has(*square)).filter(|run| !run.is_empty()) {
                let length = run.len().div_ceil(run.len().div_ceil(longest));
                lines.extend(run.chunks(length).map(|squares| Line { squares: squares.into() }));
            }
        }
    }
    lines
}
