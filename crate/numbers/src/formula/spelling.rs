//! The ways that pupils write a formula, in different countries and on different keyboards.

use swap_input::{RAISED_DOT, Refusal, as_typed, fold_to_ascii};

use super::error;

/// The letters for unequal sides: red and blue, or frogs and toads.
pub(super) const SIDES: &[u8] = b"rbft";

/// Each sign, and its other spellings that a whole number cannot have.
const SIGNS: [(&str, &[&str]); 13] = [
    ("=", &[":=", "==", "＝"]),
    ("+", &["plus"]),
    ("-", &["minus"]),
    ("*", &["times", "∙", "•", "・", "･", "✕", "✖", "⨉", "⨯", "＊"]),
    ("^", &["**", "↑", "∧", "˄"]),
    ("/", &["÷", ":", "：", "∶", "∕", "⁄", "➗", "、"]),
    ("^2", &["squared"]),
    ("^3", &["cubed"]),
    ("(1/2)", &["½"]),
    ("(", &["[", "{", "【", "［", "｛", "「"]),
    (")", &["]", "}", "】", "］", "｝", "」"]),
    // The mark that makes a sign an emoji.
    ("", &["\u{FE0F}"]),
    ("n", &["ن"]),
];

/// In lower case, with one spelling for each sign.
fn with_usual_signs(text: &str) -> String {
    let respell = |text: String, (sign, others): (&str, &[&str])| {
        others.iter().fold(text, |text, other| text.replace(other, sign))
    };
    SIGNS.into_iter().fold(with_halves_as_decimals(&text.to_lowercase()), respell)
}

/// 2½ is one number, and no product.
fn with_halves_as_decimals(text: &str) -> String {
    let respell = |piece: &str| {
        let whole = piece.strip_suffix('½').map(str::trim_end);
        let ends_in_digit = |whole: &&str| {
            let (folded, _) = fold_to_ascii(whole);
            let plain = folded.trim_ascii();
            let start = plain.iter().rposition(|byte| !byte.is_ascii_digit());
            plain.last().is_some_and(u8::is_ascii_digit)
                && start.is_none_or(|place| plain[place] != b'^')
        };
        whole.filter(ends_in_digit).map_or(piece.into(), |whole| format!("{whole}.5"))
    };
    text.split_inclusive('½').map(respell).collect()
}

/// Without any full stop at its end.
fn in_ascii(text: &str) -> Result<Vec<u8>, Refusal> {
    let (plain, stray) = fold_to_ascii(text);
    if let Some(character) = stray {
        return Err(error::unexpected_sign(&character.to_string()).into());
    }
    let plain = plain.trim_ascii();
    Ok(plain.strip_suffix(b".").unwrap_or(plain).to_vec())
}

/// A question in ASCII with its two letters as r and b, and those letters in the order that they come.
pub(super) fn tidy_question(text: &str) -> Result<(Vec<u8>, [char; 2]), Refusal> {
    let plain = &in_ascii(&with_usual_signs(text))?[..];
    match plain.iter().filter(|byte| **byte == b'=').count() {
        0 => return Err(error::no_equals().into()),
        1 => {}
        _ => return Err(error::many_equals().into()),
    }
    let mut letters = letters_in(plain);
    letters.sort_by_key(|letter| plain.iter().position(|byte| byte == letter));
    let &[first, second] = &letters[..] else {
        return Err(error::not_two_letters(letters.len() as i64).into());
    };
    let spell = |place: usize| {
        let before = &plain[..place];
        let after = &plain[place + 1..];
        Ok(match plain[place] {
            b'x' if !letters.contains(&b'x') => b'*',
            b'x' if is_doubtful_beside_another(before, after) => {
                return Err(error::ambiguous_x().into());
            }
            letter if letter == first => b'r',
            letter if letter == second => b'b',
            mark @ (b'.' | b',' | RAISED_DOT) => point_or_times(mark, before, after)?,
            other => other,
        })
    };
    let tidied = (0..plain.len()).map(spell).collect::<Result<_, Refusal>>()?;
    Ok((tidied, [first.into(), second.into()]))
}

/// The formula in ASCII, with its letters as n, or r and b.
pub(super) fn tidy(text: &str) -> Result<Vec<u8>, Refusal> {
    let plain = &in_ascii(without_name(&with_usual_signs(text))?)?[..];
    if plain.is_empty() {
        return Err(error::no_formula().into());
    }
    let letters = letters_in(plain);
    let spell = |place: usize| {
        let before = &plain[..place];
        let after = &plain[place + 1..];
        Ok(match (plain[place], &letters[..]) {
            (b'x', _) if !letters.contains(&b'x') => b'*',
            (b'x', [b'x']) if could_be_times(before, after) => {
                return Err(error::ambiguous_x().into());
            }
            (b'x', [b'x', b'y']) if is_doubtful_beside_another(before, after) => {
                return Err(error::ambiguous_x().into());
            }
            (letter, [only]) if letter == *only && !SIDES.contains(only) => b'n',
            (b'x', [b'x', b'y']) => b'r',
            (b'y', [b'x', b'y']) => b'b',
            (mark @ (b'.' | b',' | RAISED_DOT), _) => point_or_times(mark, before, after)?,
            (other, _) => other,
        })
    };
    (0..plain.len()).map(spell).collect()
}

/// A formula without any name that it was given.
pub fn unnamed(text: &str) -> Result<String, Refusal> {
    Ok(without_name(&with_usual_signs(text))?.trim().into())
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

/// The letters that stand for numbers, in order. Beside any other, x is a times sign if it can
/// be one wherever it comes.
fn letters_in(plain: &[u8]) -> Vec<u8> {
    let mut letters: Vec<u8> = (b'a'..=b'z').filter(|letter| plain.contains(letter)).collect();
    let mut exes = (0..plain.len()).filter(|place| plain[*place] == b'x');
    if letters.len() > 1
        && exes.all(|place| is_between_values(&plain[..place], &plain[place + 1..]))
    {
        letters.retain(|letter| *letter != b'x');
    }
    letters
}

/// How `text` spells a sign of the tidied formula.
pub(super) fn spelling_in(text: &str, sign: u8) -> String {
    let lower = text.to_lowercase();
    let spellings = SIGNS.iter().filter(|(plain, _)| plain.as_bytes().contains(&sign));
    let other = spellings.flat_map(|(_, others)| *others).find(|other| lower.contains(**other));
    let times = || [b'.', RAISED_DOT, b'x'].into_iter().find_map(|mark| as_typed(text, mark));
    match (as_typed(&lower, sign), other) {
        (Some(typed), _) => typed.into(),
        (None, Some(other)) => (*other).into(),
        (None, None) => times().unwrap_or(sign.into()).into(),
    }
}

fn ends_a_value(before: &[u8]) -> bool {
    before.trim_ascii_end().last().is_some_and(|last| last.is_ascii_alphanumeric() || *last == b')')
}

fn is_between_values(before: &[u8], after: &[u8]) -> bool {
    let starts_a_value = match after.trim_ascii_start() {
        // Only the spaces tell `n x -1` from `nx - 1`.
        [b'-', next, ..] => after.starts_with(b" ") && before.ends_with(b" ") && *next != b' ',
        [next, ..] => next.is_ascii_alphanumeric() || *next == b'(',
        [] => false,
    };
    ends_a_value(before) && starts_a_value
}

/// Whether an x stands between two values, other than as in `2x(x + 1)`.
fn could_be_times(before: &[u8], after: &[u8]) -> bool {
    let is_coefficient =
        before.last().is_some_and(u8::is_ascii_digit) && after.trim_ascii_start().starts_with(b"(");
    is_between_values(before, after) && !is_coefficient
}

/// The same where x is one of two letters. In 2xy it is no sign, as there are other x's that cannot be.
fn is_doubtful_beside_another(before: &[u8], after: &[u8]) -> bool {
    is_between_values(before, after) && !before.last().is_some_and(u8::is_ascii_digit)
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
