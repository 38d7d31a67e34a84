//! A quadratic in one letter equal to a quadratic in another, and the Pell equation that it becomes.
//! Whatever its letters, the first is called n here and the second k.

use num_bigint::BigInt;
use num_integer::Integer;
use swap_input::{Refusal, limits};

use crate::{
    Quadratic, formula,
    pell::{Equation, square_side},
    quadratic::{line, sum_of},
};

/// The digits of a sum are divided by a scale, which `Decimal::scaled` can do up to this.
const LARGEST_SCALE: i64 = 1_000_000_000_000;

swap_input::messages! {
    large_question() = "Question: its numbers are too large. The equation x² − Dy² = N that it becomes may have \
        D up to 10^18 and N up to 10^12 in size.";
}

/// One of the Pell equation's unknowns is `scale` times a letter, plus `shift`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Substitution {
    /// It is positive.
    pub scale: BigInt,
    #[allow(missing_docs)]
    pub shift: BigInt,
}

impl Substitution {
    /// The unknown, for a value of the letter.
    pub fn at(&self, letter: &BigInt) -> BigInt {
        &self.scale * letter + &self.shift
    }

    /// The letter, if it comes out whole.
    pub(crate) fn undone(&self, unknown: &BigInt) -> Option<BigInt> {
        let (letter, rest) = (unknown - &self.shift).div_rem(&self.scale);
        (rest == BigInt::ZERO).then_some(letter)
    }
}

/// Every pair here is for n and then k.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// As they were typed.
    pub letters: [char; 2],
    /// The left side as it was typed is the sum of these.
    pub left: [Quadratic; 2],
    /// With whole numbers, and each letter on its own side.
    pub cleared: [Quadratic; 2],
    /// What completes each square.
    pub substitutions: [Substitution; 2],
    /// Which of the two becomes x. The other becomes y.
    pub x_letter: usize,
    /// Its N may be 0.
    pub equation: Equation,
}

/// A side times 4·`square`, as `multiple` times a square, less `spare`.
struct Completed {
    root: Substitution,
    multiple: BigInt,
    spare: BigInt,
}

impl Completed {
    fn of(Quadratic { square, linear, constant, .. }: &Quadratic) -> Self {
        let twice = square * 2u32;
        let common = twice.gcd(linear) * if twice < BigInt::ZERO { -1 } else { 1 };
        Self {
            root: Substitution { scale: twice / &common, shift: linear / &common },
            multiple: &common * &common,
            spare: linear * linear - square * constant * 4u32,
        }
    }
}

/// The least number whose square is a multiple of this one, as far as that is quick to find.
fn least_root(multiple: &BigInt) -> Option<i64> {
    let size = i64::try_from(multiple.magnitude()).ok()?;
    Some(size / if size.isqrt().pow(2) == size { size.isqrt() } else { square_side(size) })
}

impl Question {
    /// n(n + 2) = k(k + 1)/2.
    pub fn of_counters() -> Self {
        let moves = Quadratic::new([1, 2, 0], 1);
        let cleared = [Quadratic::new([2, 4, 0], 1), Quadratic::new([1, 1, 0], 1)];
        Self::new(['n', 'k'], [moves, Quadratic::new([0; 3], 1)], cleared).expect("small numbers")
    }

    /// Reads one as a pupil would type it.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let formula::Sides { letters, left, cleared } = formula::sides(text)?;
        Self::new(letters, left, cleared).ok_or_else(|| Refusal::too_large(large_question()))
    }

    /// Completes both squares. There is none if the numbers pass the limits.
    pub(crate) fn new(
        letters: [char; 2],
        left: [Quadratic; 2],
        cleared: [Quadratic; 2],
    ) -> Option<Self> {
        let [of_n, of_k] = cleared.each_ref().map(Completed::of);
        // The question is now that these multiples of the two squares add up to `total`.
        let multiples = [-of_n.multiple * &cleared[1].square, of_k.multiple * &cleared[0].square];
        let total = of_k.spare * &cleared[0].square - of_n.spare * &cleared[1].square;
        let common = multiples[0].gcd(&multiples[1]).gcd(&total);
        let multiples = multiples.map(|multiple| multiple / &common);

        // The one that needs less to take its multiple into its square becomes x.
        let roots = [least_root(&multiples[0])?, least_root(&multiples[1])?];
        let is_own_x = roots[0] == roots[1] && (letters[0] == 'x' || letters[1] == 'y');
        let x_letter = usize::from(roots[1] <= roots[0] && !is_own_x);
        let root = BigInt::from(roots[x_letter]);
        let factor = &root * &root / &multiples[x_letter];
        let d = i64::try_from(-&factor * &multiples[1 - x_letter]).ok()?;
        let rhs = i64::try_from(factor * total / common).ok()?;
        let mut substitutions = [of_n.root, of_k.root];
        substitutions[x_letter].scale *= &root;
        substitutions[x_letter].shift *= root;

        let is_within = limits::PELL_D.check(d).is_ok()
            && limits::PELL_N.check(rhs).is_ok()
            && substitutions
                .iter()
                .all(|one| one.scale <= LARGEST_SCALE.into() && one.shift.bits() < 64);
        let equation = Equation::new(d, rhs);
        is_within.then_some(Self { letters, left, cleared, substitutions, x_letter, equation })
    }

    pub(crate) fn letters_of_x_and_y(&self) -> [usize; 2] {
        [self.x_letter, 1 - self.x_letter]
    }

    /// The Pell equation's x and y for an n and a k. Either may be negative.
    pub fn point(&self, pair: &[BigInt; 2]) -> [BigInt; 2] {
        self.letters_of_x_and_y().map(|letter| self.substitutions[letter].at(&pair[letter]))
    }

    /// The n and k of a point, if both are whole.
    pub(crate) fn pair(&self, point: &[BigInt; 2]) -> Option<[BigInt; 2]> {
        let undone = |letter: usize| {
            self.substitutions[letter].undone(&point[usize::from(letter != self.x_letter)])
        };
        Some([undone(0)?, undone(1)?])
    }

    /// The value of both sides: a whole number, or a fraction such as `7/2`.
    pub fn value(&self, [n, k]: &[BigInt; 2]) -> String {
        let [of_n, of_k] = &self.left;
        let top = of_n.top_at(n) * &of_k.over + of_k.top_at(k) * &of_n.over;
        let over = &of_n.over * &of_k.over;
        let common = (&top % &over).gcd(&over);
        if common == over {
            (top / over).to_string()
        } else {
            format!("{}/{}", top / &common, over / common)
        }
    }

    /// The left side, if it is in n alone.
    pub fn count(&self) -> Option<&Quadratic> {
        (self.left[1] == Quadratic::new([0; 3], 1)).then_some(&self.left[0])
    }

    /// The sides of the polygon that the right side is, if it is one.
    pub fn sides(&self) -> Option<u32> {
        let count = self.count()?;
        let [of_n, of_k] = &self.cleared;
        // Clearing multiplied both sides by of_n.square/count.square, and moved any constant left.
        let is_moved = &of_n.linear * &count.square != &count.linear * &of_n.square
            || &of_n.constant * &count.square != &count.constant * &of_n.square;
        if is_moved || count.square == BigInt::ZERO {
            return None;
        }
        let right = [&of_k.square * &count.square, &of_k.linear * &count.square, BigInt::ZERO];
        Quadratic::new(right, &of_n.square * &count.over).sides()
    }

    /// What the Pell equation calls its unknowns. They are capitals if the question has an x or a y.
    pub fn unknowns(&self) -> [char; 2] {
        if self.letters.iter().any(|letter| "xy".contains(*letter)) {
            ['X', 'Y']
        } else {
            ['x', 'y']
        }
    }

    /// What x and y stand for, such as `2k + 1`.
    pub fn meanings(&self) -> [String; 2] {
        self.letters_of_x_and_y().map(|letter| {
            let Substitution { scale, shift } = &self.substitutions[letter];
            line(scale, shift, self.letters[letter])
        })
    }

    /// It with its fractions cleared, then with its squares completed, then as a Pell equation.
    ///
    /// ```
    /// let lines = swap_numbers::Question::of_counters().working();
    /// assert_eq!(lines, ["2n² + 4n = k² + k", "(2k + 1)² − 8(n + 1)² = −7", "x² − 8y² = −7"]);
    /// ```
    pub fn working(&self) -> [String; 3] {
        let [of_n, of_k] = [0, 1].map(|letter| self.cleared[letter].expanded(self.letters[letter]));
        let [one, less_d, rhs] = [1, -self.equation.d(), self.equation.n()].map(BigInt::from);
        let squared =
            |text: String| if text.len() > 1 { format!("({text})²") } else { text + "²" };
        let equation = |roots: [String; 2]| {
            let [x, y] = roots.map(squared);
            format!("{} = {}", sum_of(&[(&one, x), (&less_d, y)]), sum_of(&[(&rhs, String::new())]))
        };
        let unknowns = self.unknowns().map(String::from);
        [format!("{of_n} = {of_k}"), equation(self.meanings()), equation(unknowns)]
    }
}
