//! How much work to do. It is counted in steps and never in time, so the answer is always the same.

use super::{lines::Lines, problem::Problem};

/// What one round of tuning costs for each filling, in the search's steps.
const STEPS_TO_TUNE: u64 = 3;

/// One attempt on a problem.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The ways to fill a line, over all lines, that are given a weight.
    pub fillings: usize,
    /// The rounds in which the weights are tuned.
    pub rounds: usize,
    /// The numbers that the widest search may write, over all its positions. Each takes about 5 ns.
    pub steps: u64,
    /// The most positions that a search may keep after each move, which limits its memory.
    pub widest: u64,
    /// The stretches of a solution that are solved again, if the lines have few fillings.
    pub stretches: usize,
}

impl Effort {
    /// That of the method `best`.
    pub const FULL: Self = Self {
        fillings: 30_000,
        rounds: 4_000,
        steps: 800_000_000,
        widest: 200_000,
        stretches: 24,
    };
    const GLANCE: Self =
        Self { fillings: 3_000, rounds: 400, steps: 1_500_000, stretches: 0, ..Self::FULL };
    const QUICK: Self = Self { rounds: 1_000, steps: 25_000_000, stretches: 0, ..Self::FULL };

    /// Each is tried only if those before it have not settled the matter.
    pub const LADDER: [Self; 3] = [Self::GLANCE, Self::QUICK, Self::FULL];
    /// Those that take under a second.
    pub const BRIEF: [Self; 2] = [Self::GLANCE, Self::QUICK];

    /// So many times the time and the memory.
    pub fn times(self, factor: u64) -> Self {
        Self {
            rounds: self.rounds * factor.min(16) as usize,
            steps: self.steps * factor,
            widest: self.widest * factor,
            ..self
        }
    }

    /// As much of the ladder as fits in so many steps. Its last rung may have a narrower search.
    pub(crate) fn within(problem: &Problem, mut steps: u64) -> Vec<Self> {
        let mut efforts = Vec::new();
        for effort in Self::LADDER {
            let fillings = Lines::fillings_within(problem, effort.fillings).unwrap_or(0);
            let tuning = STEPS_TO_TUNE * (fillings * effort.rounds) as u64;
            let Some(left) = steps.checked_sub(tuning).filter(|left| *left >= tuning) else {
                break;
            };
            efforts.push(Self { steps: effort.steps.min(left), stretches: 0, ..effort });
            steps = left.saturating_sub(effort.steps);
        }
        efforts
    }
}
