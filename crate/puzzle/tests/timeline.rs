//! Playing, seeking and writing down a game.

#[path = "../../properties.rs"]
mod properties;
mod support;

use proptest::prelude::*;
use support::{after, origins};
use swap_input::Code;
use swap_puzzle::{Obstacle, Outcome, Puzzle, Rules, Timeline, notation, read_position};

fn played(puzzle: Puzzle, moves: &[u32]) -> Timeline {
    let mut game = Timeline::new(puzzle);
    for from in moves {
        game.play(*from).unwrap();
    }
    game
}

#[test]
fn writes_the_moves_three_ways() {
    let mut game = Timeline::standard(Puzzle::line(3, 3, Rules::Free).unwrap());
    game.seek(15);
    assert_eq!(notation::letters(game.kinds()), "SJSJJSJJJSJJSJS");
    assert_eq!(notation::runs(game.kinds()), "S1S2S3S2S1S");
    assert_eq!(game.written(15), "3.5.6.4.2.1.3.5.7.6.4.2.3.5.4");
    assert_eq!((game.hops(), game.slides()), (9, 6));
}

#[test]
fn tells_the_outcomes_apart() {
    let puzzle = |count, rules| Puzzle::line(count, count, rules).unwrap();
    assert_eq!(played(puzzle(1, Rules::Free), &[2, 0, 1]).outcome(), Outcome::SolvedInFewest);
    assert_eq!(played(puzzle(1, Rules::Free), &[0, 1, 0, 2, 1]).outcome(), Outcome::SolvedInMore);
    assert_eq!(played(puzzle(2, Rules::Forward), &[1, 0]).outcome(), Outcome::Stuck);
    assert_eq!(played(puzzle(2, Rules::Free), &[1, 0]).outcome(), Outcome::Playing);

    let mut game = Timeline::starting_at(read_position("BR.").unwrap(), Rules::Free);
    game.play(1).unwrap();
    assert_eq!((game.outcome(), game.minimum()), (Outcome::Solved, None));
}

#[test]
fn an_illegal_move_says_why_and_keeps_the_undone_moves() {
    let mut game = played(Puzzle::line(3, 3, Rules::Strict).unwrap(), &[2, 4]);
    game.seek(1);
    for (from, obstacle) in [
        (2, Obstacle::NoCounter),
        (u32::MAX, Obstacle::NoCounter),
        (6, Obstacle::TooFar),
        (3, Obstacle::Backwards),
        (0, Obstacle::OwnColour),
    ] {
        assert_eq!(game.play(from), Err(obstacle));
    }
    assert_eq!((game.cursor(), game.length()), (1, 2));
}

#[test]
fn a_written_game_plays_up_to_its_first_fault() {
    let replay = |written: &str| {
        let mut game = Timeline::new(Puzzle::line(2, 2, Rules::Forward).unwrap());
        let fault = game.replay(written).map_err(|refusal| refusal.code);
        (game.cursor(), fault)
    };
    assert_eq!(replay("2.4, 5 3."), (4, Ok(None)));
    assert_eq!(replay("2.3.4"), (1, Ok(Some(2))));
    assert_eq!(replay("2.4.6"), (2, Err(Code::InvalidInput)));
    assert_eq!(replay("4.~6.3"), (8, Ok(None)));
    assert_eq!(replay("2.~8"), (1, Err(Code::InvalidInput)));
    assert_eq!(replay("2.1.~1"), (2, Err(Code::InvalidInput)));
    assert_eq!(replay("2.x.5"), (1, Err(Code::InvalidInput)));
    assert_eq!(replay(&"2.".repeat(100_000)), (1, Ok(Some(1))));
    assert_eq!(replay(&"2.".repeat(100_001)), (0, Err(Code::TooLarge)));
}

proptest! {
    #![proptest_config(properties::seeded(256))]

    /// The model is the plain list of every position, as text.
    #[test]
    fn any_mix_of_playing_and_seeking_matches_a_list_of_positions(
        red in prop_oneof![1..6u32, 101..103u32],
        blue in 1..6u32,
        from_solution: bool,
        actions in prop::collection::vec((0..3, 0..40usize), 0..60),
    ) {
        let puzzle = Puzzle::line(red, blue, Rules::Free).unwrap();
        let gap = |position: &str| position.find('.').unwrap();
        let mut game = if from_solution { Timeline::standard(puzzle) } else { Timeline::new(puzzle) };
        let mut positions = vec![puzzle.start().to_string()];
        for from in origins(game.moves()) {
            positions.push(after(positions.last().unwrap(), from));
        }
        let mut cursor = 0;
        for (action, choice) in actions {
            if action == 0 {
                let legal = game.board().legal_moves(Rules::Free);
                let from = legal[choice % legal.len()].from;
                game.play(from).unwrap();
                positions.truncate(cursor + 1);
                positions.push(after(&positions[cursor], from));
                cursor += 1;
            } else if action == 1 {
                if choice > 0 && game.replay(&format!("~{choice}")).is_ok() {
                    positions.truncate(cursor + 1);
                    for from in origins(game.moves().skip(cursor)) {
                        prop_assert!(support::legal(&positions[cursor], Rules::Strict).contains(&from));
                        positions.push(after(&positions[cursor], from));
                        cursor += 1;
                    }
                }
            } else {
                game.seek(choice as u64);
                cursor = choice.min(positions.len() - 1);
            }
            let steps = positions[..=cursor].windows(2);
            let slides = steps.filter(|pair| gap(&pair[0]).abs_diff(gap(&pair[1])) == 1).count();
            prop_assert_eq!(&game.board().to_string(), &positions[cursor]);
            prop_assert_eq!((game.cursor(), game.slides()), (cursor as u64, slides as u64));
            prop_assert_eq!(game.length() as usize + 1, positions.len());
        }
        for (moves, position) in positions.iter().enumerate() {
            prop_assert_eq!(&game.board_after(moves as u64).to_string(), position);
        }
        let mut copy = Timeline::new(puzzle);
        prop_assert_eq!(copy.replay(&game.written(game.cursor())), Ok(None));
        prop_assert!(copy.moves().eq(game.moves().take(cursor)));
    }
}

#[test]
fn a_pixel_that_covers_several_squares_mixes_two_neighbours() {
    let solution = Timeline::standard(Puzzle::line(50, 50, Rules::Free).unwrap());
    let (middle, inks) = (solution.length() / 2, [[200, 0, 0, 255], [0, 0, 200, 255], [0; 4]]);
    let colours = |width| {
        let scope = swap_puzzle::Scope {
            left: 20.0,
            span: 16.0,
            first: middle,
            last: middle,
            width,
            height: 1,
        };
        solution.paint(scope, &inks)
    };
    // Halfway through, the colours alternate. Light adds as squares, and 141 is 200/√2.
    assert_eq!(colours(4), [[141, 0, 141, 255]; 4].concat());
    assert!(colours(32).chunks(4).all(|pixel| pixel == inks[0] || pixel == inks[1]));
}
