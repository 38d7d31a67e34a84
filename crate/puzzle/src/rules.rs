//! The rule sets. All that is known of them is here, and their words are in the catalogue.
//!
//! Each must allow every strict move and no shorter solution of a line, as the standard solution and
//! the recipe are offered under all of them.

use std::str::FromStr;

use swap_input::Refusal;

use crate::Colour;

swap_input::messages! {
    unknown_rules(text: &str) = "Rules: {text} is not a rule set. Use free, forward or strict.";
}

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

/// Why the counter on a square cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The square is a gap, or off the board.
    NoCounter,
    /// No gap is within a slide or a hop of it.
    TooFar,
    /// It would go back.
    Backwards,
    /// It would hop its own colour.
    OwnColour,
}

impl Obstacle {
    /// Its name in the catalogue.
    pub fn reason(self) -> &'static str {
        match self {
            Self::NoCounter => "no_counter",
            Self::TooFar => "too_far",
            Self::Backwards => "backwards",
            Self::OwnColour => "own_colour",
        }
    }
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

    /// Whether every move can be taken back by another.
    pub(crate) fn allows_backwards(self) -> bool {
        self == Self::Free
    }

    /// Whether a counter may go towards higher squares or lower ones, passing its own colour or not.
    pub(crate) fn permit(
        self,
        colour: Colour,
        ascending: bool,
        passes_own: bool,
    ) -> Result<(), Obstacle> {
        if ascending != (colour == Colour::Red) && !self.allows_backwards() {
            return Err(Obstacle::Backwards);
        }
        if passes_own && self == Self::Strict {
            return Err(Obstacle::OwnColour);
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let named = |rules: &Self| rules.name().eq_ignore_ascii_case(text.trim_ascii());
        Ok(Self::ALL.into_iter().find(named).ok_or_else(|| unknown_rules(text))?)
    }
}
