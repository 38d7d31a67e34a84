use std::str::FromStr;

use swap_input::Refusal;

use crate::{Colour, Obstacle, error::PuzzleError};

/// Which slides and hops are allowed.
///
/// ```
/// assert_eq!(" Strict".parse(), Ok(swap_puzzle::Rules::Strict));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Either direction, over any counter.
    #[default]
    Free,
    /// Red only right and blue only left, over any counter.
    Forward,
    /// Forward, and only over the other colour.
    Strict,
}

impl Rules {
    /// Every rule set, the loosest first.
    pub const ALL: [Self; 3] = [Self::Free, Self::Forward, Self::Strict];

    /// As attributes, links and the API have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Forward => "forward",
            Self::Strict => "strict",
        }
    }

    pub(crate) fn allows_backwards(self) -> bool {
        self == Self::Free
    }

    /// Whether a counter may go towards higher squares or lower ones, over `jumped` if it hops.
    pub(crate) fn permit(
        self,
        colour: Colour,
        ascending: bool,
        jumped: Option<Colour>,
    ) -> Result<(), Obstacle> {
        if ascending != (colour == Colour::Red) && !self.allows_backwards() {
            return Err(Obstacle::Backwards);
        }
        if jumped == Some(colour) && self == Self::Strict {
            return Err(Obstacle::OwnColour);
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let named = |rules: &Self| rules.name().eq_ignore_ascii_case(text.trim_ascii());
        Ok(Self::ALL.into_iter().find(named).ok_or(PuzzleError::UnknownRules(text))?)
    }
}
