use swap_input::Refusal;

use super::{Progress, Surd, length::check_unit};

/// (P + √D)/Q, which is what remains of a continued fraction after some of its terms.
pub type Tail = [i64; 2];

/// The continued fraction of √D.
///
/// ```
/// let root = swap_numbers::pell::Equation::read("7", "1")?.fraction()?.unwrap();
/// assert_eq!((root.whole(), root.period()), (2, &[1, 1, 1, 4][..]));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
pub struct Fraction {
    d: i64,
    /// The whole part, then one period.
    terms: Vec<u32>,
    /// The base-10 logarithm of the convergent of a whole period.
    pub(super) log: f64,
}

/// Some terms in a row. They multiply the convergent before them by `surd`/`q`.
struct Stretch {
    surd: Surd,
    q: i64,
}

/// Steps from tail to tail. The Q before gives the next with no division.
#[derive(Clone, Copy)]
struct Walk {
    p: i64,
    q: i64,
    last_q: i64,
}

impl Walk {
    fn step(&mut self, term: u32) {
        let p = i64::from(term) * self.q - self.p;
        *self = Self { p, q: self.last_q + i64::from(term) * (self.p - p), last_q: self.q };
    }
}

/// A convergent's size, over the root of its norm. Logarithms are slow, so it takes few.
#[derive(Default)]
pub(super) struct Growth {
    log: f64,
    /// Less 1, for what is not yet in `log`.
    more: f64,
}

impl Growth {
    /// Takes in the step to a tail, and returns the logarithm so far now and then.
    fn include(&mut self, Walk { p, last_q, .. }: Walk, root: f64) -> Option<f64> {
        self.more = (self.more + 1.0) * ((p as f64 + root) / last_q as f64) - 1.0;
        (self.more > 1e250).then(|| {
            *self = Self { log: self.log(), more: 0.0 };
            self.log
        })
    }

    pub fn log(&self) -> f64 {
        self.log + (self.more + 1.0).log10()
    }
}

impl Fraction {
    /// It is refused as soon as the unit is known to be too long.
    pub(super) fn of_root(d: i64) -> Result<Option<Self>, Refusal> {
        let Some(whole) = d.checked_isqrt().filter(|root| root * root != d) else {
            return Ok(None);
        };
        let mut walk = Walk { p: 0, q: 1, last_q: d };
        let mut growth = Growth::default();
        let mut terms = Vec::new();
        let root = (d as f64).sqrt();
        // The period reads the same both ways, and P or Q repeats at its middle.
        let is_odd = loop {
            let before = walk;
            let term = (walk.p + whole) as u32 / walk.q as u32;
            terms.push(term);
            walk.step(term);
            if walk.p == before.p {
                break false;
            }
            if walk.q == before.q {
                break true;
            }
            if let Some(log) = growth.include(walk, root) {
                check_unit(d, 2.0 * log)?;
            }
        };
        let middle = if is_odd { walk.p as f64 + root } else { walk.last_q as f64 };
        let log = 2.0 * growth.log() + (middle / (walk.last_q as f64).powi(2)).log10();
        let half = terms.len();
        terms.extend_from_within(1..half - usize::from(!is_odd));
        terms[half..].reverse();
        terms.push(2 * whole as u32);
        Ok(Some(Self { d, terms, log }))
    }

    /// The whole part of √D.
    pub fn whole(&self) -> u32 {
        self.terms[0]
    }

    /// The terms that then repeat for ever.
    pub fn period(&self) -> &[u32] {
        &self.terms[1..]
    }

    /// An odd period has to be gone round twice.
    pub(super) fn unit_log(&self) -> f64 {
        self.log * (1 + self.period().len() % 2) as f64
    }

    /// Shows `go_on` the tails after 1, 2, … terms, for one period or until it has seen enough.
    pub(super) fn walk(&self, mut go_on: impl FnMut(usize, Tail, &Growth) -> bool) {
        let mut walk = Walk { p: 0, q: 1, last_q: self.d };
        let mut growth = Growth::default();
        let root = (self.d as f64).sqrt();
        for (term, terms) in self.terms[..self.period().len()].iter().zip(1..) {
            walk.step(*term);
            growth.include(walk, root);
            if !go_on(terms, [walk.p, walk.q], &growth) {
                return;
            }
        }
    }

    /// The convergent x/y of a whole period, modulo a number of up to 10⁹.
    pub(super) fn round_modulo(&self, modulus: i64) -> [i64; 2] {
        let terms = self.terms[..self.period().len()].iter();
        let step = |[now, before]: [[i64; 2]; 2], term: &u32| {
            [[0, 1].map(|part| (i64::from(*term) * now[part] + before[part]) % modulus), now]
        };
        terms.fold([[1, 0], [0, 1]], step)[0]
    }

    /// The convergent of each of so many terms as x + y√D, and the Q there. The counts must rise.
    pub(super) fn convergents(&self, counts: &[usize], progress: Progress) -> Vec<(Surd, i64)> {
        let last = counts.last().map_or(1.0, |last| *last as f64);
        let mut walk = Walk { p: 0, q: 1, last_q: self.d };
        let mut so_far = Stretch { surd: Surd::new(1, 0), q: 1 };
        let mut taken = 0;
        let convergents = counts.iter().map(|&count| {
            let reached = |left: usize| progress((count - left) as f64 / last);
            let more = self.stretch(&self.terms[taken..count], &mut walk, 0, &reached);
            so_far = self.joined(&so_far, &more);
            taken = count;
            (so_far.surd.clone(), walk.q)
        });
        convergents.collect()
    }

    /// Halving keeps the two sides of each product alike in size, which makes it far quicker.
    /// `reached` hears how many terms are left, of which `after` come after these.
    fn stretch(
        &self,
        terms: &[u32],
        walk: &mut Walk,
        after: usize,
        reached: &dyn Fn(usize),
    ) -> Stretch {
        let Walk { p, q, .. } = *walk;
        if let Some([x, y]) = small_convergent(terms) {
            terms.iter().for_each(|term| walk.step(*term));
            return Stretch { surd: Surd::new(i128::from(q) * x - i128::from(p) * y, y), q };
        }
        let (left, right) = terms.split_at(terms.len() / 2);
        let left = self.stretch(left, walk, after + right.len(), reached);
        let whole = self.joined(&left, &self.stretch(right, walk, after, reached));
        if terms.len() > 4096 {
            reached(after);
        }
        whole
    }

    fn joined(&self, left: &Stretch, right: &Stretch) -> Stretch {
        Stretch { surd: left.surd.times(&right.surd, self.d).scaled(1, right.q), q: left.q }
    }
}

/// The x and y of a continued fraction, if it is short enough for machine words.
fn small_convergent(terms: &[u32]) -> Option<[i128; 2]> {
    let step = |[now, before]: [u64; 2], term: &u32| {
        (now < 1 << 32).then(|| [now * u64::from(*term) + before, now])
    };
    Some(terms.iter().rev().try_fold([1, 0], step)?.map(i128::from))
}
