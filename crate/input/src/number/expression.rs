//! The grammar, over ASCII:
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { "*" signed }
//! signed  = [ "+" | "-" ] power
//! power   = ( number | "(" sum ")" ) [ ("^" | "**") signed ]
//! ```

use super::{NumberError, Whole, characters::RAISED_DOT, decimal::Decimal, literal};

type Outcome<T> = Result<Decimal<T>, NumberError>;

/// Keeps recursion shallow, whatever the size of the stack.
const MAX_DEPTH: u32 = 40;

pub fn evaluate<T: Whole>(text: &[u8]) -> Result<T, NumberError> {
    let mut reader = Reader { rest: text, depth: 0 };
    let value = reader.sum::<T>()?;
    if reader.rest.trim_ascii().is_empty() { value.to_whole() } else { Err(reader.unexpected()) }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    rest: &'a [u8],
    depth: u32,
}

impl<'a> Reader<'a> {
    fn sum<T: Whole>(&mut self) -> Outcome<T> {
        let mut sum = self.product()?;
        // The sign is left for `signed` to read.
        while let [b'+' | b'-', ..] = self.rest.trim_ascii_start() {
            sum = sum.plus(&self.product()?)?;
        }
        Ok(sum)
    }

    fn product<T: Whole>(&mut self) -> Outcome<T> {
        let mut product = self.signed()?;
        while self.eat(b"*") || (self.power_of_ten_follows() && self.loose_times_sign()) {
            product = product.times(&self.signed()?)?;
        }
        Ok(product)
    }

    fn signed<T: Whole>(&mut self) -> Outcome<T> {
        if !self.minus_sign() {
            return self.power();
        }
        match self.power() {
            Err(NumberError::TooLarge) => Err(NumberError::TooSmall),
            Err(NumberError::TooSmall) => Err(NumberError::TooLarge),
            power => power?.negated(),
        }
    }

    fn power<T: Whole>(&mut self) -> Outcome<T> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(NumberError::NotANumber);
        }
        let mut value = if self.eat(b"(") { self.bracketed()? } else { self.number()? };
        if self.power_sign() {
            value = value.to_power(&self.signed()?)?;
        }
        self.depth -= 1;
        Ok(value)
    }

    fn bracketed<T: Whole>(&mut self) -> Outcome<T> {
        let value = self.sum()?;
        if self.eat(b")") { Ok(value) } else { Err(self.unexpected()) }
    }

    fn number<T: Whole>(&mut self) -> Outcome<T> {
        self.rest = self.rest.trim_ascii_start();
        let written = self.take(|byte| byte.is_ascii_digit() || literal::is_mark(byte));
        if written.is_empty() {
            return Err(self.unexpected());
        }
        let exponent = self.exponent();
        let scientific = exponent.is_some() || self.power_of_ten_follows();
        let literal = literal::read(written.trim_ascii_end(), scientific)?;
        let scale = exponent.unwrap_or(0) - literal.decimals as i64;
        Decimal::from_digits(&literal.digits, scale.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    /// Reads the `e+06` of `1.5e+06`, if there is one.
    fn exponent(&mut self) -> Option<i64> {
        const BEYOND_ANY_SCALE: i64 = 1 << 40;
        let mut ahead = *self;
        let negative = ahead.eat(b"e").then(|| ahead.minus_sign())?;
        let digits = ahead.take(|byte| byte.is_ascii_digit());
        digits.first()?;
        *self = ahead;
        let size = digits
            .iter()
            .fold(0, |size, digit| (size * 10 + i64::from(digit - b'0')).min(BEYOND_ANY_SCALE));
        Some(if negative { -size } else { size })
    }

    fn power_of_ten_follows(mut self) -> bool {
        (self.eat(b"*") || self.loose_times_sign()) && self.eat(b"10") && self.power_sign()
    }

    /// These multiply only a power of ten, or `0x10` and `1·5` would be misread.
    fn loose_times_sign(&mut self) -> bool {
        self.eat(b"x") || self.eat(&[RAISED_DOT])
    }

    fn power_sign(&mut self) -> bool {
        self.eat(b"^") || self.eat(b"**")
    }

    /// Reads a sign, if there is one, and says whether it was a minus.
    fn minus_sign(&mut self) -> bool {
        !self.eat(b"+") && self.eat(b"-")
    }

    fn eat(&mut self, word: &[u8]) -> bool {
        match self.rest.trim_ascii_start().split_at_checked(word.len()) {
            Some((next, rest)) if next.eq_ignore_ascii_case(word) => {
                self.rest = rest;
                true
            }
            _ => false,
        }
    }

    fn take(&mut self, wanted: fn(u8) -> bool) -> &'a [u8] {
        let length = self.rest.iter().take_while(|byte| wanted(**byte)).count();
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn unexpected(&self) -> NumberError {
        match self.rest.trim_ascii_start() {
            [] | [b'0'..=b'9', ..] => NumberError::NotANumber,
            [byte, ..] => NumberError::StrayText(char::from(*byte)),
        }
    }
}
