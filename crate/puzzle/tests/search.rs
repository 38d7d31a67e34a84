//! The census, the graph and exact analysis, against the reference data and a search on text.

mod support;

use serde_json::{Value, json};
use support::*;
use swap_input::Code;
use swap_puzzle::{
    Outcome, Puzzle, Rules, Timeline,
    coach::{Block, Coach},
    notation, read_position,
    search::{Census, Graph, Prospect},
};

#[test]
fn the_census_matches_the_reference() {
    for case in cases("census") {
        let Census { minimum, shortest_solutions, reachable, winnable, stuck, levels } =
            Census::<u64>::of(puzzle_of(&case), &|_| {}).unwrap();
        let found = json!({
            "red": case["red"], "blue": case["blue"], "rules": case["rules"], "minimum": minimum,
            "shortestSolutions": shortest_solutions, "reachable": reachable,
            "winnable": winnable, "stuck": stuck,
        });
        assert_eq!(found, case);
        assert_eq!(
            levels[..2],
            [1, legal(&puzzle_of(&case).start().to_string(), rules_of(&case)).len() as u32]
        );
    }
}

#[test]
fn the_census_goes_by_arrangements_and_not_by_squares() {
    let census = |blue| Census::<u64>::of(Puzzle::line(1, blue, Rules::Free).unwrap(), &|_| {});
    // The 25th Fibonacci number, and 25 × 24 arrangements.
    assert_eq!(
        census(23).map(|found| (found.shortest_solutions, found.reachable)),
        Ok((75_025, 600))
    );
    assert_eq!(
        census(78).map(|found| (found.shortest_solutions, found.reachable)),
        Ok((23_416_728_348_467_685, 80 * 79))
    );
    assert_eq!(census(17_320).unwrap_err().code, Code::TooLarge);
}

#[test]
fn analysis_matches_the_reference() {
    let mut coach = Coach::default();
    for case in cases("analysis") {
        let board = read_position(case["position"].as_str().unwrap()).unwrap();
        let found = coach.analyse(Puzzle::of(&board, rules_of(&case)), &board, &|_| {});
        assert_eq!(Value::from(found.distance), case["distance"], "{case}");
        assert_eq!(
            (Value::from(origins(found.best)), found.exact),
            (case["best"].clone(), true),
            "{case}"
        );
    }
}

#[test]
fn from_every_position_to_five_a_side_the_hints_finish_in_the_fewest_moves() {
    let mut coach = Coach::default();
    for (red, blue) in (1..=5).flat_map(|red| (1..=5).map(move |blue| (red, blue))) {
        let every_position = distances(red, blue, Rules::Free);
        for rules in Rules::ALL {
            let truth = distances(red, blue, rules);
            for position in every_position.keys() {
                let board = read_position(position).unwrap();
                let found = coach.analyse(Puzzle::of(&board, rules), &board, &|_| {});
                assert_eq!(found.distance, truth.get(position).copied(), "{position} {rules:?}");
                // As this holds everywhere, each hint leads to a position one move nearer.
                assert_eq!(
                    (origins(found.best), found.exact),
                    (best(position, rules, &truth), true)
                );
                let Some(distance) = found.distance else { continue };
                assert!(rules == Rules::Free || Block::on(&board).is_none(), "{position}");
                let mut game = Timeline::starting_at(board, rules);
                assert_eq!(game.replay(&notation::write(found.route.unwrap())), Ok(None));
                assert_eq!(game.cursor(), distance);
                assert!(matches!(game.outcome(), Outcome::Solved | Outcome::SolvedInFewest));
            }
        }
    }
}

#[test]
fn a_block_is_found_wherever_the_text_has_one() {
    for position in distances(6, 5, Rules::Free).keys() {
        let (left, right) = position.split_once('.').unwrap();
        let red = right.find("RR").filter(|at| right[*at..].contains('B'));
        let blue = left.rfind("BB").filter(|at| left[..*at].contains('R'));
        let found = Block::on(&read_position(position).unwrap()).map(|block| block.first as usize);
        assert_eq!(found, red.map(|at| left.len() + 1 + at).or(blue), "{position}");
    }
}

#[test]
fn the_graph_holds_each_position_and_move_once() {
    for case in cases("census").iter().filter(|case| case["reachable"].as_u64() < Some(150)) {
        let (puzzle, rules) = (puzzle_of(case), rules_of(case));
        let (nodes, truth) =
            (Graph::of(puzzle).unwrap().nodes, distances(puzzle.red(), puzzle.blue(), rules));
        assert_eq!(nodes.len(), case["reachable"]);
        for node in &nodes {
            let position = node
                .route
                .iter()
                .fold(puzzle.start().to_string(), |at, made| after(&at, made.from));
            assert_eq!(node.board.to_string(), position);
            let next = legal(&position, rules).into_iter().map(|from| after(&position, from));
            assert!(node.next.iter().map(|place| nodes[*place].board.to_string()).eq(next));
            let expected = match truth.get(&position) {
                Some(left) if left + node.route.len() as u64 == case["minimum"] => {
                    Prospect::Shortest
                }
                Some(_) => Prospect::Winnable,
                None if legal(&position, rules).is_empty() => Prospect::Stuck,
                None => Prospect::Lost,
            };
            assert_eq!(node.prospect, expected);
        }
    }
}
