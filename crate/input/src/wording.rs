use std::fmt::{self, Display, Write};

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

/// Writes what someone typed in quotation marks, cut short if it would swamp the message.
///
/// ```
/// assert_eq!(swap_input::Quoted(" forty ").to_string(), "“forty”");
/// ```
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 30;
        let mut characters = self.0.trim_ascii().chars();
        out.write_char('“')?;
        for character in characters.by_ref().take(SHOWN) {
            out.write_char(character)?;
        }
        out.write_str(if characters.next().is_some() { "…”" } else { "”" })
    }
}
