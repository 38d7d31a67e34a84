//! Written moves of every kind.

#[path = "../../properties.rs"]
mod properties;

use num_bigint::BigUint;
use properties::{any_text, assert_explains};
use proptest::prelude::*;
use swap_army::{Campaign, Game, Golden, Weighing};
use swap_input::Code;

const WORDS: &str = "-1,0R.|0,2D.|-1,1r |0,0R.|0,0LR.|-1,0LR2.|0,1RR.|-9999,9999UD1e3.|-1,10001R.\
    |0,0|-32768,32767|,|.| |-|0|1|9|^|(|²|R|U|L|d|é|٤";

fn check_moves(game: Game, text: &str) {
    let mut campaign = Campaign::new(game.clone());
    if let Err(refusal) = campaign.replay(text) {
        assert_explains(&refusal.message, "Moves: ");
    }
    let mut copy = Campaign::new(game.clone());
    assert_eq!(copy.replay(&campaign.written()), Ok(()));
    assert_eq!(copy.batches(), campaign.batches());

    // Each single move takes just one token off the board.
    let mut touched = Vec::from_iter(copy.made().iter().flat_map(|b| [b.from, b.discard, b.to]));
    touched.sort_unstable();
    touched.dedup();
    let tokens = |at: &Campaign| touched.iter().map(|spot| at.field().at(*spot)).sum::<BigUint>();
    let moves: BigUint = copy.made().iter().map(|batch| &batch.count).sum();
    copy.seek(0);
    assert_eq!(tokens(&copy), tokens(&campaign) + moves);

    let weighing = Weighing::new(&game, 4);
    let (total, _) = weighing.total(&campaign);
    assert!(Golden::default() < total && total <= *weighing.start());
}

proptest! {
    #![proptest_config(properties::seeded(2_000))]

    #[test]
    fn any_text_plays_a_legal_game(stacks in prop::option::of(0..12u32), text in any_text(WORDS, 500)) {
        check_moves(stacks.map_or(Game::Soldiers, Game::Stacks), &text);
    }
}

#[test]
fn a_list_takes_a_hundred_thousand_moves_and_no_more() {
    let spots = (-9_999..-9_899).flat_map(|x| (9_000..10_000).map(move |y| (x, y)));
    let most: String = spots.map(|(x, y)| format!("{x},{y}RL.")).collect();
    let mut campaign = Campaign::new(Game::Stacks(1));
    assert_eq!(campaign.replay(&format!("{most}0,0LR")).unwrap_err().code, Code::TooLarge);
    assert_eq!((campaign.replay(&most), campaign.made().len()), (Ok(()), 100_000));
    assert_eq!(Weighing::new(&Game::Stacks(1), 6).total(&campaign).1, None);
}
