//! A beam search. It goes forward from the start a move at a time, and after each move it keeps only
//! so many of the lightest positions. That number is its width.
//!
//! It may miss the shortest solution, but it still gives a lower bound. Any solution that it misses
//! goes through a position that it dropped. If that was dropped after k moves, and its weight shows
//! that it needs m more, then the solution has at least k + m. So no solution is shorter than the
//! least of those sums, or than the one that was found. This is what raises the 7×7's bound from the
//! 114 of the weights alone to 115.
//!
//! Two kinds of position can be dropped with no effect on the bound: one that is lost, and one that
//! is already being followed, having been reached at least as soon.

use rayon::prelude::*;

use super::{
    problem::Bounds,
    records::{HASH_BITS, Records},
};
use crate::{Move, Rules, search::Progress};

/// A core takes so many of a layer's positions at a time.
const BATCH: usize = 4096;
/// A search gives up after about this many times the moves that are promised.
const PATIENCE: u64 = 2;

/// A position's weight in the high bits, and its hash in the low ones. Sorting by it puts the
/// lightest first, and brings copies of one position together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey(i64);

impl SortKey {
    fn weight(self) -> i64 {
        self.0 >> HASH_BITS
    }

    fn after(self, weight_change: i64, hash_change: i64) -> Self {
        Self((self.0 ^ hash_change) + (weight_change << HASH_BITS))
    }
}

/// A position that is one move on from a layer. Most are dropped, so it has no record yet.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    key: SortKey,
    /// The index in the layer of the position that it comes from.
    parent: u32,
    /// The square that the move fills, and the move's index among those that fill it.
    gap: u16,
    choice: u16,
}

/// The candidates from some of a layer's positions.
#[derive(Default)]
struct Batch {
    candidates: Vec<Candidate>,
    /// Whether any was too heavy to be solved in time.
    has_left_out: bool,
}

/// The positions that are kept after some number of moves, in order of their keys.
#[derive(Default)]
struct Layer {
    keys: Vec<SortKey>,
    /// One after another.
    records: Vec<u16>,
}

/// How a position was reached: its parent's index times the number of board moves, plus the index
/// of the move. These are kept for every layer, so each is a single number.
type Link = u32;

struct Beam<'a> {
    records: &'a Records<'a>,
    rules: Rules,
    width: usize,
    /// Only solutions with fewer moves than this are looked for.
    too_long: u64,
    /// The fewest moves of any solution that is known, or that may have been dropped.
    least: Option<u64>,
    /// For each move so far, a link for each position that was kept.
    links: Vec<Vec<Link>>,
}

/// Looks for a solution that is shorter than `to_beat`. The bound is for these `rules` alone.
pub(super) fn search(
    records: &Records,
    rules: Rules,
    width: usize,
    to_beat: Option<u64>,
    progress: Progress,
) -> Bounds {
    let Some(weight) = records.weights.weigh(&records.start) else { return Bounds::UNSOLVABLE };
    if records.start.starts_with(&records.goal_codes) {
        return Bounds { least: Some(0), found: Some(Vec::new()) };
    }
    let width = width.min(Link::MAX as usize / records.board_moves.len().max(1));
    let too_long = to_beat.unwrap_or(u64::MAX).min(PATIENCE * records.promised + 50);
    let mut beam = Beam { records, rules, width, too_long, least: to_beat, links: Vec::new() };
    // Hashes are only compared with each other, so the start's may as well be 0.
    let key = SortKey(weight << HASH_BITS);
    let mut layer = Layer { keys: vec![key], records: records.start.clone() };
    let mut previous = Layer::default();
    for depth in 1.. {
        let next = beam.next_layer(&layer, &previous, depth);
        let Some(last) = next.records.rchunks(records.start.len()).next() else { break };
        if last.starts_with(&records.goal_codes) {
            beam.allow_for(depth);
            return Bounds { least: beam.least, found: Some(beam.moves_to_last()) };
        }
        previous = layer;
        layer = next;
        progress(depth as f64 / too_long as f64);
    }
    Bounds { least: beam.least, found: None }
}

impl Beam<'_> {
    /// Lowers the bound, as there may be a solution with so many moves.
    fn allow_for(&mut self, moves: u64) {
        self.least = Some(self.least.map_or(moves, |least| least.min(moves)));
    }

    /// Every position that move number `depth` leads to, and that may yet be solved in time.
    fn candidates(&mut self, layer: &Layer, depth: u64) -> Vec<Candidate> {
        let moves_left = self.too_long as i64 - 1 - depth as i64;
        let heaviest = moves_left * self.records.weights.most_per_move;
        let firsts = (0..layer.keys.len()).into_par_iter().step_by(BATCH);
        let batches: Vec<Batch> = firsts.map(|first| self.batch(layer, first, heaviest)).collect();
        if batches.iter().any(|batch| batch.has_left_out) {
            self.allow_for(self.too_long);
        }
        batches.into_iter().flat_map(|batch| batch.candidates).collect()
    }

    fn batch(&self, layer: &Layer, first: usize, heaviest: i64) -> Batch {
        let records = self.records;
        let mut batch = Batch::default();
        let size = records.start.len();
        let positions = layer.records[first * size..].chunks(size).zip(&layer.keys[first..]);
        for ((record, key), parent) in positions.zip(first as u32..).take(BATCH) {
            for &gap in &record[records.first_gap..] {
                for (made, choice) in records.moves_into[usize::from(gap)].iter().zip(0..) {
                    let Some(change) = records.weight_change(made, record, self.rules) else {
                        continue;
                    };
                    if (key.weight() + change).max(0) > heaviest {
                        batch.has_left_out = true;
                    } else {
                        let key = key.after(change, made.hash_change);
                        batch.candidates.push(Candidate { key, parent, gap, choice });
                    }
                }
            }
        }
        batch
    }

    /// The lightest candidates that are new. If the goal is among them, the layer ends with it.
    fn next_layer(&mut self, layer: &Layer, previous: &Layer, depth: u64) -> Layer {
        let records = self.records;
        let size = records.start.len();
        let mut candidates = self.candidates(layer, depth);
        candidates.par_sort_unstable();
        let mut next = Layer::default();
        let mut links = Vec::new();
        let mut record = vec![0; size];
        for Candidate { key, parent, gap, choice } in candidates {
            if next.keys.len() == self.width {
                // The rest are dropped, and none of them is lighter than this one.
                self.allow_for(depth + records.weights.moves_needed(key.weight()));
                break;
            }
            let made = &records.moves_into[usize::from(gap)][usize::from(choice)];
            record.copy_from_slice(&layer.records[parent as usize * size..][..size]);
            records.make(made, &mut record);

            // Equal keys are not enough to drop a position, as hashes can collide. A repeat that
            // goes unnoticed only wastes room.
            let codes = &record[..records.goal_codes.len()];
            let is_at = |layer: &Layer, index: usize| {
                layer.keys.get(index) == Some(&key)
                    && layer.records[index * size..].starts_with(codes)
            };
            let is_in = |layer: &Layer| is_at(layer, layer.keys.partition_point(|one| *one < key));
            if is_at(&next, next.keys.len().saturating_sub(1)) || is_in(layer) || is_in(previous) {
                continue;
            }
            links.push(parent * records.board_moves.len() as Link + made.index as Link);
            next.keys.push(key);
            next.records.extend_from_slice(&record);
            if codes == records.goal_codes {
                break;
            }
        }
        self.links.push(links);
        next
    }

    /// The moves that lead from the start to the last position that was kept.
    fn moves_to_last(&self) -> Vec<Move> {
        let board_moves = self.records.board_moves;
        let mut position = self.links.last().map_or(0, |links| links.len() - 1);
        let mut moves = Vec::new();
        for links in self.links.iter().rev() {
            let link = links[position] as usize;
            moves.push(board_moves[link % board_moves.len()].way);
            position = link / board_moves.len();
        }
        moves.reverse();
        moves
    }
}
