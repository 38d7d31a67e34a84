//! A search that keeps only the lightest positions after each move. Any solution that it misses goes
//! through one that it dropped, so it gives a lower bound too.

use super::{
    leg::Leg,
    lines::{Effect, Lines, digit},
    weights::{LOST, Weights},
};
use crate::{Move, Rules, search::Progress};

/// With no solution to beat, a search gives up after this many times the moves that the weights promise.
const PATIENCE: u64 = 2;
const HASH_BITS: u32 = 24;

/// A step, as places in a record. That is each line's code, then the crossings still to be made
/// forwards at each cut, and then the gaps.
struct Edit {
    step: usize,
    from: Square,
    over: Vec<Square>,
    digit: u16,
    effects: Vec<Effect>,
    crossings: std::ops::Range<usize>,
    is_forwards: bool,
    /// It flips these bits of a position's hash.
    key: i64,
}

/// A line that has a square, and that square's power in its code.
#[derive(Clone, Copy)]
struct Square(usize, u16);

impl Square {
    fn digit(self, record: &[u16]) -> u16 {
        record[self.0] / self.1 % 3
    }
}

/// The positions after some number of moves.
#[derive(Default)]
struct Layer {
    /// Each one's weight above a hash of it. They ascend, so that like positions come together.
    keys: Vec<i64>,
    records: Vec<u16>,
}

pub(super) struct Ended {
    /// No solution under its rules is shorter; or with `None`, there is none.
    pub least: Option<u64>,
    pub found: Option<Vec<Move>>,
}

pub(super) struct Beam<'a> {
    lines: &'a Lines,
    weights: &'a Weights,
    /// By the square that they fill.
    edits: Vec<Vec<Edit>>,
    start: Vec<u16>,
    goal: Vec<u16>,
    first_gap: usize,
    promised: u64,
}

impl<'a> Beam<'a> {
    pub fn new(lines: &'a Lines, weights: &'a Weights, leg: &Leg) -> Self {
        let [mut start, goal]: [Vec<u16>; 2] = [&leg.start, &leg.goal]
            .map(|end| lines.lines.iter().map(|line| line.code(end)).collect());
        let mut first_cuts = Vec::new();
        for cuts in leg.crossings().iter().flatten() {
            first_cuts.push(start.len());
            start.extend(cuts.iter().map(|count| *count as u16));
        }
        let first_gap = start.len();
        start.extend(leg.start.gaps().iter().map(|gap| *gap as u16));

        let square = |square: u32| {
            let line = lines.through[square as usize][0];
            Square(line, lines.lines[line].power(square))
        };
        let mut edits: Vec<Vec<Edit>> = lines.through.iter().map(|_| Vec::new()).collect();
        for (place, step) in lines.steps.iter().enumerate() {
            let (way, digit) = (step.way, digit(Some(step.colour)));
            let hash = |square: u32| mix(2 * square + u32::from(digit));
            let cuts = leg.start.shape().axes().enumerate().find_map(|(axis, (stride, side))| {
                let first = first_cuts[2 * axis + step.colour as usize];
                let [from, to] =
                    [way.from, way.to].map(|square| first + (square / stride % side) as usize);
                (from != to).then(|| from.min(to)..from.max(to))
            });
            edits[way.to as usize].push(Edit {
                step: place,
                from: square(way.from),
                over: way.over().map(square).collect(),
                digit,
                effects: step.effects.iter().map(|effect| lines.effects[*effect]).collect(),
                crossings: cuts.unwrap_or_default(),
                is_forwards: Rules::Forward.permit(step.colour, way.from < way.to, false).is_ok(),
                key: ((hash(way.from) ^ hash(way.to)) >> (u32::BITS - HASH_BITS)).into(),
            });
        }
        let mut beam = Self { lines, weights, edits, start, goal, first_gap, promised: 0 };
        let weighed = beam.weigh(&beam.start).map_or(0, |weight| beam.moves_for(weight));
        beam.promised = weighed.max(leg.travel().sum());
        beam
    }

    /// The work for each position of its width.
    pub fn steps_across(&self) -> u64 {
        let gaps = self.start.len() - self.first_gap;
        (self.promised + 1) * (self.start.len() + 16 * gaps) as u64
    }

    fn weigh(&self, record: &[u16]) -> Option<i64> {
        let weights =
            self.weights.tables.iter().zip(record).map(|(table, code)| table[usize::from(*code)]);
        weights.map(|weight| (weight != LOST).then_some(weight)).sum()
    }

    fn moves_for(&self, weight: i64) -> u64 {
        (weight.max(0) as u64).div_ceil(self.weights.unit as u64)
    }

    /// The change of weight, if the move is legal and not known to lose.
    fn judge(&self, edit: &Edit, record: &[u16], rules: Rules) -> Option<i64> {
        if edit.from.digit(record) != edit.digit {
            return None;
        }
        let mut passes_own = false;
        for square in &edit.over {
            passes_own |= Some(square.digit(record)).filter(|digit| *digit > 0)? == edit.digit;
        }
        let step = &self.lines.steps[edit.step];
        rules.permit(step.colour, step.way.from < step.way.to, passes_own).ok()?;
        // One crossing too many could never be taken back.
        if !rules.allows_backwards()
            && record[edit.crossings.clone()].iter().any(|left| *left as i16 <= 0)
        {
            return None;
        }
        let change = |effect: &Effect| {
            let (table, code) = (&self.weights.tables[effect.line], record[effect.line]);
            let after = table[usize::from(effect.after(code))];
            (after != LOST).then(|| after - table[usize::from(code)])
        };
        edit.effects.iter().map(change).sum()
    }

    fn apply(&self, edit: &Edit, record: &mut [u16]) {
        edit.effects
            .iter()
            .for_each(|effect| record[effect.line] = effect.after(record[effect.line]));
        for left in &mut record[edit.crossings.clone()] {
            *left = left.wrapping_add_signed(if edit.is_forwards { -1 } else { 1 });
        }
        let Move { from, to, .. } = self.lines.steps[edit.step].way;
        record[self.first_gap..]
            .iter_mut()
            .filter(|gap| **gap == to as u16)
            .for_each(|gap| *gap = from as u16);
    }

    /// Looks for a solution that is shorter than `most`.
    pub fn run(&self, rules: Rules, width: usize, most: Option<u64>, progress: Progress) -> Ended {
        let (size, codes) = (self.start.len(), self.goal.len());
        let Some(weight) = self.weigh(&self.start) else {
            return Ended { least: None, found: None };
        };
        if self.start[..codes] == self.goal {
            return Ended { least: Some(0), found: Some(Vec::new()) };
        }
        let mut layer = Layer { keys: vec![weight << HASH_BITS], records: self.start.clone() };
        let mut older = Layer::default();
        // For each position of each layer, its parent and the step from there, as one number.
        let (mut trail, base) = (Vec::new(), self.lines.steps.len() as u32);
        let width = width.min((u32::MAX / base.max(1)) as usize);
        let (mut least, last) = (most, most.unwrap_or(PATIENCE * self.promised + 50));
        let mut note = |moves: u64| least = Some(least.map_or(moves, |least| least.min(moves)));
        for depth in 1.. {
            let mut children: Vec<(i64, u32, u16, u16)> = Vec::new();
            let heaviest = (last as i64 - 1 - depth as i64) * self.weights.unit;
            for ((record, key), parent) in layer.records.chunks(size).zip(&layer.keys).zip(0..) {
                for gap in &record[self.first_gap..] {
                    for (edit, place) in self.edits[usize::from(*gap)].iter().zip(0..) {
                        let Some(change) = self.judge(edit, record, rules) else { continue };
                        if ((key >> HASH_BITS) + change).max(0) > heaviest {
                            note(last);
                        } else {
                            children.push((
                                (key ^ edit.key) + (change << HASH_BITS),
                                parent,
                                *gap,
                                place,
                            ));
                        }
                    }
                }
            }
            children.sort_unstable();
            let (mut next, mut steps) = (Layer::default(), Vec::new());
            let mut child = vec![0; size];
            for (key, parent, gap, place) in children {
                if steps.len() == width {
                    note(depth + self.moves_for(key >> HASH_BITS));
                    break;
                }
                let edit = &self.edits[usize::from(gap)][usize::from(place)];
                child.copy_from_slice(&layer.records[parent as usize * size..][..size]);
                self.apply(edit, &mut child);
                let is = |layer: &Layer, place: usize| {
                    layer.keys.get(place) == Some(&key)
                        && layer.records[place * size..][..codes] == child[..codes]
                };
                let has =
                    |layer: &Layer| is(layer, layer.keys.partition_point(|other| *other < key));
                if is(&next, steps.len().wrapping_sub(1)) || has(&layer) || has(&older) {
                    continue;
                }
                steps.push(parent * base + edit.step as u32);
                if child[..codes] == self.goal {
                    trail.push(steps);
                    note(depth);
                    return Ended { least, found: Some(self.retrace(&trail)) };
                }
                next.keys.push(key);
                next.records.extend_from_slice(&child);
            }
            if steps.is_empty() {
                break;
            }
            trail.push(steps);
            older = std::mem::replace(&mut layer, next);
            progress(depth as f64 / last as f64);
        }
        Ended { least, found: None }
    }

    /// The moves that lead to the last position in a trail.
    fn retrace(&self, trail: &[Vec<u32>]) -> Vec<Move> {
        let mut place = trail.last().map_or(0, |steps| steps.len() - 1);
        let back = trail.iter().rev().map(|steps| {
            let (link, base) = (steps[place] as usize, self.lines.steps.len());
            place = link / base;
            self.lines.steps[link % base].way
        });
        let mut moves: Vec<Move> = back.collect();
        moves.reverse();
        moves
    }
}

/// Scatters the bits of a number.
fn mix(number: u32) -> u32 {
    (0..3).fold(number, |bits, _| (bits ^ bits >> 15).wrapping_mul(0x9E37_79B1))
}
