//! F(n), the plans, the armies and their weights.

#[path = "../../properties.rs"]
mod properties;

use std::collections::HashMap;

use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;
use serde_json::Value;
use swap_army::{Batch, Direction, Golden, Start, Timeline, Weighing, plan, reach, smallest_army};

#[test]
fn reach_matches_the_reference() {
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/reach.json")).unwrap();
    for case in data["reach"].as_array().unwrap() {
        assert_eq!(reach(&case["n"].as_str().unwrap().parse().unwrap()).to_string(), case["reach"]);
    }
}

/// It has its own board and its own reading of the rules.
#[test]
fn a_separate_replayer_accepts_every_plan() {
    for n in (0..20).chain((20..=200).step_by(properties::sized(20, 1))) {
        let mut board: HashMap<[i32; 2], BigInt> = HashMap::new();
        let batches = plan(n);
        for Batch { from, discard, to, count } in &batches {
            for next in [discard, to] {
                assert_eq!((next[0] - from[0]).abs() + (next[1] - from[1]).abs(), 1);
            }
            for (square, sign) in [(from, -1), (discard, -1), (to, 1)] {
                let start =
                    || if square[0] > 0 { 0.into() } else { BigInt::from(1 - square[0]).pow(n) };
                let stack = board.entry(*square).or_insert_with(start);
                *stack += BigInt::from(count.clone()) * sign;
                assert!(*stack >= BigInt::ZERO && *count > BigUint::ZERO, "n = {n}");
            }
        }
        let column = i32::try_from(reach(&n.into())).unwrap();
        assert_eq!(board[&[column, 0]], 1.into());
    }
}

#[test]
fn the_armies_have_their_known_sizes_and_get_there() {
    for (column, size) in (1..).zip([2, 4, 8, 20]) {
        let army = smallest_army(column);
        let mut standing: std::collections::HashSet<_> = army.soldiers.iter().copied().collect();
        assert!(standing.len() == size && standing.iter().all(|[x, _]| *x <= 0));
        for Batch { from, to, .. } in &army.jumps {
            let mut apart = [(to[0] - from[0]).abs(), (to[1] - from[1]).abs()];
            apart.sort_unstable();
            let over = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
            assert!(
                apart == [0, 2]
                    && standing.remove(from)
                    && standing.remove(&over)
                    && standing.insert(*to)
            );
        }
        assert!(standing.contains(&[column as i32, 0]));
    }
}

#[test]
fn the_target_is_lost_just_when_the_weight_says_so() {
    let lost = |game: Start, column, moves| {
        let mut timeline = Timeline::new(game.clone());
        timeline.replay(moves).unwrap();
        Weighing::new(&game, column).total(&timeline).1
    };
    assert_eq!(lost(Start::Soldiers, 5, ""), Some(0));
    assert_eq!(lost(Start::Soldiers, 4, "-1,0R.0,2D.1,0L"), None);
    // An army with an end may weigh exactly 1.
    let pair = Start::Army(vec![[0, 0], [-1, 0]]);
    assert_eq!((lost(pair.clone(), 1, "-1,0R"), lost(pair, 1, "0,0L")), (None, Some(1)));
}

proptest! {
    #![proptest_config(properties::seeded(100))]

    #[test]
    fn no_legal_move_raises_the_weight_and_every_game_survives_a_link(
        stacks in prop::option::of(0..4u32),
        column in 1..9i32,
        tries in prop::collection::vec((-3..4i32, -2..3i32, 0..4usize, 0..4usize, 1..4u32), 150),
    ) {
        let game = stacks.map_or(Start::Soldiers, Start::Stacks);
        let (mut timeline, weighing) = (Timeline::new(game.clone()), Weighing::new(&game, column));
        // Weighed square by square, in floating point, over all that the moves can touch.
        let weigh = |timeline: &Timeline| -> f64 {
            let squares = (-6..7).flat_map(|x| (-5..6).map(move |y| [x, y]));
            let each = |[x, y]: [i32; 2]| 1.618_033_988_749_895f64.powi(-(column - x).abs() - y.abs());
            squares.map(|at| f64::from(u32::try_from(timeline.board().at(at)).unwrap()) * each(at)).sum()
        };
        let is_short = |total: &Golden| *total <= Golden::power(0);
        let mut total = weighing.start().clone();
        let mut lost = is_short(&total).then_some(0);
        for (x, y, discard, way, count) in tries {
            let [discard, way] = [discard, way].map(|place| Direction::ALL[place]);
            let batch = match stacks {
                Some(_) => Batch::step([x, y], discard, way, count.into()),
                None => Batch::jump([x, y], way),
            };
            let (before, waste) = (weigh(&timeline), weighing.waste(&batch));
            if timeline.play(batch).is_ok() {
                prop_assert!(waste >= Golden::default());
                prop_assert!((before - weigh(&timeline) - 10f64.powf(waste.log10())).abs() < 1e-8);
                total = &total - &waste;
                lost = lost.or(is_short(&total).then_some(timeline.made().len()));
            }
        }
        prop_assert_eq!(weighing.total(&timeline), (total, lost));
        let mut copy = Timeline::new(game);
        copy.replay(&timeline.written(usize::MAX)).unwrap();
        prop_assert_eq!(copy.batches(), timeline.batches());
        timeline.seek(0);
        copy = Timeline::new(timeline.board().start().clone());
        prop_assert_eq!(weigh(&timeline), weigh(&copy));
    }
}

#[test]
fn the_needs_are_paid_with_just_the_weight_of_the_target() {
    let ratio = (5f64.sqrt() - 1.0) / 2.0;
    for (n, column) in [(0, 1), (0, 3), (0, 4), (1, 6), (2, 9)] {
        let paid = swap_army::needs(n, column).into_iter().enumerate().map(|(steps, need)| {
            let stack = (steps + 1).saturating_sub(column) as u64;
            assert!(need.own <= (if stack > 0 { stack.pow(n) } else { 0 }).into());
            (need.own + need.fed).to_string().parse::<f64>().unwrap() * ratio.powi(steps as i32)
        });
        assert!((paid.sum::<f64>() - 1.0).abs() < 1e-9, "{n} {column}");
    }
}
