//! Hints on lines too long to search whole, and reviews of games.

mod support;

use support::*;
use swap_puzzle::{
    Outcome, Puzzle, Rules, Timeline,
    coach::{Analysis, Coach, Waste},
    notation, read_position,
};

fn analyse(position: &str, rules: Rules) -> Analysis {
    Coach::default().analyse(
        Puzzle::of(&read_position(position).unwrap(), rules),
        &read_position(position).unwrap(),
        &|_| {},
    )
}

fn game(red: u32, blue: u32, rules: Rules, written: &str) -> Timeline {
    let mut game = Timeline::new(Puzzle::line(red, blue, rules).unwrap());
    assert_eq!(game.replay(written), Ok(None));
    game
}

fn assert_route_wins(position: &str, rules: Rules, analysis: Analysis) {
    let mut game = Timeline::starting_at(read_position(position).unwrap(), rules);
    assert_eq!(
        game.replay(&notation::write(analysis.route.clone().unwrap())),
        Ok(None),
        "{position}"
    );
    assert!(matches!(game.outcome(), Outcome::Solved | Outcome::SolvedInFewest), "{position}");
    assert_eq!(Some(game.cursor()), analysis.distance);
    assert_eq!(game.moves().next(), analysis.hint());
    assert!(analysis.hint().is_none_or(|hint| analysis.best.contains(&hint)));
}

#[test]
fn one_way_rules_are_exact_past_the_limit_of_search() {
    for (red, blue) in [(1, 30), (26, 1), (2, 24), (22, 3)] {
        for rules in [Rules::Forward, Rules::Strict] {
            let truth = distances(red, blue, rules);
            let mut positions: Vec<_> = truth.keys().collect();
            positions.sort();
            for position in positions.iter().step_by(1 + positions.len() / 60) {
                // Its neighbours include positions that are lost.
                for from in legal(position, Rules::Free) {
                    let position = after(position, from);
                    let found = analyse(&position, rules);
                    let expected = (truth.get(&position).copied(), best(&position, rules, &truth));
                    assert_eq!(
                        (found.distance, origins(found.best.clone())),
                        expected,
                        "{position}"
                    );
                    assert!(found.exact);
                    if found.distance.is_some() {
                        assert_route_wins(&position, rules, found);
                    }
                }
            }
        }
    }
}

#[test]
fn shortest_solutions_stay_on_the_standard_one_and_its_twin() {
    for (red, blue) in [(1, 40), (40, 1), (2, 30), (13, 13), (20, 7), (6, 21)] {
        let puzzle = Puzzle::line(red, blue, Rules::Free).unwrap();
        let (mut level, mut coach) = (vec![puzzle.start().to_string()], Coach::default());
        for left in (0..=u64::from(red * blue + red + blue)).rev() {
            for position in std::mem::take(&mut level) {
                let board = read_position(&position).unwrap();
                assert!(puzzle.standard_solution().locate(&board).is_some(), "{position}");
                let found = coach.analyse(Puzzle::of(&board, Rules::Free), &board, &|_| {});
                assert_eq!((found.distance, found.exact), (Some(left), true));
                level.extend(found.best.iter().map(|one| after(&position, one.from)));
            }
            level.sort();
            level.dedup();
            assert_eq!(level.len() as u64, left.min(2));
        }
    }
}

#[test]
fn free_hints_on_a_long_line_always_get_nearer_and_never_overclaim() {
    let truth = distances(3, 23, Rules::Free);
    let mut positions: Vec<_> = truth.keys().collect();
    positions.sort();
    for position in positions.iter().step_by(4_001) {
        let found = analyse(position, Rules::Free);
        let distance = found.distance.unwrap();
        assert!(distance >= truth[*position] && (!found.exact || distance == truth[*position]));
        for from in &origins(found.best.clone()) {
            assert!(analyse(&after(position, *from), Rules::Free).distance.unwrap() < distance);
        }
        assert_route_wins(position, Rules::Free, found);
    }
}

#[test]
fn any_shuffle_of_a_long_line_gets_a_route() {
    let mut random = seeded(7);
    for size in [31, 40, 61, 101, 300] {
        let mut squares: Vec<_> = (0..size).map(|_| b"RB"[random(2)]).collect();
        squares[random(size)] = b'.';
        let position = String::from_utf8(squares).unwrap();
        let found = analyse(&position, Rules::Free);
        assert!(!found.exact);
        assert_route_wins(&position, Rules::Free, found);
    }
}

#[test]
fn random_games_are_judged_as_a_search_judges_them() {
    let (mut random, mut coach, mut losses) = (seeded(321), Coach::default(), 0);
    for (red, blue, rules) in
        [(3, 3, Rules::Free), (4, 2, Rules::Forward), (3, 5, Rules::Strict), (3, 24, Rules::Strict)]
    {
        let truth = distances(red, blue, rules);
        for _ in 0..100 {
            let mut game = game(red, blue, rules, "");
            let mut positions = vec![game.board().to_string()];
            for _ in 0..random(30) {
                let position = game.board().to_string();
                let good = best(&position, rules, &truth);
                let moves =
                    if random(5) > 0 && !good.is_empty() { good } else { legal(&position, rules) };
                if !moves.is_empty() {
                    game.play(moves[random(moves.len())]).unwrap();
                    positions.push(game.board().to_string());
                }
            }
            let review = coach.review(&game, &|_| {});
            let lost = positions.iter().position(|position| !truth.contains_key(position));
            assert_eq!(review.fatal.as_ref().map(|fatal| fatal.number as usize), lost);
            if let Some(fatal) = review.fatal {
                let blockage = fatal.blockage.unwrap();
                let (blocked, first) =
                    (blockage.blocked.to_string(), blockage.block.first as usize);
                assert!(["RR", "BB"].contains(&&blocked[first..first + 2]) && fatal.certain);
                let reached = positions.get((fatal.number + blockage.delay) as usize);
                assert_eq!(blockage.happened, reached == Some(&blocked));
                losses += 1;
                continue;
            }
            let costs = positions.windows(2).map(|pair| truth[&pair[1]] + 1 - truth[&pair[0]]);
            let wasted = costs.zip(1..).filter(|(cost, _)| *cost > 0);
            let wasted = wasted.map(|(cost, number)| Waste { number, cost: Some(cost) });
            assert_eq!((review.wasted, review.complete), (wasted.collect(), true));
        }
    }
    assert!(losses > 50, "{losses}");
}

#[test]
fn a_game_can_be_lost_before_it_starts() {
    let game = Timeline::starting_at(read_position("R.RRB").unwrap(), Rules::Forward);
    assert_eq!(Coach::default().review(&game, &|_| {}).fatal.unwrap().number, 0);
}

#[test]
fn a_slip_deep_in_the_largest_game_is_found_and_mended() {
    // A run has just begun with a blue's slide. Another blue slides, where a red should hop.
    let (million, done) = (1_000_000, 100_000 * 100_001 / 2);
    let gap = game(million, million, Rules::Free, &format!("~{done}")).board().gaps()[0];
    let written = format!("~{done}.{}", gap + 2);
    let lost = Coach::default().review(&game(million, million, Rules::Strict, &written), &|_| {});
    assert_eq!(lost.fatal.unwrap().number, done + 1);

    let mut game = game(million, million, Rules::Free, &written);
    let review = Coach::default().review(&game, &|_| {});
    assert_eq!(review.wasted, [Waste { number: done + 1, cost: None }]);
    assert!(!review.complete && !review.now.exact);
    assert_eq!(game.replay(&notation::write(review.now.route.unwrap())), Ok(None));
    assert_eq!(game.outcome(), Outcome::SolvedInMore);
    assert!(game.cursor() <= game.minimum().unwrap() + 2);
}
