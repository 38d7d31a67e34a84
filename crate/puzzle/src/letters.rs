//! Reads `SJSJJ` or `S1S2` as forward moves. A letter does not say which colour moves, so a string
//! can have several readings. The best plays the most letters, then can still be won, then follows
//! the standard solution longest, then uses the lowest squares.

use swap_input::{Refusal, limits};

use crate::{Board, Move, MoveKind, Puzzle, Rules, error};

/// Positions that are followed at once, so that no string can take long. The least preferred go.
const WIDEST: usize = 128;
/// The same for a long row, on which far more letters can be played.
const WIDEST_WHEN_LONG: usize = 4;
/// Readings that are searched for a win, for the same reason.
const SEARCHED: usize = 16;
/// Moves ahead that a win is looked for. No game with 50 a side can last longer.
const DEEPEST: usize = 5_100;

pub(crate) fn has_letters(text: &str) -> bool {
    // Only the start counts, so that stray words after a list of squares do not change its meaning.
    let start = text.trim_start().trim_start_matches(|character: char| character.is_ascii_digit());
    start.starts_with(['S', 'J', 'H', 's', 'j', 'h'])
}

/// The best reading from `start`, and why it stops early, if it does.
pub(crate) fn read(text: &str, start: &Board, rules: Rules) -> (Vec<Move>, Option<Refusal>) {
    let (kinds, damage) = kinds_in(text);
    let rules = if rules.allows_backwards() { Rules::Forward } else { rules };
    let moves = best_reading(&kinds, start, rules);
    let stopped = kinds.get(moves.len()).map(|kind| match kind {
        MoveKind::Slide => error::no_slide().into(),
        MoveKind::Hop => error::no_hop().into(),
    });
    (moves, stopped.or(damage))
}

fn kinds_in(text: &str) -> (Vec<MoveKind>, Option<Refusal>) {
    let mut kinds = Vec::new();
    // The number being read. Each digit adds the hops by which it grows.
    let mut run = 0;
    for character in text.chars() {
        let before = std::mem::take(&mut run);
        let (kind, count) = match character.to_ascii_uppercase() {
            'S' => (MoveKind::Slide, 1),
            'J' | 'H' => (MoveKind::Hop, 1),
            digit @ '0'..='9' => {
                run = 10 * before + (digit as usize - '0' as usize);
                (MoveKind::Hop, run - before)
            }
            '.' | ',' => continue,
            _ if character.is_whitespace() => continue,
            _ => return (kinds, Some(error::unknown_letter(text, character).into())),
        };
        if kinds.len() + count > limits::WRITTEN_MOVES {
            return (Vec::new(), Some(limits::too_many_moves()));
        }
        kinds.resize(kinds.len() + count, kind);
    }
    (kinds, None)
}

struct Reached {
    board: Board,
    /// The place in a trail of the move that led here.
    last: Option<usize>,
}

/// Moves, each with the place of the one before it.
type Trail = Vec<(Move, Option<usize>)>;

/// The positions one move on, in the order of `level` and then of `moves`. Those in `kept` are
/// never the ones to go.
fn advance(
    level: &[Reached],
    trail: &mut Trail,
    kept: &[Board],
    moves: impl Fn(&Board) -> Vec<Move>,
) -> Vec<Reached> {
    let mut next: Vec<Reached> = Vec::new();
    for Reached { board, last } in level {
        let widest = if board.size() > limits::SHORT_SQUARES { WIDEST_WHEN_LONG } else { WIDEST };
        for made in moves(board) {
            let board = board.after(made);
            let known =
                |other: &Reached| other.board.gaps() == board.gaps() && other.board == board;
            if (next.len() < widest || kept.contains(&board)) && !next.iter().any(known) {
                next.push(Reached { board, last: Some(trail.len()) });
                trail.push((made, *last));
            }
        }
    }
    next
}

fn best_reading(kinds: &[MoveKind], start: &Board, rules: Rules) -> Vec<Move> {
    let puzzle = Puzzle::of(start, rules);
    let standard = puzzle.standard_solution();
    let joins = standard.locate(start).map(|(_, made)| made);
    let mut level = vec![Reached { board: start.clone(), last: None }];
    let mut trail = Trail::new();
    // From a position on the standard solution or its twin, only those two can win.
    let mut winning = Vec::new();
    for (kind, done) in kinds.iter().zip(0..) {
        let on_solution = (joins == Some(0)).then(|| standard.board_after(done));
        let after = |made| [standard, standard.twin()].map(|known| known.board_after(made));
        let kept = joins.map_or(Vec::new(), |made| after(made + done + 1).into());
        let next = advance(&level, &mut trail, &kept, |board| {
            let mut moves = board.legal_moves(rules);
            moves.retain(|one| one.kind() == *kind);
            // On a line a letter has two readings at most.
            if on_solution.as_ref() == Some(board)
                && moves.get(1).is_some_and(|last| *last == standard.nth_move(done + 1))
            {
                moves.reverse();
            }
            moves
        });
        if next.is_empty() {
            break;
        }
        level = next;
        winning = kept;
    }
    let wins = |(place, Reached { board, .. }): &(usize, &Reached)| match joins {
        Some(_) => winning.contains(board),
        None => *place < SEARCHED && level.len() > 1 && can_win(board, puzzle),
    };
    let mut last = level.iter().enumerate().find(wins).map_or(&level[0], |(_, best)| best).last;
    let mut moves = Vec::new();
    while let Some((made, before)) = last.map(|place| trail[place]) {
        moves.push(made);
        last = before;
    }
    moves.reverse();
    moves
}

fn can_win(board: &Board, puzzle: Puzzle) -> bool {
    let known = |one: &Reached| puzzle.standard_solution().locate(&one.board).is_some();
    let mut level = vec![Reached { board: board.clone(), last: None }];
    for _ in 0..=DEEPEST {
        if level.is_empty() || level.iter().any(known) {
            break;
        }
        level = advance(&level, &mut Trail::new(), &[], |board| board.legal_moves(puzzle.rules()));
    }
    level.iter().any(known)
}
