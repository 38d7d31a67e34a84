use crate::{Code, Detail, Label, Message, Refusal, limits::TYPED_CHARACTERS};

/// Why text was not read as a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// There is only white space.
    Empty,
    /// It has no digits, or stops in the middle.
    NotANumber,
    /// The first character that does not belong.
    StrayText(char),
    /// As `2.5`.
    NotWhole,
    /// As `1.000`.
    Ambiguous,
    /// As `1,,000`.
    BadGrouping,
    /// As `12,00`.
    NotWholeOrBadGrouping,
    /// 0, in a field that takes either sign.
    Zero,
    /// Below the range, or too far below 0 to hold.
    TooSmall,
    /// Above the range, or too large to hold.
    TooLarge,
    /// It has too many characters.
    TooLong,
}

impl NumberError {
    /// The kind of refusal that it leads to.
    pub fn code(self) -> Code {
        match self {
            Self::TooLarge | Self::TooLong => Code::TooLarge,
            _ => Code::InvalidInput,
        }
    }

    /// `advice` says what would work.
    pub(crate) fn refusal(self, label: Label, value: Detail, advice: Message) -> Refusal {
        let (reason, english) = match self {
            Self::Empty => ("no_number", "{label}: nothing was entered. {advice}"),
            Self::NotANumber => ("not_a_number", "{label}: {value} is not a number. {advice}"),
            Self::StrayText(_) => {
                ("stray_text", "{label}: {value} has stray text, {stray}. {advice}")
            }
            Self::NotWhole => ("not_whole", "{label}: {value} is not a whole number. {advice}"),
            Self::Ambiguous => (
                "ambiguous",
                "{label}: {value} is ambiguous, as its separator could be a decimal point or mark \
                 thousands. {advice}",
            ),
            Self::BadGrouping => {
                ("bad_grouping", "{label}: {value} has its digits grouped wrongly. {advice}")
            }
            Self::NotWholeOrBadGrouping => (
                "not_whole_or_bad_grouping",
                "{label}: {value} is not a whole number, or has its digits grouped wrongly. {advice}",
            ),
            Self::Zero => ("zero", "{label}: {value} would make it no Pell equation. {advice}"),
            Self::TooSmall => ("too_small", "{label}: {value} is too small. {advice}"),
            Self::TooLarge => ("too_large", "{label}: {value} is too large. {advice}"),
            Self::TooLong => {
                ("too_long", "{label}: {value} is longer than {most} characters. {advice}")
            }
        };
        let mut details =
            vec![("label", label.into()), ("value", value), ("advice", advice.into())];
        match self {
            Self::StrayText(stray) => details.push(("stray", stray.into())),
            Self::TooLong => details.push(("most", (TYPED_CHARACTERS as i64).into())),
            _ => {}
        }
        Refusal { code: self.code(), message: Message { reason, details, english } }
    }
}
