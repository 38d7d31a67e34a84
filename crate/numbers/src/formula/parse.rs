//! The grammar. A product needs no sign before a letter or a bracket.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed | power }
//! signed  = [ "+" | "-" ] power
//! power   = ( number | letter | "(" sum ")" ) [ "^" signed ]
//! ```

use num_bigint::BigInt;
use swap_input::{Refusal, limits};

use super::{
    error,
    expression::{Expression, Fraction, Operator},
    spelling::{SIDES, spelling_in, tidy},
};

type Parsed = Result<Expression, Refusal>;

/// Keeps recursion shallow, whatever the size of the stack.
const MAX_DEPTH: u32 = 40;

pub(super) fn check_length(text: &str) -> Result<(), Refusal> {
    match text.chars().nth(limits::TYPED_CHARACTERS) {
        Some(_) => Err(Refusal::too_large(error::long_formula(limits::TYPED_CHARACTERS as i64))),
        None => Ok(()),
    }
}

/// The expression, and whether it is for unequal sides.
pub(super) fn parse(text: &str) -> Result<(Expression, bool), Refusal> {
    check_length(text)?;
    let plain = tidy(text)?;
    let unequal = plain.iter().any(|byte| SIDES.contains(byte));
    let expression = parse_tidied(text, &plain)?;
    if unequal && plain.contains(&b'n') {
        return Err(error::mixed_variables().into());
    }
    Ok((expression, unequal))
}

/// `typed` is for a refusal to quote.
pub(super) fn parse_tidied(typed: &str, plain: &[u8]) -> Parsed {
    let mut reader = Reader { typed, rest: plain, depth: 0 };
    let expression = reader.sum()?;
    reader.peek().map_or(Ok(expression), |byte| Err(reader.unexpected(byte)))
}

struct Reader<'a> {
    typed: &'a str,
    rest: &'a [u8],
    depth: u32,
}

impl Reader<'_> {
    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        loop {
            sum = match () {
                _ if self.eat(b'+') => sum.joined(Operator::Add, self.product()?),
                _ if self.eat(b'-') => sum.joined(Operator::Subtract, self.product()?),
                _ => return Ok(sum),
            };
        }
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.signed()?;
        loop {
            product = match self.peek() {
                _ if self.eat(b'*') => product.joined(Operator::Multiply, self.signed()?),
                _ if self.eat(b'/') => product.joined(Operator::Divide, self.signed()?),
                Some(b'a'..=b'z' | b'(') => product.joined(Operator::Multiply, self.power()?),
                // Some pupils mean a square by n2, and some mean twice n.
                Some(b'0'..=b'9' | b'.') => return Err(error::loose_number().into()),
                _ => return Ok(product),
            };
        }
    }

    fn signed(&mut self) -> Parsed {
        if self.eat(b'+') || !self.eat(b'-') {
            return self.power();
        }
        Ok(Expression::Number(Fraction::default()).joined(Operator::Subtract, self.power()?))
    }

    fn power(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(error::deep_formula().into());
        }
        let base = self.atom()?;
        let power =
            if self.eat(b'^') { base.joined(Operator::Power, self.signed()?) } else { base };
        self.depth -= 1;
        Ok(power)
    }

    fn atom(&mut self) -> Parsed {
        match self.peek().ok_or_else(error::unfinished_formula)? {
            b'0'..=b'9' | b'.' => Ok(self.number()),
            letter @ (b'n' | b'r' | b'f') if self.eat(letter) => Ok(Expression::Red),
            letter @ (b'b' | b't') if self.eat(letter) => Ok(Expression::Blue),
            letter @ b'a'..=b'z' => Err(error::unknown_variable(letter.into()).into()),
            _ if self.eat(b'(') => {
                let inside = self.sum()?;
                match self.peek() {
                    _ if self.eat(b')') => Ok(inside),
                    Some(byte) => Err(self.unexpected(byte)),
                    None => Err(error::unclosed_bracket().into()),
                }
            }
            byte => Err(self.unexpected(byte)),
        }
    }

    fn number(&mut self) -> Expression {
        let mut digits = BigInt::ZERO;
        let mut scale = BigInt::from(1);
        let mut past_point = false;
        loop {
            match self.rest {
                [digit @ b'0'..=b'9', ..] => {
                    digits = digits * 10 + (digit - b'0');
                    scale *= if past_point { 10 } else { 1 };
                }
                [b'.', b'0'..=b'9', ..] if !past_point => past_point = true,
                _ => return Expression::Number(Fraction::new(digits, scale)),
            }
            self.rest = &self.rest[1..];
        }
    }

    fn unexpected(&self, sign: u8) -> Refusal {
        error::unexpected_sign(&spelling_in(self.typed, sign)).into()
    }

    fn peek(&mut self) -> Option<u8> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.first().copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.rest = &self.rest[usize::from(found)..];
        found
    }
}
