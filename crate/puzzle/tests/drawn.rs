//! Drawn boards, against the reference data and a search on text.

mod support;

use serde_json::{Value, json};
use support::{text::Text, *};
use swap_input::Code;
use swap_puzzle::{
    Outcome, Puzzle, Rules, Timeline,
    coach::Coach,
    notation,
    search::{Census, arrangements},
};

fn drawn(board: &str, rules: Rules) -> Puzzle {
    Puzzle::drawn(board, None, 1, rules).unwrap()
}

#[test]
fn the_census_and_the_first_moves_match_the_reference() {
    let data: Value =
        serde_json::from_str(include_str!("../../../tests/data/boards.json")).unwrap();
    for case in data["boards"].as_array().unwrap() {
        let (board, hop) = (case["board"].as_str().unwrap(), case["hop"].as_u64().unwrap() as u32);
        let puzzle = Puzzle::drawn(board, case["goal"].as_str(), hop, rules_of(case)).unwrap();
        let census = Census::<u128>::of(puzzle, &|_| {}).unwrap();
        let first: Vec<_> = puzzle
            .start()
            .legal_moves(puzzle.rules())
            .iter()
            .map(|one| [one.from, one.to])
            .collect();
        assert_eq!(
            json!([census.minimum, census.shortest_solutions.to_string(), census.reachable, first]),
            json!([case["minimum"], case["shortestSolutions"], case["reachable"], case["first"]]),
            "{case}"
        );
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn on_any_small_board_the_census_the_solution_and_the_hints_are_those_of_the_text() {
    let (mut below, mut coach, mut solved) = (seeded(20), Coach::default(), 0);
    for _ in 0..sized(300, 5000) {
        let text = Text::random(&mut below, 9);
        let (puzzle, reached) = (text.puzzle(), text.search(&text.start));
        let (truth, census) =
            (reached.get(&text.goal), Census::<u128>::of(puzzle, &|_| {}).unwrap());
        let stuck =
            reached.keys().filter(|one| **one != text.goal && text.moves(one).is_empty()).count();
        assert_eq!(
            (
                census.minimum,
                census.shortest_solutions,
                census.reachable as usize,
                census.stuck as usize
            ),
            (truth.map(|found| found.0), truth.map_or(0, |found| found.1), reached.len(), stuck),
            "{text:?}"
        );
        match coach.solve(puzzle, None, &|_| {}) {
            Ok(solution) => {
                assert_eq!(
                    (Some(solution.lower_bound as u32), solution.is_shortest()),
                    (census.minimum, true)
                );
                text.assert_solved_by(solution.moves.into_iter().zip(solution.to));
                solved += 1;
            }
            Err(refusal) => assert_eq!((refusal.code, truth), (Code::Unsolvable, None)),
        }
        let mut positions: Vec<_> = reached.keys().collect();
        positions.sort();
        let mut analyse = |position: &[u8]| {
            coach.analyse(puzzle, &puzzle.read_position(&text.rows(position)).unwrap(), &|_| {})
        };
        let winnable =
            positions.iter().filter(|position| analyse(position).distance.is_some()).count();
        assert_eq!(census.winnable as usize, winnable, "{text:?}");

        let position = positions[below(positions.len())];
        let found = analyse(position);
        let left = text.search(position).get(&text.goal).map(|found| u64::from(found.0));
        assert_eq!((found.distance, found.exact), (left, true), "{text:?}");
        let mut game = Timeline::from_text(puzzle, Some(&text.rows(position))).unwrap();
        let legal = game.board().legal_moves(text.rules).into_iter();
        assert!(legal.map(|one| (one.from as usize, one.to as usize)).eq(text.moves(position)));
        if let Some(route) = found.route.map(notation::write) {
            assert_eq!((game.replay(&route), game.outcome()), (Ok(None), Outcome::Solved));
            assert_eq!((Some(game.cursor()), game.written(game.cursor())), (left, route));
        }
    }
    assert!(solved > 100, "{solved}");
}

#[test]
fn a_search_is_limited_by_arrangements_and_not_by_squares_or_depth() {
    // Each counter goes 300 squares, and one hop covers two.
    let long = drawn(&format!("R{}B", ".".repeat(299)), Rules::Free);
    assert_eq!(arrangements(&long.start()), 301 * 300);
    assert_eq!(Coach::default().solve(long, None, &|_| {}).unwrap().moves.len(), 599);
    let refusal = Coach::default()
        .solve(drawn("RRRRRRR.......BBBBBBB", Rules::Free), None, &|_| {})
        .unwrap_err();
    assert_eq!(refusal.code, Code::TooLarge);
    assert!(refusal.to_string().contains("best"));
}

#[test]
fn a_board_as_people_paste_it_is_the_clean_one() {
    for typed in ["r r _\r\n_ b b\r\n", "\u{FEFF}\n RR. /\n .BB/", "R\tR\t-\n\n-\tB\tB", "RR.\r.BB"]
    {
        assert_eq!(drawn(typed, Rules::Free), drawn("RR./.BB", Rules::Free), "{typed:?}");
    }
    assert_eq!(drawn("XR…BX", Rules::Free).start().rows(), "xR...Bx");
}

#[test]
fn a_faulty_drawing_is_refused_with_its_row_and_cause() {
    for (board, goal, says) in [
        ("RR./.BB/BB", None, "Board: row 3 has a length of 2, and row 1 of 3."),
        ("RR./.GB", None, "Board: row 2 has “G”"),
        (" / \n", None, "Board: nothing was entered."),
        ("RR./xBB", None, "Board: a half turn does not keep the holes in row 1, at column 3."),
        ("RR./.BB", Some("BB./.R"), "Goal: row 2 has a length of 2"),
        ("RR./.BB", Some("BB/../RR"), "Goal: row 1 has a length of 2, and the board’s rows of 3."),
        ("RR./.BB", Some("BB."), "Goal: it ends at row 1, and the board at row 2."),
        ("RR./.BB", Some("BB./xRR"), "Goal: row 2 has other holes than the board, in column 1."),
        (
            "RR./.BB",
            Some("BB./.BR"),
            "Goal: by row 2 it has other counters than the board: 1 red and 3 blue",
        ),
    ] {
        let refusal = Puzzle::drawn(board, goal, 1, Rules::Free).unwrap_err();
        assert!(refusal.to_string().starts_with(says), "{refusal}");
        assert_eq!(refusal.code, Code::InvalidInput);
    }
    let code = |squares, hop| {
        Puzzle::drawn(&".".repeat(squares), None, hop, Rules::Free).err().map(|why| why.code)
    };
    assert_eq!(
        [code(1024, 3), code(1025, 3), code(2, 0)],
        [None, Some(Code::TooLarge), Some(Code::InvalidInput)]
    );
}

#[test]
fn a_move_is_written_with_where_it_went_only_if_it_had_a_choice() {
    let replayed = |written| {
        let mut game = Timeline::new(drawn("R..B", Rules::Free));
        (game.replay(written).map_err(|why| why.message.reason), game.written(9))
    };
    assert_eq!(replayed("1-2.2-3.4"), (Ok(None), "1.2-3.4".into()));
    assert_eq!(replayed("1.2"), (Err("needs_destination"), "1".into()));
    assert_eq!(replayed("1.2-4"), (Err("no_way"), "1".into()));
    assert_eq!(replayed("1.1-2"), (Ok(Some(0)), "1".into()));
    assert_eq!(replayed("SJ").0, Err("letters_on_drawing"));
    assert_eq!(replayed("~1").0, Err("off_solution"));
}

#[test]
fn a_family_grows_each_run_of_counters() {
    let member = |board, n: usize| {
        drawn(board, Rules::Free).family().get(n - 1).map(|one| one.start().rows())
    };
    assert_eq!(member("R..B", 3).unwrap(), "RRR..BBB");
    assert_eq!(member(".RRRBB", 1).unwrap(), ".RRB");
    assert_eq!(member("RRRxx/RR.BB/xxBBB", 1).unwrap(), "RRx/R.B/xBB");
    assert_eq!((member("RR..BB", 13), member("...", 1)), (None, None));
    assert!(Puzzle::drawn("RR.BB", Some("RB.RB"), 1, Rules::Free).unwrap().family().is_empty());
}
