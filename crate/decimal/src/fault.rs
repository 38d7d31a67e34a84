/// Why there is no answer to a question that was within the limits.
///
/// ```
/// use swap_decimal::Fault;
///
/// assert!(Fault::OutOfMemory.to_string().contains("fewer terms"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The working arrays or the text could not be had.
    #[error(
        "There is not enough memory for every digit. Free some and try again, or ask for fewer terms."
    )]
    OutOfMemory,
    /// A transform came too near to a wrong coefficient.
    #[error("A product lost too much to rounding to be trusted, so no answer is given.")]
    Rounding,
    /// The digits have the wrong remainder.
    #[error("The digits failed their independent check, so no answer is given.")]
    FailedCheck,
}

/// An empty list with room for so many items. Unlike `Vec::with_capacity`, it does not abort.
pub(crate) fn room_for<T>(items: usize) -> Result<Vec<T>, Fault> {
    let mut list = Vec::new();
    list.try_reserve_exact(items).map_err(|_| Fault::OutOfMemory)?;
    Ok(list)
}
