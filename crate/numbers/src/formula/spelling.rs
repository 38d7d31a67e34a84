//! The ways that pupils write a formula, in different countries and on different keyboards.

use swap_input::{RAISED_DOT, Refusal, fold_to_ascii};

use super::error;

/// The letters for unequal sides: red and blue, or frogs and toads.
pub(super) const SIDES: &[u8] = b"rbft";

/// Each sign, and its other spellings that a whole number cannot have.
const SIGNS: [(&str, &[&str]); 13] = [
    ("=", &[":=", "＝"]),
    ("+", &["plus"]),
    ("-", &["minus"]),
    ("*", &["times", "∙", "•", "・", "･", "✕", "✖", "⨉", "⨯", "＊"]),
    ("^", &["**", "ˆ", "\u{302}", "↑", "∧", "˄"]),
    ("/", &["÷", ":", "：", "∶", "∕", "⁄", "➗"]),
    ("^2", &["squared"]),
    ("^3", &["cubed"]),
    ("(1/2)", &["½"]),
    // Cyrillic, and then the mark that makes a sign an emoji.
    ("x", &["х"]),
    ("", &["\u{FE0F}"]),
    (",", &["،"]),
    ("n", &["ن"]),
];

/// The formula in ASCII, with one spelling for each sign and n for any lone letter.
pub(super) fn tidy(text: &str) -> Result<Vec<u8>, Refusal> {
    let mut text = text.to_lowercase();
    for (sign, others) in SIGNS {
        text = others.iter().fold(text, |text, other| text.replace(other, sign));
    }
    let (plain, stray) = fold_to_ascii(without_name(&text)?);
    if let Some(character) = stray {
        return Err(error::unexpected_sign(character).into());
    }
    let plain = plain.trim_ascii().iter().map(|byte| match byte {
        b'[' | b'{' => b'(',
        b']' | b'}' => b')',
        other => *other,
    });
    let plain: Vec<u8> = plain.collect();
    let plain = plain.strip_suffix(b".").unwrap_or(&plain);
    if plain.is_empty() {
        return Err(error::no_formula().into());
    }
    let unknown = lone_letter(plain);
    let spell = |place: usize| {
        let before = &plain[..place];
        let after = &plain[place + 1..];
        Ok(match plain[place] {
            b'x' if unknown == Some(b'x') && could_be_times(before, after) => {
                return Err(error::ambiguous_x().into());
            }
            letter if unknown == Some(letter) => b'n',
            b'x' => b'*',
            mark @ (b'.' | b',' | RAISED_DOT) => point_or_times(mark, before, after)?,
            other => other,
        })
    };
    (0..plain.len()).map(spell).collect()
}

/// Leaves out any names, as in `M(n) = …` or `… = moves`. A name has no arithmetic in it.
fn without_name(text: &str) -> Result<&str, Refusal> {
    let is_name = |side: &&str| {
        let (plain, _) = fold_to_ascii(side);
        let is_sign = |byte: &u8| b"+-*/^".contains(byte) || *byte == RAISED_DOT;
        !plain.trim_ascii().first().is_some_and(u8::is_ascii_digit) && !plain.iter().any(is_sign)
    };
    match text.split('=').filter(|side| !is_name(side)).collect::<Vec<_>>()[..] {
        [] => Ok(text.rsplit('=').next().unwrap_or(text)),
        [formula] => Ok(formula),
        _ => Err(error::two_formulas().into()),
    }
}

/// The one letter that stands for the number a side. Beside any other, x is a times sign.
fn lone_letter(plain: &[u8]) -> Option<u8> {
    let mut letters = plain.iter().copied().filter(u8::is_ascii_lowercase);
    let first = letters.clone().find(|letter| *letter != b'x').or(letters.clone().next())?;
    (!SIDES.contains(&first) && letters.all(|letter| [first, b'x'].contains(&letter)))
        .then_some(first)
}

fn ends_a_value(before: &[u8]) -> bool {
    before.trim_ascii_end().last().is_some_and(|last| last.is_ascii_alphanumeric() || *last == b')')
}

/// Whether an x stands between two values, other than as in `2x(x + 1)`.
fn could_be_times(before: &[u8], after: &[u8]) -> bool {
    let next = after.trim_ascii_start().first();
    let is_coefficient = before.last().is_some_and(u8::is_ascii_digit) && next == Some(&b'(');
    let starts_a_value = next.is_some_and(|next| next.is_ascii_alphanumeric() || *next == b'(');
    ends_a_value(before) && starts_a_value && !is_coefficient
}

/// A dot or a comma between digits is a decimal point, and a dot after any other value is times.
fn point_or_times(mark: u8, before: &[u8], after: &[u8]) -> Result<u8, Refusal> {
    let whole = before.iter().rev().take_while(|byte| byte.is_ascii_digit());
    let decimals = after.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_between = decimals > 0 && whole.clone().count() > 0;
    match mark {
        RAISED_DOT if is_between => Err(error::raised_dot().into()),
        b',' if decimals == 3 && whole.clone().any(|digit| *digit != b'0') => {
            Err(error::ambiguous_comma().into())
        }
        b'.' | b',' if is_between || (decimals > 0 && !ends_a_value(before)) => Ok(b'.'),
        b',' => Ok(mark),
        _ => Ok(b'*'),
    }
}
