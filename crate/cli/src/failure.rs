use swap_digits::Fault;
use swap_input::Refusal;
use swap_numbers::pell::Unsolved;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    #[error("Checkpoint failed: S({terms}) should be {expected}, but came out as {found}.")]
    Checkpoint { terms: u32, expected: &'static str, found: String },
    #[error("--effort and --weights are for the method best.")]
    OnlyForBest,
    #[error("This grid is too large to weigh.")]
    Unweighable,
    #[error("The output could not be written: {0}.")]
    Output(#[from] std::io::Error),
}

impl Failure {
    pub fn status(&self) -> u8 {
        match self {
            Self::Refused(_) | Self::OnlyForBest | Self::Unweighable | Self::Output(_) => 1,
            Self::Checkpoint { .. } | Self::Fault(_) => 2,
            Self::Unsolved(Unsolved::Refused(_)) => 1,
            Self::Unsolved(Unsolved::FailedCheck) => 2,
        }
    }
}
