/// Why there is no answer to a question that was within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A transform came too near to a wrong coefficient.
    #[error("A product lost too much to rounding to be trusted, so no answer is given.")]
    Rounding,
    /// The digits have the wrong remainder.
    #[error("The digits failed their independent check, so no answer is given.")]
    FailedCheck,
}
