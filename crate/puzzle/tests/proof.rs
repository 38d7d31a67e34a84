//! Each step of the proofs, checked on the text of random games.

mod support;

use support::*;
use swap_puzzle::{
    MoveKind, Puzzle, Rules, Timeline,
    proof::{Totals, entries},
};

#[test]
fn the_standard_solution_meets_every_total() {
    for (red, blue) in (1..=7).flat_map(|red| (1..=7).map(move |blue| (red, blue))) {
        let puzzle = Puzzle::line(red, blue, Rules::Free).unwrap();
        let (totals, entries) = (Totals::of(puzzle), entries(&Timeline::standard(puzzle)));
        let last = entries.last().unwrap();
        assert_eq!(totals.journeys, [blue + 1, red + 1]);
        assert_eq!(totals.travel, u64::from(red * (blue + 1) + blue * (red + 1)));
        assert_eq!(
            (last.travelled, last.crossings, last.forced),
            (totals.travel, 0, totals.forced)
        );
        assert_eq!(totals.runs.iter().sum::<u64>(), u64::from(red * blue));
        assert_eq!(totals.travel - totals.pairs, entries.len() as u64 - 1);
        assert!(last.strict);
    }
}

#[test]
fn the_arguments_hold_in_any_game() {
    let mut random = seeded(1883);
    for _ in 0..200 {
        let (red, blue) = (1 + random(4) as u32, 1 + random(4) as u32);
        let mut game = Timeline::new(Puzzle::line(red, blue, Rules::Free).unwrap());
        for _ in 0..120 {
            let moves = legal(&game.board().to_string(), Rules::Free);
            game.play(moves[random(moves.len())]).unwrap();
        }
        let mut slides = 0;
        for pair in entries(&game).windows(2) {
            let (before, now, position) = (&pair[0], &pair[1], pair[1].board.to_string());
            let blues_after = |(square, _)| position[square..].matches('B').count() as u32;
            assert_eq!(now.crossings, position.match_indices('R').map(blues_after).sum::<u32>());
            assert_eq!(now.exchanged.is_some(), before.crossings != now.crossings);
            let [first, last] = now.alternating.map(|square| square as usize);
            let block = &position[first..=last];
            assert!(block.contains('.') && !block.contains("RR") && !block.contains("BB"));
            let repeats = |left: usize| position.as_bytes()[left] == position.as_bytes()[left + 1];
            assert!(first == 0 || repeats(first - 1));
            assert!(last + 1 == position.len() || repeats(last));
            assert!(now.locked.iter().all(|left| *left as usize + 1 < position.len()));

            // By their places, with the gap left out.
            let [held, holds] = [before, now].map(|entry| {
                let place = |square: &u32| square - u32::from(*square > entry.board.gaps()[0]);
                entry.locked.iter().map(place).collect::<Vec<_>>()
            });
            if now.last.unwrap().1.kind() == MoveKind::Slide {
                slides += 1;
                assert!(now.exchanged.is_none() && holds.iter().all(|place| !held.contains(place)));
            } else {
                assert_eq!(held, holds);
                assert!(held.contains(&before.board.gaps()[0].min(now.board.gaps()[0])));
            }
            assert!(before.forced <= now.forced && now.forced <= slides);
        }
    }
}

/// The recipe as the Pattern argument words it.
#[test]
fn the_recipe_in_words_is_the_standard_solution() {
    for (red, blue) in (1..=12).flat_map(|red| (1..=12).map(move |blue| (red, blue))) {
        let solution = Timeline::standard(Puzzle::line(red, blue, Rules::Strict).unwrap());
        let (mut position, mut hopped) = (solution.board().to_string(), b'R');
        for expected in origins(solution.moves()) {
            let gap = position.find('.').unwrap() as u32;
            let colour = |from: u32| position.as_bytes()[from as usize];
            let rank = |from: &u32| (from.abs_diff(gap), colour(*from) == hopped);
            let from = legal(&position, Rules::Strict).into_iter().max_by_key(rank).unwrap();
            assert_eq!(from, expected, "{position}");
            hopped = if from.abs_diff(gap) == 2 { colour(from) } else { hopped };
            position = after(&position, from);
        }
    }
}
