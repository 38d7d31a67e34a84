//! A *filling* is one line with particular contents, and is the thing that gets a weight. This file
//! numbers the fillings of all the lines in one series, and lists how moves turn one into another.

use super::{
    lines::{Line, LineMove, Lines},
    problem::Problem,
};
use crate::{Board, Colour, Rules};

/// The numbers of a line's fillings before and after a move.
pub(super) struct Transition {
    pub before: u32,
    pub after: u32,
}

pub(super) struct Fillings {
    pub count: usize,
    /// By line, and then by code. A code that needs more counters or gaps than there are has none.
    pub numbers: Vec<Vec<Option<u32>>>,
    /// For each [`LineMove`], every transition that it can make.
    pub transitions: Vec<Vec<Transition>>,
    /// How each line is filled at the start, and in the goal.
    pub start: Vec<u32>,
    pub goal: Vec<u32>,
}

impl Fillings {
    pub fn new(lines: &Lines, problem: &Problem) -> Self {
        let Problem { start, goal, rules } = problem;
        // By digit.
        let supply =
            [start.gaps().len() as u32, start.count(Colour::Red), start.count(Colour::Blue)];
        let mut count = 0;
        let mut numbers = Vec::new();
        for line in &lines.lines {
            let mut by_code = vec![None; 3usize.pow(line.squares.len() as u32)];
            for (code, number) in by_code.iter_mut().enumerate() {
                if can_fill(line, code, supply) {
                    *number = Some(count as u32);
                    count += 1;
                }
            }
            numbers.push(by_code);
        }
        let fillings_in = |board: &Board| {
            let numbered = lines.lines.iter().zip(&numbers);
            numbered.filter_map(|(line, numbers)| numbers[usize::from(line.code(board))]).collect()
        };
        let made_by = |one: &LineMove| transitions(*one, &numbers[one.line], *rules);
        let transitions = lines.line_moves.iter().map(made_by).collect();
        Self { count, transitions, start: fillings_in(start), goal: fillings_in(goal), numbers }
    }
}

fn can_fill(line: &Line, mut code: usize, supply: [u32; 3]) -> bool {
    let mut used = [0; 3];
    for _ in &line.squares {
        used[code % 3] += 1;
        code /= 3;
    }
    (0..3).all(|digit| used[digit] <= supply[digit])
}

fn transitions(line_move: LineMove, numbers: &[Option<u32>], rules: Rules) -> Vec<Transition> {
    let from_code = |(before, code): (&Option<u32>, u16)| {
        let before = before.filter(|_| line_move.may_be_legal(code, rules))?;
        let after = numbers[usize::from(line_move.code_after(code))]?;
        Some(Transition { before, after })
    };
    numbers.iter().zip(0..).filter_map(from_code).collect()
}
