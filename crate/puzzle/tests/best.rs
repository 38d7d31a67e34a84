//! The bounds hold whatever the effort, and every solution replays by the rules on text.

mod support;

use serde_json::Value;
use support::{text::Text, *};
use swap_puzzle::{
    Puzzle, Rules,
    best::{Bounds, Effort, Problem, bounds},
    coach::{Coach, Method},
};

fn grid(sides: &[usize], rules: Rules) -> Puzzle {
    let shape: Vec<_> = sides.iter().map(usize::to_string).collect();
    Puzzle::grid(shape.join("x").parse().unwrap(), rules)
}

#[test]
fn on_any_small_board_the_true_minimum_is_between_the_bounds() {
    let (mut below, mut open, mut closed) = (seeded(7), 0, 0);
    for _ in 0..sized(400, 10_000) {
        let text = Text::random(&mut below, sized(10, 12));
        let truth = text.search(&text.start).get(&text.goal).map(|found| u64::from(found.0));
        // So little effort leaves lines cut short, weights rough, and positions dropped.
        let effort = Effort {
            fillings: [60, 200, 5000][below(3)],
            rounds: [0, 20, 300][below(3)],
            steps: [300, 3000, 300_000][below(3)],
            stretches: below(4),
            ..Effort::FULL
        };
        let Bounds { least, found } =
            bounds(&Problem::whole(text.puzzle()), None, &[effort], &|_| {});
        assert!(
            truth.is_none() || least.is_some() && least <= truth,
            "{least:?} {text:?} {effort:?}"
        );
        let length = found.as_ref().map(|moves| moves.len() as u64);
        *(if least == length { &mut closed } else { &mut open }) += 1;
        if let Some(moves) = found {
            text.assert_solved_by(moves.iter().map(|one| (one.from, one.to)));
        }
    }
    assert!(open > 25 && closed > 200, "{open} {closed}");
}

#[test]
fn the_bounds_meet_at_every_minimum_of_the_reference() {
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/grid.json")).unwrap();
    for case in data["minima"].as_array().unwrap() {
        let sides: Vec<usize> = serde_json::from_value(case["shape"].clone()).unwrap();
        let problem = Problem::whole(grid(&sides, rules_of(case)));
        let Bounds { least, found } = bounds(&problem, None, &Effort::LADDER, &|_| {});
        let moves = found.unwrap();
        assert_eq!([least, Some(moves.len() as u64)], [case["minimum"].as_u64(); 2], "{case}");
        Text::grid(&sides, rules_of(case))
            .assert_solved_by(moves.iter().map(|one| (one.from, one.to)));
    }
}

#[test]
fn stretches_shorten_a_recipe_that_the_whole_search_cannot() {
    let shortened = |stretches| {
        let effort = Effort { rounds: 900, steps: 8_000_000, stretches, ..Effort::FULL };
        let cube = grid(&[5, 5, 5], Rules::Forward);
        Coach::default().solve_with(cube, &[effort], &|_| {}).unwrap()
    };
    let solution = shortened(3);
    assert!(solution.moves.len() < shortened(0).moves.len());
    Text::grid(&[5, 5, 5], Rules::Forward)
        .assert_solved_by(solution.moves.into_iter().zip(solution.to));
}

#[test]
fn a_grid_too_large_to_weigh_gets_its_recipe_and_the_bound_from_travel() {
    let solution =
        Coach::default().solve(grid(&[99, 99], Rules::Free), Some(Method::Best), &|_| {}).unwrap();
    // With n a side, each of the 2n + 1 columns and the middle row needs n(n + 1) moves of two squares.
    assert_eq!((solution.moves.len(), solution.lower_bound), (100 * 49 * 51, 100 * 49 * 50));
    Text::grid(&[99, 99], Rules::Free)
        .assert_solved_by(solution.moves.into_iter().zip(solution.to));
}

fn fewest(board: &str, hop: u32, rules: Rules) -> (usize, u64) {
    let puzzle = Puzzle::drawn(board, None, hop, rules).unwrap();
    let solution = Coach::default().solve(puzzle, Some(Method::Best), &|_| {}).unwrap();
    (solution.moves.len(), solution.lower_bound)
}

fn row(side: usize, gaps: usize) -> String {
    ["R".repeat(side), ".".repeat(gaps), "B".repeat(side)].concat()
}

#[test]
fn a_drawn_line_is_a_line() {
    for side in [25, 40, 200] {
        let moves = side * (side + 2);
        assert_eq!(fewest(&row(side, 1), 1, Rules::Free), (moves, moves as u64));
    }
}

#[test]
fn thin_boards_and_rows_with_several_gaps_are_proved() {
    assert_eq!(fewest("RRRRRRRRR/RRRR.BBBB/BBBBBBBBB", 1, Rules::Free), (45, 45));
    assert_eq!(fewest("RRR....BBBBBBBBBBBBBBB", 2, Rules::Forward), (59, 59));
    // Too long to search. Each counter goes 13 + 2 squares, and each of the 13² hops goes two.
    assert_eq!(fewest(&row(13, 2), 1, Rules::Strict), (13 * 17, 13 * 17));
}
