//! Looks for the weights that prove the most. That is a linear programme, and this is the
//! primal-dual hybrid gradient method. Nothing rests on its being right: `weights.rs` checks the result.

use super::{lines::Step, weights::Change};
use crate::search::Progress;

/// How much faster the weights move than the flows. It was found by trial, on the grids.
const BALANCE: f32 = 30.0;
const AVERAGED_PART: usize = 6;

/// Raises the weights of `start` over those of `goal`, while each change drops no more than its
/// effect's share, and a step's shares add up to at most 1.
pub(super) fn tune(
    [fillings, effects]: [usize; 2],
    changes: &[Vec<Change>],
    steps: &[Step],
    [start, goal]: [&[u32]; 2],
    rounds: usize,
    progress: Progress,
) -> Vec<f32> {
    // The weights, and then the shares.
    let size = fillings + effects;
    let (mut wanted, mut uses) = (vec![0f32; size], vec![0f32; size]);
    start.iter().for_each(|filling| wanted[*filling as usize] += 1.0);
    goal.iter().for_each(|filling| wanted[*filling as usize] -= 1.0);
    for (effect, changes) in changes.iter().enumerate() {
        uses[fillings + effect] += changes.len() as f32;
        changes.iter().flatten().for_each(|filling| uses[*filling as usize] += 1.0);
    }
    steps.iter().flat_map(|step| &step.effects).for_each(|effect| uses[fillings + effect] += 1.0);
    let paces: Vec<f32> = uses.iter().map(|uses| BALANCE / uses.max(1.0)).collect();

    let (mut values, mut ahead, mut sums) =
        (vec![0f32; size], vec![0f32; size], vec![0f32; fillings]);
    // How often each change and each step would be made, if moves could be made in fractions.
    let mut flows: Vec<Vec<f32>> = changes.iter().map(|changes| vec![0.0; changes.len()]).collect();
    let mut step_flows = vec![0f32; steps.len()];
    let averaged = rounds.div_ceil(AVERAGED_PART);
    for round in 0..rounds {
        let mut pulls = wanted.clone();
        for (effect, (changes, flows)) in changes.iter().zip(&mut flows).enumerate() {
            let share = ahead[fillings + effect];
            for (&[before, after], flow) in changes.iter().zip(flows) {
                let excess = ahead[before as usize] - ahead[after as usize] - share;
                if excess > 0.0 || *flow > 0.0 {
                    *flow = (*flow + excess / (3.0 * BALANCE)).max(0.0);
                    pulls[before as usize] -= *flow;
                    pulls[after as usize] += *flow;
                    pulls[fillings + effect] += *flow;
                }
            }
        }
        for (Step { effects, .. }, flow) in steps.iter().zip(&mut step_flows) {
            let excess = effects.iter().map(|effect| ahead[fillings + effect]).sum::<f32>() - 1.0;
            *flow = (*flow + excess / (effects.len() as f32 * BALANCE)).max(0.0);
            effects.iter().for_each(|effect| pulls[fillings + effect] -= *flow);
        }
        for (((value, ahead), pace), pull) in
            values.iter_mut().zip(&mut ahead).zip(&paces).zip(pulls)
        {
            *value += pace * pull;
            *ahead = *value + pace * pull;
        }
        // The values circle round the best ones, so their late average is nearer than the last.
        if round + averaged >= rounds {
            sums.iter_mut().zip(&values).for_each(|(sum, value)| *sum += value / averaged as f32);
        }
        progress(round as f64 / rounds as f64);
    }
    sums
}
