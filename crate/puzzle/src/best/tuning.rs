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
    lines::BoardMove,
};
use crate::search::Progress;

/// How much faster the weights move than the pressures. It was found by trial, on the grids.
const BALANCE: f32 = 30.0;
/// The weights circle round the best ones, so the answer is their average over the last sixth of
/// the rounds.
const AVERAGED_PART: usize = 6;

/// A weight for each filling.
pub(super) fn tune(
    fillings: &Fillings,
    board_moves: &[BoardMove],
    rounds: usize,
    progress: Progress,
) -> Vec<f32> {
    // The unknowns are the weights of the fillings, and then the shares of the line moves.
    let first_share = fillings.count;
    let unknowns = first_share + fillings.transitions.len();
    let rates = rates(fillings, board_moves);
    let mut aims = vec![0f32; unknowns];
    fillings.start.iter().for_each(|filling| aims[*filling as usize] += 1.0);
    fillings.goal.iter().for_each(|filling| aims[*filling as usize] -= 1.0);

    let mut values = vec![0f32; unknowns];
    // Where the values would be after one more round like the last. The limits are tested there.
    let mut ahead = vec![0f32; unknowns];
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
                    *pressure = (*pressure + excess / (3.0 * BALANCE)).max(0.0);
                    forces[before as usize] -= *pressure;
                    forces[after as usize] += *pressure;
                    forces[first_share + line_move] += *pressure;
                }
            }
        }
        for (BoardMove { line_moves, .. }, pressure) in board_moves.iter().zip(&mut move_pressures)
        {
            let excess = line_moves.iter().map(|one| ahead[first_share + one]).sum::<f32>() - 1.0;
            *pressure = (*pressure + excess / (line_moves.len() as f32 * BALANCE)).max(0.0);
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

/// How far a force moves each unknown. One that is in many limits must move slowly, or it overshoots.
fn rates(fillings: &Fillings, board_moves: &[BoardMove]) -> Vec<f32> {
    let mut limits = vec![0f32; fillings.count];
    for Transition { before, after } in fillings.transitions.iter().flatten() {
        limits[*before as usize] += 1.0;
        limits[*after as usize] += 1.0;
    }
    limits.extend(fillings.transitions.iter().map(|transitions| transitions.len() as f32));
    for line_move in board_moves.iter().flat_map(|one| &one.line_moves) {
        limits[fillings.count + line_move] += 1.0;
    }
    limits.iter().map(|limits| BALANCE / limits.max(1.0)).collect()
}
