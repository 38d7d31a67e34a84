use num_bigint::BigInt;
use num_rational::Ratio;

/// An exact value.
pub type Fraction = Ratio<BigInt>;

/// No step of the working may be larger than this, so that any one board is answered quickly.
pub(super) const MOST_BITS: u64 = 4_000;

/// Why a formula gives no number on some board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoValue {
    /// It divides by 0, or raises 0 to a negative power.
    DividesByZero,
    /// A root that is no fraction. Later steps might undo it, so this says nothing against a formula.
    Root,
    /// Some step has over a thousand digits, of which the same is true.
    TooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

#[derive(Clone, Debug)]
pub(super) enum Expression {
    Number(Fraction),
    /// Stands for n too.
    Red,
    Blue,
    Joined(Box<Self>, Operator, Box<Self>),
}

pub(super) fn bits(value: &Fraction) -> u64 {
    value.numer().bits().max(value.denom().bits())
}

pub(super) fn is_zero(value: &Fraction) -> bool {
    value.numer().bits() == 0
}

fn whole_exponent(exponent: &Fraction) -> Result<i32, NoValue> {
    let whole = exponent.is_integer().then(|| exponent.numer()).ok_or(NoValue::Root)?;
    i16::try_from(whole).map(i32::from).map_err(|_| NoValue::TooLarge)
}

/// `base` to the power of one over `degree`, where that is a fraction.
fn exact_root(base: &Fraction, degree: &BigInt) -> Option<Fraction> {
    let degree = u16::try_from(degree).ok().filter(|_| *base >= Fraction::default())?;
    let [top, bottom] = [base.numer(), base.denom()].map(|part| part.nth_root(degree.into()));
    Some(Fraction::new(top, bottom)).filter(|root| root.pow(degree.into()) == *base)
}

pub(super) fn power(base: Fraction, exponent: &Fraction) -> Result<Fraction, NoValue> {
    let base = if exponent.is_integer() { Some(base) } else { exact_root(&base, exponent.denom()) };
    let base = base.ok_or(NoValue::Root)?;
    match whole_exponent(&exponent.numer().clone().into())? {
        ..0 if is_zero(&base) => Err(NoValue::DividesByZero),
        whole if (bits(&base) - 1) * u64::from(whole.unsigned_abs()) > MOST_BITS => {
            Err(NoValue::TooLarge)
        }
        whole => Ok(base.pow(whole)),
    }
}

impl Expression {
    pub fn joined(self, operator: Operator, right: Self) -> Self {
        Self::Joined(self.into(), operator, right.into())
    }

    /// Adds the bits of each step to `work`.
    pub fn value(&self, red: u32, blue: u32, work: &mut u64) -> Result<Fraction, NoValue> {
        let (left, operator, right) = match self {
            Self::Number(number) => return Ok(number.clone()),
            Self::Red => return Ok(Fraction::from_integer(red.into())),
            Self::Blue => return Ok(Fraction::from_integer(blue.into())),
            Self::Joined(left, operator, right) => {
                (left.value(red, blue, work)?, operator, right.value(red, blue, work)?)
            }
        };
        *work += bits(&left).max(bits(&right));
        let value = match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide if is_zero(&right) => return Err(NoValue::DividesByZero),
            Operator::Divide => left / right,
            Operator::Power => power(left, &right)?,
        };
        if bits(&value) > MOST_BITS { Err(NoValue::TooLarge) } else { Ok(value) }
    }

    /// Bounds on the degrees above and below the line, as one ratio of polynomials. `None` if it
    /// is no such ratio, or if it divides by something that might be zero on a board.
    pub fn degrees(&self) -> Option<[u32; 2]> {
        let (left, operator, right) = match self {
            Self::Number(_) => return Some([0, 0]),
            Self::Red | Self::Blue => return Some([1, 0]),
            Self::Joined(left, operator, right) => (left, operator, right),
        };
        let [top, bottom] = left.degrees()?;
        let [right_top, right_bottom] = right.degrees()?;
        let degrees = match operator {
            Operator::Add | Operator::Subtract => {
                [(top + right_bottom).max(right_top + bottom), bottom + right_bottom]
            }
            Operator::Multiply => [top + right_top, bottom + right_bottom],
            Operator::Divide if right.is_positive() => [top + right_bottom, bottom + right_top],
            Operator::Power if [right_top, right_bottom] == [0, 0] => {
                let exponent = whole_exponent(&right.value(1, 1, &mut 0).ok()?).ok()?;
                let [top, bottom] = [top, bottom].map(|degree| degree * exponent.unsigned_abs());
                if exponent >= 0 {
                    [top, bottom]
                } else {
                    left.is_positive().then_some([bottom, top])?
                }
            }
            _ => return None,
        };
        // Small enough that the next step cannot overflow.
        degrees.iter().all(|degree| *degree < 1 << 16).then_some(degrees)
    }

    /// True only where that is plain from its form.
    fn is_positive(&self) -> bool {
        match self {
            Self::Number(number) => !is_zero(number),
            Self::Red | Self::Blue => true,
            Self::Joined(_, Operator::Subtract, _) => false,
            Self::Joined(left, Operator::Power, _) => left.is_positive(),
            Self::Joined(left, _, right) => left.is_positive() && right.is_positive(),
        }
    }
}
