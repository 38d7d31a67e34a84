//! A message is data, which the page words from its catalogue. It displays as the English of the
//! API and the command line.

use std::fmt::{self, Display};

/// Characters of typed text that a message quotes. More would swamp it.
const QUOTED: usize = 30;

/// What is to be said, by the name that it has in `www/words/en/problems.yaml`.
///
/// ```
/// let message = swap_input::limits::RED.read(" forty ").unwrap_err().message;
/// assert_eq!(message.reason, "not_a_number");
/// assert!(message.to_string().starts_with("Red counters: “forty” is not a number."));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Its name.
    pub reason: &'static str,
    /// Its arguments, by name.
    pub details: Vec<(&'static str, Detail)>,
    /// With each argument's name in braces.
    pub english: &'static str,
}

/// What a number is called: its name among the catalogue's labels, and its English.
pub type Label<'a> = [&'a str; 2];

/// An argument of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Shown with its thousands grouped.
    Number(i64),
    /// What someone typed, shown in quotation marks.
    Typed(String),
    /// See [`Label`].
    Label([String; 2]),
    /// A further sentence.
    Sentence(Message),
}

/// Defines a function for each message, whose name is its reason.
///
/// ```
/// swap_input::messages! {
///     too_old(years: i64) = "Nobody is {years}.";
/// }
/// assert_eq!(too_old(1000).to_string(), "Nobody is 1,000.");
/// ```
#[macro_export]
macro_rules! messages {
    ($($reason:ident($($name:ident: $type:ty),*) = $english:literal;)*) => {$(
        #[doc = $english]
        pub fn $reason($($name: $type),*) -> $crate::Message {
            let details = vec![$((stringify!($name), $name.into())),*];
            $crate::Message { reason: stringify!($reason), details, english: $english }
        }
    )*};
}

impl From<i64> for Detail {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Detail {
    fn from(typed: &str) -> Self {
        let typed = typed.trim_ascii();
        let cut = typed.char_indices().nth(QUOTED).and_then(|(end, _)| typed.get(..end));
        Self::Typed(cut.map_or_else(|| typed.into(), |start| String::from(start) + "…"))
    }
}

impl From<char> for Detail {
    fn from(typed: char) -> Self {
        Self::Typed(typed.into())
    }
}

impl From<Label<'_>> for Detail {
    fn from(label: Label) -> Self {
        Self::Label(label.map(String::from))
    }
}

impl From<Message> for Detail {
    fn from(sentence: Message) -> Self {
        Self::Sentence(sentence)
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (part, place) in self.english.split(['{', '}']).zip(0..) {
            let named = self.details.iter().find(|(name, _)| place % 2 == 1 && *name == part);
            match named.map(|(_, detail)| detail) {
                None => out.write_str(part),
                Some(Detail::Number(number)) => Grouped(*number).fmt(out),
                Some(Detail::Typed(typed)) => write!(out, "“{typed}”"),
                Some(Detail::Label([_, english])) => out.write_str(english),
                Some(Detail::Sentence(sentence)) => sentence.fmt(out),
            }?;
        }
        Ok(())
    }
}

/// Writes a number with commas between thousands.
///
/// ```
/// assert_eq!(swap_input::Grouped(-1_002_030).to_string(), "-1,002,030");
/// ```
pub struct Grouped(pub i64);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(out, "{}", self.0),
            thousands => write!(out, "{},{:03}", Self(thousands), (self.0 % 1000).abs()),
        }
    }
}
