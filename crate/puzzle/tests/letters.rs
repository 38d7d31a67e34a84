//! Moves written as letters, against a search of every reading.

use swap_input::Code;
use swap_puzzle::{Board, MoveKind, Outcome, Puzzle, Rules, Square, Timeline, notation};

fn read(puzzle: Puzzle, text: &str) -> (Vec<Square>, Option<Code>) {
    let mut game = Timeline::new(puzzle);
    let fault = game.replay(text).err().map(|refusal| refusal.code);
    (game.moves().collect(), fault)
}

fn after(board: &Board, from: Square, rules: Rules) -> (Board, MoveKind) {
    let mut board = board.clone();
    let kind = board.play(from, rules).unwrap();
    (board, kind)
}

fn winnable(board: &Board, puzzle: Puzzle) -> bool {
    let wins = |from| winnable(&after(board, from, puzzle.rules()).0, puzzle);
    *board == puzzle.goal() || board.legal_moves(puzzle.rules()).into_iter().any(wins)
}

/// Every game that can be played forwards, finished or not, with its letters and last position.
fn every_game(puzzle: Puzzle) -> Vec<(Vec<Square>, String, Board)> {
    let mut games = vec![(Vec::new(), String::new(), puzzle.start())];
    let mut next = 0;
    while let Some((moves, letters, board)) = games.get(next).cloned() {
        for from in board.legal_moves(puzzle.rules()) {
            let (board, kind) = after(&board, from, puzzle.rules());
            let letters = letters.clone() + &notation::letters([kind].into_iter());
            games.push(([moves.as_slice(), &[from]].concat(), letters, board));
        }
        next += 1;
    }
    games
}

#[test]
fn picks_the_best_of_all_readings() {
    for (red, blue) in [(1, 1), (1, 5), (6, 1), (2, 2), (2, 4), (3, 3), (4, 3)] {
        for rules in [Rules::Forward, Rules::Strict] {
            let puzzle = Puzzle::line(red, blue, rules).unwrap();
            let standard: Vec<_> = Timeline::standard(puzzle).moves().collect();
            let games = every_game(puzzle);
            for (_, letters, _) in &games[1..] {
                let readings = games.iter().filter(|game| game.1 == *letters);
                let best = readings.min_by_key(|(moves, _, board)| {
                    let followed = moves.iter().zip(&standard).take_while(|(a, b)| a == b).count();
                    (!winnable(board, puzzle), usize::MAX - followed, moves)
                });
                assert_eq!(read(puzzle, letters), (best.unwrap().0.clone(), None), "{letters}");
            }
        }
    }
}

#[test]
fn reads_back_both_notations_of_a_long_solution() {
    let puzzle = Puzzle::line(50, 23, Rules::Free).unwrap();
    let mut solution = Timeline::standard(puzzle);
    solution.seek(solution.length());
    for text in [notation::letters(solution.kinds()), notation::runs(solution.kinds())] {
        let mut game = Timeline::new(puzzle);
        assert_eq!(game.replay(&text), Ok(None));
        assert_eq!(game.outcome(), Outcome::SolvedInFewest);
        assert!(game.moves().eq(solution.moves()));
    }
}

#[test]
fn plays_as_far_as_the_letters_go() {
    let puzzle = Puzzle::line(2, 2, Rules::Strict).unwrap();
    assert_eq!(read(puzzle, "s h, S 2"), (vec![1, 3, 4, 2, 0], None));
    assert_eq!(read(puzzle, "SJJ"), (vec![1, 3], Some(Code::InvalidInput)));
    assert_eq!(read(puzzle, "SJ?S"), (vec![1, 3], Some(Code::InvalidInput)));
    assert_eq!(read(puzzle, "S99999999999999999999999"), (vec![], Some(Code::TooLarge)));
}

#[test]
fn a_winning_reading_is_never_crowded_out() {
    for (red, blue) in [(12, 12), (30, 17), (1, 150), (200, 90)] {
        let puzzle = Puzzle::line(red, blue, Rules::Forward).unwrap();
        let mut solution = Timeline::standard(puzzle);
        solution.seek(solution.length());
        let letters = notation::letters(solution.kinds());
        for (made, count) in [(2, 1), (5, 1), (9, 40), (20, letters.len() - 20)] {
            let mut game = Timeline::starting_at(solution.board_after(made as u64), Rules::Forward);
            assert_eq!(game.replay(&letters[made..made + count]), Ok(None));
            let located = puzzle.standard_solution().locate(game.board());
            assert_eq!(
                located.map(|(_, moves)| moves as usize),
                Some(made + count),
                "{red} {made}"
            );
        }
    }
}
