use crate::Message;

/// Which kind of refusal this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// Unreadable, or below its range.
    InvalidInput,
    /// Past a limit.
    TooLarge,
    /// Proved to have no solution.
    Unsolvable,
}

impl Code {
    /// The `code` of the error that JavaScript sees.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidInput => "invalid-input",
            Self::TooLarge => "too-large",
            Self::Unsolvable => "unsolvable",
        }
    }
}

/// An input turned down, with a message that names the value, the cause and what would work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// For programs.
    pub code: Code,
    /// For people.
    pub message: Message,
}

impl Refusal {
    /// Of input that is past a limit.
    pub fn too_large(message: Message) -> Self {
        Self { code: Code::TooLarge, message }
    }
}

/// Of input that is unreadable, or below its range.
impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self { code: Code::InvalidInput, message }
    }
}
