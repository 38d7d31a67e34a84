//! One written number: which of its marks group digits, and which is the decimal point.

use super::NumberError;

/// The digits of a number with all marks removed, and how many follow the decimal point.
pub struct Literal {
    pub digits: Vec<u8>,
    pub decimals: usize,
}

pub fn is_mark(byte: u8) -> bool {
    matches!(byte, b'.' | b',' | b' ' | b'_' | b'\'')
}

/// Reads digits and marks. `scientific` says that a power of ten follows, which makes a lone
/// dot or comma a decimal point.
pub fn read(text: &[u8], scientific: bool) -> Result<Literal, NumberError> {
    let marks: Vec<u8> = text.iter().copied().filter(|byte| is_mark(*byte)).collect();
    let groups: Vec<&[u8]> = text.split(|byte| is_mark(*byte)).collect();
    let digits: Vec<u8> = text.iter().copied().filter(u8::is_ascii_digit).collect();
    if digits.is_empty() {
        return Err(NumberError::NotANumber);
    }
    let decimals = match (marks.as_slice(), groups.as_slice()) {
        ([], _) => 0,
        ([mark @ (b'.' | b',')], [before, after]) => lone_mark(*mark, before, after, scientific)?,
        ([first, rest @ ..], _) if rest.iter().all(|mark| mark == first) && is_grouped(&groups) => {
            0
        }
        ([first, rest @ .., point @ (b'.' | b',')], [whole @ .., fraction])
            if point != first && rest.iter().all(|mark| mark == first) && is_grouped(whole) =>
        {
            fraction.len()
        }
        _ => return Err(NumberError::BadGrouping),
    };
    Ok(Literal { digits, decimals })
}

/// The count of decimals in a number whose only mark is one dot or one comma.
fn lone_mark(
    mark: u8,
    before: &[u8],
    after: &[u8],
    scientific: bool,
) -> Result<usize, NumberError> {
    match (mark, is_grouped(&[before, after]), scientific) {
        (b',', true, false) => Ok(0),
        (b',', true, true) | (b'.', true, false) => Err(NumberError::Ambiguous),
        // `12,00` and `10,0000` are as likely to be slips in grouping as decimals.
        (b',', false, false) if after.len() != 1 => Err(NumberError::NotWholeOrBadGrouping),
        _ => Ok(after.len()),
    }
}

/// Whether the groups are thousands (1,234,567) or lakhs and crores (12,34,567).
fn is_grouped(groups: &[&[u8]]) -> bool {
    let [first @ [b'1'..=b'9', ..], middle @ .., [_, _, _]] = groups else {
        return false;
    };
    [3, 2].iter().any(|size| first.len() <= *size && middle.iter().all(|g| g.len() == *size))
}
