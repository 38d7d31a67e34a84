//! The move generator and the standard solution, against reference data and replay.

mod support;

use serde_json::Value;
use support::*;
use swap_input::Code;
use swap_puzzle::{MoveKind, Puzzle, Rules, read_position};

fn listed(puzzle: Puzzle) -> Result<swap_puzzle::Solution, swap_input::Refusal> {
    swap_puzzle::coach::Coach::default().solve(puzzle, None, &|_| {})
}

#[test]
fn legal_moves_match_the_reference() {
    for case in cases("analysis") {
        let board = read_position(case["position"].as_str().unwrap()).unwrap();
        assert_eq!(
            Value::from(origins(board.legal_moves(rules_of(&case)))),
            case["legal"],
            "{case}"
        );
    }
}

#[test]
fn solutions_match_the_reference() {
    for case in cases("solutions") {
        let solution = listed(puzzle_of(&case)).unwrap();
        assert_eq!(Value::from(solution.moves), case["moves"]);
        assert_eq!(solution.notation, case["notation"]);
    }
}

#[test]
fn seeking_matches_the_reference() {
    for case in cases("seek") {
        let solution = puzzle_of(&case).standard_solution();
        let board = solution.board_after(case["move"].as_u64().unwrap());
        assert_eq!(board.to_string(), case["position"]);
    }
}

#[test]
fn every_solution_to_twelve_a_side_replays_under_each_rule_set() {
    for rules in Rules::ALL {
        for (red, blue) in (1..=12).flat_map(|red| (1..=12).map(move |blue| (red, blue))) {
            let puzzle = Puzzle::line(red, blue, rules).unwrap();
            let standard = puzzle.standard_solution();
            let solution = listed(puzzle).unwrap();
            let (reds, blues) = ("R".repeat(red as usize), "B".repeat(blue as usize));
            let mut board = read_position(&format!("{reds}.{blues}")).unwrap();
            let mut slides = 0;
            for ((from, letter), made) in
                solution.moves.iter().zip(solution.notation.chars()).zip(1..)
            {
                assert!(
                    board.legal_moves(rules).contains(&standard.nth_move(made)),
                    "{from} in {board}"
                );
                let slid = board.play(*from, rules).unwrap().kind() == MoveKind::Slide;
                slides += u64::from(slid);
                assert_eq!(letter, if slid { 'S' } else { 'J' });
                assert_eq!(standard.board_after(made), board);
                assert_eq!(standard.slides_within(made), slides);
            }
            assert_eq!(board.to_string(), format!("{blues}.{reds}"));
            assert_eq!(solution.moves.len() as u32, red * blue + red + blue);
        }
    }
}

#[test]
fn neighbouring_moments_of_the_largest_line_are_one_legal_move_apart() {
    let solution = Puzzle::line(1_000_000, 999_998, Rules::Strict).unwrap().standard_solution();
    let last_growing_run = 999_997 * 999_998 / 2;
    let shrinking = solution.length() - last_growing_run;
    for moves in [1 << 32, last_growing_run - 1, shrinking - 1, shrinking, solution.length() - 1] {
        let mut board = solution.board_after(moves);
        board.play(solution.nth_move(moves + 1).from, Rules::Strict).unwrap();
        assert!(board == solution.board_after(moves + 1), "move {moves}");
    }
}

#[test]
fn lists_up_to_ten_million_moves() {
    // (r + 1)(b + 1) − 1 moves: 11 × 909,091 − 1 is exactly the limit.
    let list = |blue| listed(Puzzle::line(10, blue, Rules::Free).unwrap());
    assert_eq!(list(909_090).unwrap().moves.len(), 10_000_000);
    assert_eq!(list(909_091).unwrap_err().code, Code::TooLarge);
}

#[test]
fn a_malformed_position_is_refused_for_its_cause() {
    let puzzle = Puzzle::line(2, 2, Rules::Free).unwrap();
    assert_eq!(puzzle.read_position("r/b\r\n- B\tR").unwrap().to_string(), "RB.BR");
    for (text, cause) in [
        (" ", "nothing was entered"),
        ("RRXBB", "has “X”"),
        ("RRBB", "has no gap"),
        ("RR..BB", "has 2 gaps"),
        ("RR.", "one counter of each colour"),
        ("RRR.B", "has 3 red and 1 blue. This puzzle needs 2 red and 2 blue"),
    ] {
        let refusal = puzzle.read_position(text).unwrap_err();
        assert_eq!(refusal.code, Code::InvalidInput);
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    assert_eq!(read_position(&"R".repeat(1_000_001)).unwrap_err().code, Code::TooLarge);
}
