use num_bigint::BigUint;

use super::{Progress, Surd};

/// (P + √D)/Q, which is what remains of a continued fraction after some of its terms.
pub type Tail = [i64; 2];

/// The continued fraction of √D.
///
/// ```
/// let root = swap_numbers::pell::Equation::read("7", "1")?.fraction().unwrap();
/// assert_eq!((root.whole(), root.period()), (2, &[1, 1, 1, 4][..]));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
pub struct Fraction {
    d: i64,
    /// The whole part, then one period.
    terms: Vec<u32>,
}

/// Row by row. The product of [[a, 1], [1, 0]] over some terms holds their last two convergents.
type Matrix = [[BigUint; 2]; 2];

impl Fraction {
    pub(super) fn of_root(d: i64) -> Option<Self> {
        let whole = d.checked_isqrt().filter(|root| root * root != d)?;
        let mut fraction = Self { d, terms: vec![whole as u32] };
        let mut tail = fraction.after([0, 1], whole);
        while fraction.terms.last() != Some(&(2 * whole as u32)) {
            let term = (tail[0] + whole) / tail[1];
            fraction.terms.push(term as u32);
            tail = fraction.after(tail, term);
        }
        Some(fraction)
    }

    /// The whole part of √D.
    pub fn whole(&self) -> u32 {
        self.terms[0]
    }

    /// The terms that then repeat for ever.
    pub fn period(&self) -> &[u32] {
        &self.terms[1..]
    }

    /// The tails after 1, 2, … terms, for one period.
    pub(super) fn tails(&self) -> impl Iterator<Item = Tail> {
        self.terms[..self.period().len()].iter().scan([0, 1], |tail, term| {
            *tail = self.after(*tail, i64::from(*term));
            Some(*tail)
        })
    }

    /// The convergent x/y of each of so many terms, as x + y√D. The counts must not fall.
    pub(super) fn convergents(&self, counts: &[usize], progress: Progress) -> Vec<Surd> {
        let last = counts.last().map_or(1.0, |last| *last as f64);
        let (mut so_far, mut taken) = (product(&[], 0, &|_| {}), 0);
        let convergents = counts.iter().map(|&count| {
            if count > taken {
                let more =
                    product(&self.terms[taken..count], taken, &|at| progress(at as f64 / last));
                (so_far, taken) = (multiply(&so_far, &more), count);
            }
            Surd::new(so_far[0][0].clone(), so_far[1][0].clone())
        });
        convergents.collect()
    }

    fn after(&self, [p, q]: Tail, term: i64) -> Tail {
        let p = term * q - p;
        [p, (self.d - p * p) / q]
    }
}

/// Halving keeps the two sides of each product alike in size, which makes it far quicker.
/// `reached` hears places, of which the first term's is `start`.
fn product(terms: &[u32], start: usize, reached: &dyn Fn(usize)) -> Matrix {
    if let Some(matrix) = small_product(terms) {
        return matrix.map(|row| row.map(BigUint::from));
    }
    let (left, right) = terms.split_at(terms.len() / 2);
    let whole =
        multiply(&product(left, start, reached), &product(right, start + left.len(), reached));
    if terms.len() > 4096 {
        reached(start + terms.len());
    }
    whole
}

fn small_product(terms: &[u32]) -> Option<[[u64; 2]; 2]> {
    terms.iter().try_fold([[1u64, 0], [0, 1]], |rows, term| {
        let next = |[now, before]: [u64; 2]| {
            Some([now.checked_mul(u64::from(*term))?.checked_add(before)?, now])
        };
        Some([next(rows[0])?, next(rows[1])?])
    })
}

fn multiply(left: &Matrix, right: &Matrix) -> Matrix {
    let row = |[a, b]: &[BigUint; 2]| [0, 1].map(|at| a * &right[0][at] + b * &right[1][at]);
    left.each_ref().map(row)
}
