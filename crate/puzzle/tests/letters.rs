//! Moves written as letters, against a search of every reading.

mod support;

use support::origins;
use swap_input::Code;
use swap_puzzle::{Board, Move, Outcome, Puzzle, Rules, Timeline, notation};

fn read(puzzle: Puzzle, text: &str) -> (Vec<u32>, Option<Code>) {
    let mut game = Timeline::new(puzzle);
    let fault = game.replay(text).err().map(|refusal| refusal.code);
    (origins(game.moves()), fault)
}

fn after(board: &Board, made: Move, rules: Rules) -> Board {
    let mut board = board.clone();
    assert_eq!(board.play(made.from, rules), Ok(made));
    board
}

fn winnable(board: &Board, puzzle: Puzzle) -> bool {
    let wins = |made| winnable(&after(board, made, puzzle.rules()), puzzle);
    *board == puzzle.goal() || board.legal_moves(puzzle.rules()).into_iter().any(wins)
}

/// Every game that can be played forwards, finished or not, with its letters and last position.
fn every_game(puzzle: Puzzle, start: Board) -> Vec<(Vec<Move>, String, Board)> {
    let mut games = vec![(Vec::new(), String::new(), start)];
    let mut next = 0;
    while let Some((moves, letters, board)) = games.get(next).cloned() {
        for made in board.legal_moves(puzzle.rules()) {
            let board = after(&board, made, puzzle.rules());
            let letters = letters.clone() + &notation::letters([made.kind()].into_iter());
            games.push(([moves.as_slice(), &[made]].concat(), letters, board));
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
            let games = every_game(puzzle, puzzle.start());
            for (_, letters, _) in &games[1..] {
                let readings = games.iter().filter(|game| game.1 == *letters);
                let best = readings.min_by_key(|(moves, _, board)| {
                    let followed = moves.iter().zip(&standard).take_while(|(a, b)| a == b).count();
                    (!winnable(board, puzzle), usize::MAX - followed, origins(moves.clone()))
                });
                assert_eq!(
                    read(puzzle, letters),
                    (origins(best.unwrap().0.clone()), None),
                    "{letters}"
                );
            }
        }
    }
}

#[test]
fn from_any_start_a_reading_that_can_win_is_preferred() {
    let puzzle = Puzzle::line(3, 3, Rules::Forward).unwrap();
    let mut mattered = 0;
    for start in support::distances(3, 3, Rules::Free).keys() {
        let start = puzzle.read_position(start).unwrap();
        let games = every_game(puzzle, start.clone());
        for (_, letters, board) in games.iter().filter(|game| (1..4).contains(&game.0.len())) {
            let mut game = Timeline::starting_at(start.clone(), Rules::Forward);
            assert_eq!(game.replay(letters), Ok(None));
            let chosen_wins = winnable(game.board(), puzzle);
            assert!(chosen_wins || !winnable(board, puzzle), "{start} {letters}");
            mattered += u32::from(chosen_wins && !winnable(board, puzzle));
        }
    }
    assert!(mattered > 0);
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
