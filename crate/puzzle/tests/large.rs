//! The coach where it goes by the bound: against a full search, and past the reach of one.

mod support;

use support::{text::Text, *};
use swap_puzzle::{
    Outcome, Puzzle, Rules, Timeline,
    coach::{Analysis, Coach, Patience},
    notation,
};

fn grid(shape: &str, rules: Rules) -> Puzzle {
    Puzzle::grid(shape.parse().unwrap(), rules)
}

fn scrambled(puzzle: Puzzle, moves: usize, below: &mut impl FnMut(usize) -> usize) -> Timeline {
    let mut game = Timeline::new(puzzle);
    for _ in 0..moves {
        let legal = game.board().legal_moves(puzzle.rules());
        let Some(made) = legal.get(below(legal.len().max(1))) else { break };
        game.replay(&notation::write([notation::Word::Choice(*made)])).unwrap();
    }
    game
}

fn assert_route_wins(game: &Timeline, analysis: &Analysis) {
    let mut finished = game.clone();
    assert_eq!(finished.replay(&notation::write(analysis.route.clone().unwrap())), Ok(None));
    assert_eq!(*finished.board(), game.puzzle().goal());
    assert_eq!(Some(finished.cursor() - game.cursor()), analysis.distance);
}

#[test]
fn the_cheapest_route_agrees_with_a_full_search() {
    let mut below = seeded(34);
    let drawn = |board, hop, rules| Puzzle::drawn(board, None, hop, rules).unwrap();
    for puzzle in [
        grid("3x7", Rules::Free),
        grid("3x7", Rules::Forward),
        grid("3x7", Rules::Strict),
        drawn("RRRR/RRR./.BBB/BBBB", 1, Rules::Free),
        drawn("RRRRRRRR..BBBBBBB", 2, Rules::Free),
        drawn("RRRxx/RRRRx/RR.BB/xBBBB/xxBBB", 2, Rules::Free),
    ] {
        let mut searcher = Coach::default();
        for _ in 0..sized(2, 60) {
            let game = scrambled(puzzle, below(60), &mut below);
            let truth = searcher.search(puzzle, game.board(), &|_| {}).unwrap();
            let found = Coach::default().analyse(puzzle, game.board(), &|_| {});
            assert_eq!(
                (found.distance, &found.best, found.exact),
                (truth.distance, &truth.best, true)
            );
            if found.distance.is_some() {
                assert_route_wins(&game, &found);
            }
        }
        let game = scrambled(puzzle, 8, &mut below);
        let review = Coach::default().review(&game, &|_| {});
        let mut distance =
            |made| searcher.search(puzzle, &game.board_after(made), &|_| {})?.distance;
        let lost = (0..=game.cursor()).find(|made| distance(*made).is_none());
        assert_eq!(review.fatal.map(|fatal| fatal.number), lost);
        if lost.is_none() {
            let wasted: u64 = review.wasted.iter().map(|waste| waste.cost.unwrap()).sum();
            assert_eq!(
                distance(0).unwrap() + wasted,
                game.cursor() + distance(game.cursor()).unwrap()
            );
        }
    }
}

#[test]
fn hints_past_the_reach_of_search_lead_to_the_goal() {
    let mut below = seeded(5);
    for shape in sized(&["7x7"][..], &["7x7", "3x13", "9x9", "5x5x5"]) {
        let puzzle = grid(shape, Rules::Free);
        let mut game = scrambled(puzzle, 3000, &mut below);
        let mut coach = Coach::default();
        let mut left = u64::MAX;
        while game.outcome() == Outcome::Playing {
            let found = coach.advise(puzzle, game.board(), Patience::Brief, &|_| {});
            assert!(found.distance.unwrap() < left, "{shape}");
            left = found.distance.unwrap();
            game.play(found.hint().unwrap().from).unwrap();
        }
        assert_eq!(left, 1);
    }
}

#[test]
fn a_new_coach_keeps_to_a_plan_that_it_is_given() {
    let puzzle = grid("41x41", Rules::Free);
    let game = scrambled(puzzle, 3, &mut seeded(1));
    let mut plan = game.clone();
    for made in game.moves().collect::<Vec<_>>().iter().rev() {
        plan.play(made.to).unwrap();
    }
    plan.replay(&format!("~{}", puzzle.known_solution().unwrap().length())).unwrap();
    let mut coach = Coach::default();
    coach.remember(&plan, false);
    let found = coach.advise(puzzle, game.board(), Patience::Brief, &|_| {});
    assert!(found.distance.unwrap() <= plan.cursor() - game.cursor() && !found.exact);
}

fn shuffle(letters: &mut [u8], below: &mut impl FnMut(usize) -> usize) {
    for square in 1..letters.len() {
        letters.swap(square, below(square + 1));
    }
}

fn assert_hints_solve(text: &Text, puzzle: Puzzle, position: &str) {
    let board = puzzle.read_position(position).unwrap();
    let found = Coach::default().advise(puzzle, &board, Patience::Brief, &|_| {});
    let route = found.route.unwrap_or_else(|| panic!("no way from {position}"));
    let moves = route.into_iter().map(|word| word.single().unwrap());
    text.assert_solved_by(moves.map(|made| (made.from, made.to)));
}

#[test]
fn any_shuffle_of_a_large_grid_has_a_way() {
    let mut below = seeded(9);
    let usual: &[&[usize]] = &[&[27, 27], &[3; 6]];
    let wider: &[&[usize]] = &[&[3, 101], &[15, 15], &[7; 3], &[3; 4], &[3; 5], &[3; 6], &[5; 4]];
    for sides in sized(usual, &wider.repeat(3)) {
        let mut text = Text::grid(sides, Rules::Free);
        shuffle(&mut text.start, &mut below);
        let shape: Vec<_> = sides.iter().map(usize::to_string).collect();
        let puzzle = grid(&shape.join("x"), Rules::Free);
        assert_hints_solve(&text, puzzle, std::str::from_utf8(&text.start).unwrap());
    }
}

#[test]
fn any_shuffle_of_a_large_board_with_several_gaps_has_a_way() {
    let mut below = seeded(10);
    for _ in 0..sized(3, 40) {
        let rows = 1 + below(20);
        let columns = 700 / rows;
        let gaps = 2 + below(30);
        let letter = |square| if square < gaps { b'.' } else { b"RB"[square % 2] };
        let mut start: Vec<u8> = (0..rows * columns).map(letter).collect();
        let mut goal = start.clone();
        shuffle(&mut start, &mut below);
        shuffle(&mut goal, &mut below);
        let hop = 1 + below(3);
        let text = Text { sides: vec![rows, columns], start, goal, hop, rules: Rules::Free };
        assert_hints_solve(&text, text.puzzle(), &text.rows(&text.start));
    }
}

#[test]
fn a_long_row_that_best_can_solve_gets_a_hint() {
    let board = ["R".repeat(26), "..".into(), "B".repeat(26)].concat();
    let game = Timeline::new(Puzzle::drawn(&board, None, 1, Rules::Strict).unwrap());
    let found = Coach::default().hint(&game, Patience::Thorough, &|_| {}).now;
    assert_route_wins(&game, &found);
    assert_eq!(found.distance, Some(26 * 30));
}

#[test]
fn a_drawn_line_gets_a_line_s_hints() {
    let board = ["R".repeat(60), ".".into(), "B".repeat(60)].concat();
    let puzzle = Puzzle::drawn(&board, None, 1, Rules::Free).unwrap();
    let game = scrambled(puzzle, 1, &mut seeded(2));
    assert_route_wins(&game, &Coach::default().review(&game, &|_| {}).now);
}

#[test]
fn a_long_line_within_the_limit_of_search_is_proved() {
    let puzzle = Puzzle::line(6, 20, Rules::Free).unwrap();
    let board = puzzle.read_position("BBRBBRBB.BBRRBBBBRBBBBRBBBB").unwrap();
    let found = Coach::default().analyse(puzzle, &board, &|_| {});
    assert_eq!((found.distance, origins(found.best), found.exact), (Some(95), vec![6, 7], true));
}
