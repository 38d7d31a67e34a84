//! Folds the many ways of writing digits, signs and spaces into ASCII.

use super::NumberError;

/// The one character kept outside ASCII, as its Latin-1 byte.
pub const RAISED_DOT: u8 = 0xB7;

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ";

/// The zero of each script in everyday use. Unicode puts 1 to 9 straight after it.
const ZEROS: [u16; 21] = [
    0x0030, 0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66, 0x0CE6,
    0x0D66, 0x0DE6, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x17E0, 0x1810, 0xFF10,
];

/// The text in ASCII, with each run of superscripts rewritten as `^(…)`, and the first character
/// that had to be left out.
///
/// ```
/// use swap_input::fold_to_ascii;
///
/// assert_eq!(fold_to_ascii("４²€"), (b"4^(2) ".to_vec(), Some('€')));
/// ```
pub fn fold_to_ascii(text: &str) -> (Vec<u8>, Option<char>) {
    let mut plain = Vec::new();
    let mut stray = None;
    let mut raised = false;
    // The final space closes a run of superscripts that ends the text.
    let mut characters = text.chars().filter(|c| !is_invisible(*c)).chain([' ']).peekable();
    while let Some(character) = characters.next() {
        let lowered = lower_superscript(character);
        if raised != lowered.is_some() {
            raised = !raised;
            if raised && !plain.ends_with(b"^(") {
                push_power_sign(&mut plain);
            }
            plain.push(if raised { b'(' } else { b')' });
        }
        match lowered.or_else(|| fold(character)) {
            Some(b'^') => push_power_sign(&mut plain),
            Some(byte) => plain.push(byte),
            // A Chinese input method gives two ellipses for ^, and a dead key a raised bracket for ^(.
            None if character == '…' && characters.next_if_eq(&'…').is_some() => {
                push_power_sign(&mut plain)
            }
            None if character == '⁽' => {
                push_power_sign(&mut plain);
                plain.push(b'(');
            }
            None => stray = stray.or(Some(character)),
        }
    }
    (plain, stray)
}

/// A dead key leaves `^^` or `^²` where one power was meant.
fn push_power_sign(plain: &mut Vec<u8>) {
    if !plain.trim_ascii_end().ends_with(b"^") {
        plain.push(b'^');
    }
}

/// The character of `text` that was folded into `byte`, so that a message quotes what was typed.
pub fn as_typed(text: &str, byte: u8) -> Option<char> {
    let gives_it = |character: &char| match lower_superscript(*character) {
        Some(lowered) => [lowered, b'^'].contains(&byte),
        None => fold(*character) == Some(byte) || byte == b'^' && matches!(character, '…' | '⁽'),
    };
    text.chars().find(|character| *character == char::from(byte)).or(text.chars().find(gives_it))
}

/// A dead key raises only the next digit, so that 10^100 comes out as 10¹00. This raises the rest.
fn with_whole_exponents(text: &str) -> String {
    let mut is_raised = false;
    let raise = |character: char| {
        let digit = character.to_digit(10).filter(|_| is_raised);
        let character =
            digit.and_then(|digit| RAISED.chars().nth(digit as usize)).unwrap_or(character);
        is_raised = lower_superscript(character).is_some();
        character
    };
    text.chars().map(raise).collect()
}

/// A number's text in ASCII, trimmed.
pub fn to_ascii(text: &str) -> Result<Vec<u8>, NumberError> {
    let (plain, stray) = fold_to_ascii(&with_whole_exponents(text));
    let plain = plain.trim_ascii();
    match stray {
        None if plain.is_empty() => Err(NumberError::Empty),
        _ if !plain.iter().any(u8::is_ascii_digit) => Err(NumberError::NotANumber),
        Some(character) => Err(NumberError::StrayText(character)),
        None => Ok(plain.to_vec()),
    }
}

/// Zero-width and direction marks, which arrive unseen with pasted text.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
            | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}'
    )
}

fn lower_superscript(character: char) -> Option<u8> {
    let place = RAISED.chars().position(|raised| raised == character)?;
    b"0123456789+-n".get(place).copied()
}

fn fold(character: char) -> Option<u8> {
    let code = u32::from(character);
    let digit = ZEROS.iter().map(|zero| code.wrapping_sub(u32::from(*zero))).find(|d| *d < 10);
    if let Some(digit) = digit {
        return Some(b'0' + digit as u8);
    }
    Some(match character {
        '!'..='~' => character as u8,
        '！'..='～' => (code - 0xFEE0) as u8,
        '−' | 'ー' | '\u{2010}'..='\u{2013}' => b'-',
        'ˆ' | '\u{302}' => b'^',
        '⁾' => b')',
        '،' => b',',
        // Cyrillic letters that look the same.
        'х' | 'Х' => b'x',
        'е' | 'Е' => b'e',
        '×' | '⋅' | '∗' => b'*',
        '’' | '‘' | 'ʼ' | '\u{66C}' => b'\'',
        '\u{66B}' | '。' => b'.',
        // A raised dot is a product to some and a decimal point to others; the grammar decides.
        '·' => RAISED_DOT,
        // Tabs and line ends part two numbers, so they must not pass for digit grouping.
        '\t' | '\n' | '\r' => b'\n',
        _ if character.is_whitespace() => b' ',
        _ => return None,
    })
}
