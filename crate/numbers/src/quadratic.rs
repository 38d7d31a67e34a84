use num_bigint::BigInt;
use num_integer::Integer;

/// (`square`·n² + `linear`·n + `constant`)/`over`, where `over` is positive.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the formula above names them")]
pub struct Quadratic {
    pub square: BigInt,
    pub linear: BigInt,
    pub constant: BigInt,
    pub over: BigInt,
}

impl Quadratic {
    /// In its lowest terms.
    pub fn new(coefficients: [impl Into<BigInt>; 3], over: impl Into<BigInt>) -> Self {
        let coefficients = coefficients.map(Into::into);
        let over = over.into();
        let common = coefficients.iter().fold(over.clone(), |common, part| common.gcd(part));
        let [square, linear, constant] = coefficients.map(|part| part / &common);
        Self { square, linear, constant, over: over / common }
    }

    /// The dots in a triangle, a square, a pentagon and so on, with so many along a side.
    ///
    /// ```
    /// assert_eq!(swap_numbers::Quadratic::polygon(5).written('k'), "k(3k − 1)/2");
    /// ```
    pub fn polygon(sides: u32) -> Self {
        let sides = i64::from(sides);
        Self::new([sides - 2, 4 - sides, 0], 2)
    }

    /// The sides of the polygon that it is, if it is one.
    pub fn sides(&self) -> Option<u32> {
        let sides = u32::try_from(2 * &self.square / &self.over + 2).ok()?;
        (sides >= 3 && *self == Self::polygon(sides)).then_some(sides)
    }

    /// Its value, before that is divided by `over`.
    pub fn top_at(&self, n: &BigInt) -> BigInt {
        (&self.square * n + &self.linear) * n + &self.constant
    }

    /// As a person would write it, in a form that can be read again.
    pub fn written(&self, letter: char) -> String {
        let is_whole = self.over == 1.into();
        let has_factor = self.constant == BigInt::ZERO && self.square > BigInt::ZERO;
        let top = if has_factor && self.linear != BigInt::ZERO {
            let common = self.square.gcd(&self.linear);
            let [scale, shift] = [&self.square, &self.linear].map(|part| part / &common);
            format!("{}({})", sum_of(&[(&common, letter.into())]), line(&scale, &shift, letter))
        } else if is_whole || has_factor {
            self.expanded(letter)
        } else {
            format!("({})", self.expanded(letter))
        };
        if is_whole { top } else { format!("{top}/{}", self.over) }
    }

    /// Its top, with no brackets.
    pub fn expanded(&self, letter: char) -> String {
        sum_of(&[
            (&self.square, format!("{letter}²")),
            (&self.linear, letter.into()),
            (&self.constant, String::new()),
        ])
    }

    pub(crate) fn parts(&self) -> [&BigInt; 4] {
        [&self.square, &self.linear, &self.constant, &self.over]
    }
}

/// Such as `2k + 1`.
pub(crate) fn line(scale: &BigInt, shift: &BigInt, letter: char) -> String {
    sum_of(&[(scale, letter.into()), (shift, String::new())])
}

/// Multiples of some symbols added up, with no 0 and no needless 1.
pub(crate) fn sum_of(terms: &[(&BigInt, String)]) -> String {
    let mut text = String::new();
    for (multiple, symbol) in terms.iter().filter(|(multiple, _)| multiple.bits() > 0) {
        text += match (text.is_empty(), **multiple < BigInt::ZERO) {
            (true, true) => "−",
            (true, false) => "",
            (false, true) => " − ",
            (false, false) => " + ",
        };
        if symbol.is_empty() || multiple.bits() > 1 {
            text += &multiple.magnitude().to_string();
        }
        text += symbol;
    }
    if text.is_empty() { "0".into() } else { text }
}
