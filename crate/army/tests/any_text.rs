//! Written moves of every kind.

#[path = "../../properties.rs"]
mod properties;

use num_bigint::BigUint;
use properties::{any_text, assert_explains};
use proptest::prelude::*;
use swap_army::{Golden, Start, Timeline, Weighing};
use swap_input::Code;

const WORDS: &str = "-1,0R.|0,2D.|-1,1r |0,0R.|0,0LR.|-1,0LR2.|0,1RR.|-9999,9999UD1e3.|-1,10001R.\
    |0,0|-32768,32767|,|.| |-|0|1|9|^|(|²|R|U|L|d|é|٤";

fn check_moves(game: Start, text: &str) {
    let mut timeline = Timeline::new(game.clone());
    if let Err(refusal) = timeline.replay(text) {
        assert_explains(&refusal.to_string(), "Moves: ");
    }
    let mut copy = Timeline::new(game.clone());
    assert_eq!(copy.replay(&timeline.written(usize::MAX)), Ok(()));
    assert_eq!(copy.batches(), timeline.batches());

    // Each single move takes just one token off the board.
    let mut touched = Vec::from_iter(copy.made().iter().flat_map(|b| [b.from, b.discard, b.to]));
    touched.sort_unstable();
    touched.dedup();
    let tokens = |at: &Timeline| touched.iter().map(|spot| at.board().at(*spot)).sum::<BigUint>();
    let moves: BigUint = copy.made().iter().map(|batch| &batch.count).sum();
    copy.seek(0);
    assert_eq!(tokens(&copy), tokens(&timeline) + moves);

    let weighing = Weighing::new(&game, 4);
    let (total, _) = weighing.total(&timeline);
    assert!(Golden::default() < total && total <= *weighing.start());
}

proptest! {
    #![proptest_config(properties::seeded(2_000))]

    #[test]
    fn any_text_plays_a_legal_game(stacks in prop::option::of(0..12u32), text in any_text(WORDS, 500)) {
        check_moves(stacks.map_or(Start::Soldiers, Start::Stacks), &text);
    }
}

#[test]
fn a_list_takes_a_hundred_thousand_moves_and_no_more() {
    let spots = (-9_999..-9_899).flat_map(|x| (9_000..10_000).map(move |y| (x, y)));
    let most: String = spots.map(|(x, y)| format!("{x},{y}RL.")).collect();
    let mut timeline = Timeline::new(Start::Stacks(1));
    assert_eq!(timeline.replay(&format!("{most}0,0LR")).unwrap_err().code, Code::TooLarge);
    assert_eq!((timeline.replay(&most), timeline.made().len()), (Ok(()), 100_000));
    assert_eq!(Weighing::new(&Start::Stacks(1), 6).total(&timeline).1, None);
}
