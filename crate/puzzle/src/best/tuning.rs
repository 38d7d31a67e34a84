//! Looks for the weights that prove the most. No proof rests on this file: any weights give a true
//! bound once `weights.rs` has measured them, and poor ones only give a weak one.
//!
//! We want the start to outweigh the goal by as much as it can, within two kinds of limit. No
//! transition may take off more than the *share* of its line move, and the shares of one board move
//! may add up to at most 1. That is a linear programme, and we solve it roughly by the primal-dual
//! hybrid gradient method. Each limit has a *pressure*, which builds up while the limit is broken and
//! dies away while it is kept. In each round, the weights and shares give way a little to those.

use super::{
    fillings::{Fillings, Transition},
    lines::{BoardMove, Lines, digit_of},
    problem::Problem,
};
use crate::{Colour, search::Progress};

/// The weights circle round the best ones, so the answer is their average over the last sixth of
/// the rounds.
const AVERAGED_PART: usize = 6;

/// A weight for each filling.
pub(super) fn tune(
    problem: &Problem,
    lines: &Lines,
    fillings: &Fillings,
    rounds: usize,
    progress: Progress,
) -> Vec<f32> {
    // The unknowns are the weights of the fillings, and then the shares of the line moves.
    let first_share = fillings.count;
    let unknowns = first_share + fillings.transitions.len();
    let board_moves = &lines.board_moves;
    let balance = balance(problem);
    let rates = rates(fillings, board_moves, balance);
    let mut aims = vec![0f32; unknowns];
    fillings.start.iter().for_each(|filling| aims[*filling as usize] += 1.0);
    fillings.goal.iter().for_each(|filling| aims[*filling as usize] -= 1.0);

    let mut values = first_guess(problem, lines, fillings);
    // Where the values would be after one more round like the last. The limits are tested there.
    let mut ahead = values.clone();
    let mut transition_pressures: Vec<Vec<f32>> =
        fillings.transitions.iter().map(|transitions| vec![0.0; transitions.len()]).collect();
    let mut move_pressures = vec![0f32; board_moves.len()];
    let mut averages = vec![0f32; fillings.count];
    let averaged_rounds = rounds.div_ceil(AVERAGED_PART);
    for round in 0..rounds {
        let mut forces = aims.clone();
        let by_line_move = fillings.transitions.iter().zip(&mut transition_pressures);
        for (line_move, (transitions, pressures)) in by_line_move.enumerate() {
            let share = ahead[first_share + line_move];
            for (&Transition { before, after }, pressure) in transitions.iter().zip(pressures) {
                let excess = ahead[before as usize] - ahead[after as usize] - share;
                if excess > 0.0 || *pressure > 0.0 {
                    *pressure = (*pressure + excess / (3.0 * balance)).max(0.0);
                    forces[before as usize] -= *pressure;
                    forces[after as usize] += *pressure;
                    forces[first_share + line_move] += *pressure;
                }
            }
        }
        for (BoardMove { line_moves, .. }, pressure) in board_moves.iter().zip(&mut move_pressures)
        {
            let excess = line_moves.iter().map(|one| ahead[first_share + one]).sum::<f32>() - 1.0;
            *pressure = (*pressure + excess / (line_moves.len() as f32 * balance)).max(0.0);
            line_moves.iter().for_each(|one| forces[first_share + one] -= *pressure);
        }
        let shifts = rates.iter().zip(&forces).map(|(rate, force)| rate * force);
        for ((value, ahead), shift) in values.iter_mut().zip(&mut ahead).zip(shifts) {
            *value += shift;
            *ahead = *value + shift;
        }
        if round + averaged_rounds >= rounds {
            for (average, value) in averages.iter_mut().zip(&values) {
                *average += value / averaged_rounds as f32;
            }
        }
        progress(round as f64 / rounds as f64);
    }
    averages
}

/// How much faster the weights move than the pressures. It was found by trial: on a thin board the
/// weights have less far to go from the first guess.
fn balance(problem: &Problem) -> f32 {
    let shape = problem.start.shape();
    let thickness = shape.area() / shape.sides().iter().max().unwrap_or(&1);
    (thickness.pow(2) as f32 / 3.0).clamp(3.0, 30.0)
}

/// The weights and shares that give the bound from travel: a counter weighs the fences that it has
/// yet to cross, over the most that one move crosses.
fn first_guess(problem: &Problem, lines: &Lines, fillings: &Fillings) -> Vec<f32> {
    let shape = problem.start.shape();
    // By square, and then by digit. Each line through a square has an equal part of its weight.
    let mut parts = vec![[0f32; 3]; shape.size() as usize];
    for axis in shape.axes() {
        for (colour, forwards) in Colour::BOTH.into_iter().zip([1, -1]) {
            let crossings = problem.crossings(axis, colour);
            for square in shape.squares() {
                let ahead = &crossings[axis.place_of(square) as usize..];
                let fences: i32 = ahead.iter().map(|net| forwards * net.signum()).sum();
                let divisor = (shape.hop() + 1) as usize * lines.through[square as usize].len();
                parts[square as usize][usize::from(digit_of(colour))] +=
                    fences as f32 / divisor as f32;
            }
        }
    }
    let mut values = vec![0f32; fillings.count];
    for (line, numbers) in lines.lines.iter().zip(&fillings.numbers) {
        for (mut code, number) in numbers.iter().enumerate() {
            let Some(number) = number else { continue };
            for square in &line.squares {
                values[*number as usize] += parts[*square as usize][code % 3];
                code /= 3;
            }
        }
    }
    let taken_off = |one: &Transition| values[one.before as usize] - values[one.after as usize];
    let shares: Vec<f32> =
        fillings.transitions.iter().map(|all| all.first().map_or(0.0, taken_off)).collect();
    [values, shares].concat()
}

/// How far a force moves each unknown. One that is in many limits must move slowly, or it overshoots.
fn rates(fillings: &Fillings, board_moves: &[BoardMove], balance: f32) -> Vec<f32> {
    let mut limits = vec![0f32; fillings.count];
    for Transition { before, after } in fillings.transitions.iter().flatten() {
        limits[*before as usize] += 1.0;
        limits[*after as usize] += 1.0;
    }
    limits.extend(fillings.transitions.iter().map(|transitions| transitions.len() as f32));
    for line_move in board_moves.iter().flat_map(|one| &one.line_moves) {
        limits[fillings.count + line_move] += 1.0;
    }
    limits.iter().map(|limits| balance / limits.max(1.0)).collect()
}
