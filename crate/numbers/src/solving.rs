//! From the Pell equation's solutions to the question's terms.
//!
//! Near the origin a point may give a term with either sign of x and y, so each is tried. Further out
//! only remainders decide. Those repeat along each of the equation's chains, so the points that pass
//! form chains of their own.

use num_bigint::BigInt;
use num_integer::Integer;
use swap_input::{Refusal, limits};

use crate::{
    Answer, Question,
    answer::Pair,
    pell::{Progress, Solutions, Unsolved, place_of},
};

/// x and y.
type Point = [BigInt; 2];

/// Points that are tried one by one, and the terms among them that may come before the chains.
const MOST_TRIED: usize = 2_000_000;
const MOST_EARLY: usize = 10_000;
/// With no larger a product of the two scales, remainders soon repeat.
const BRIEF_SCALES: u32 = 1_000;

swap_input::messages! {
    long_round(most: i64) = "Question: its terms grow too fast. The chains together may gain {most} digits in one step each. \
        Try smaller numbers.";
    late_pattern() = "Question: its terms take too long to settle into a pattern. Try smaller numbers.";
}

fn too_fast() -> Refusal {
    Refusal::too_large(long_round(limits::ROUND_DIGITS))
}

fn too_late() -> Refusal {
    Refusal::too_large(late_pattern())
}

impl Question {
    /// The terms that it starts from have been checked by substitution.
    pub fn solve(self, progress: Progress) -> Result<Answer, Unsolved> {
        if self.equation.n() == 0 {
            return self.solve_on_lines();
        }
        // The unit has an x and a y, and so has a seed.
        let solutions = self.equation.solve_within(4 * limits::ROUND_DIGITS, progress)?;
        self.solve_from(&solutions.ok_or_else(too_fast)?)
    }

    /// The same, unless it might take more than a few milliseconds.
    pub fn solve_briefly(self) -> Option<Result<Answer, Unsolved>> {
        let [of_n, of_k] = &self.substitutions;
        let is_near = of_n.shift.bits().max(of_k.shift.bits()) <= 12;
        if &of_n.scale * &of_k.scale > BRIEF_SCALES.into() || !is_near {
            return None;
        }
        if self.equation.n() == 0 {
            return Some(self.solve_on_lines());
        }
        Some(self.equation.solve_briefly()?.and_then(|solutions| self.solve_from(&solutions)))
    }

    fn solve_from(self, Solutions { unit, seeds }: &Solutions) -> Result<Answer, Unsolved> {
        let read = |pair: &[String; 2]| pair.each_ref().map(|part| part.parse().expect("digits"));
        let mut round: Vec<Point> = seeds.iter().map(read).collect();
        let Some(unit) = unit.as_ref().filter(|_| !seeds.is_empty()) else {
            let early = round.iter().flat_map(|point| self.terms_at(point)).collect();
            return self.answer(early, Vec::new(), BigInt::ZERO, !seeds.is_empty());
        };
        // The unit is about twice its x.
        let unit_digits = place_of(&unit[0], unit[0].len() as u64) + 2f64.log10();
        let unit = read(unit);
        let mut early = Vec::new();
        while !self.is_far(&round[0]) {
            early.extend(round.iter().flat_map(|point| self.terms_at(point)));
            round = round.iter().map(|point| self.times(point, &unit)).collect();
        }
        let points = self.passing(&round, &unit, unit_digits)?;
        if points.is_empty() {
            return self.answer(early, Vec::new(), BigInt::ZERO, true);
        }
        let (chains, times) = fewest_chains(&points).ok_or(Unsolved::FailedCheck)?;
        let starts = points[..2 * chains].iter().map(|point| self.pair(point));
        let starts = starts.collect::<Option<_>>().ok_or(Unsolved::FailedCheck)?;
        self.answer(early, starts, times, true)
    }

    /// With N = 0, the points lie on the lines x = ±y√D.
    fn solve_on_lines(self) -> Result<Answer, Unsolved> {
        let d = self.equation.d();
        let Some(slope) = d.checked_isqrt().filter(|root| root * root == d) else {
            let early = self.terms_at(&[BigInt::ZERO, BigInt::ZERO]).collect();
            return self.answer(early, Vec::new(), BigInt::ZERO, true);
        };
        let [of_n, of_k] = &self.substitutions;
        // The unknown for k is that for n, times `over` and divided by `under`.
        let [over, under] = if self.x_letter == 1 { [slope, 1] } else { [1, slope] };
        let period = &of_k.scale * under;
        let is_mirrored = (&of_k.shift * 2u32).is_multiple_of(&of_k.scale);
        let mut early = Vec::new();
        let mut starts = Vec::new();
        let mut far_values = BigInt::ZERO;
        for n in (1..=MOST_TRIED).map(BigInt::from) {
            let own = of_n.at(&n);
            let (other, rest) =
                (BigInt::from(own.magnitude().clone()) * over).div_rem(&under.into());
            let partners = [&other, &-&other].map(|unknown| of_k.undone(unknown));
            let partner = partners.into_iter().flatten().find(|k| *k > BigInt::ZERO);
            let pair = partner.filter(|_| rest == BigInt::ZERO).map(|k| [n, k]);
            // From here on the positive sign gives a k of at least 1, and the negative no further term.
            let is_far =
                own >= BigInt::ZERO && other > of_k.shift && (is_mirrored || other > -&of_k.shift);
            if is_far {
                starts.extend(pair);
                far_values += 1;
            } else {
                early.extend(pair);
            }
            if starts.len() == 2 || (starts.is_empty() && far_values > period) {
                return self.answer(early, starts, 2.into(), true);
            }
            if early.len() > 4 * MOST_EARLY {
                break;
            }
        }
        Err(too_late().into())
    }

    /// Whether it is so far out that n and k are at least 1 for these signs, and for no others.
    fn is_far(&self, [x, y]: &Point) -> bool {
        let [of_x, of_y] = self.letters_of_x_and_y().map(|letter| &self.substitutions[letter]);
        x.magnitude() > of_x.shift.magnitude() && y.magnitude() > of_y.shift.magnitude()
    }

    fn terms_at(&self, [x, y]: &Point) -> impl Iterator<Item = Pair> + use<> {
        let signed = [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(|[across, up]| [x * across, y * up]);
        let pairs = signed.map(|point| self.pair(&point)).into_iter().flatten();
        pairs.filter(|pair| pair.iter().all(|letter| *letter > BigInt::ZERO))
    }

    fn times(&self, [x, y]: &Point, [u, v]: &Point) -> Point {
        [x * u + y * v * self.equation.d(), x * v + y * u]
    }

    fn raised(&self, unit: &Point, exponent: usize) -> Point {
        let bits = (0..usize::BITS - exponent.leading_zeros()).rev();
        bits.fold([1.into(), BigInt::ZERO], |power, bit| {
            let square = self.times(&power, &power);
            if exponent >> bit & 1 == 1 { self.times(&square, unit) } else { square }
        })
    }

    /// The points that give whole values, from a round of far ones on, for three periods.
    fn passing(
        &self,
        round: &[Point],
        unit: &Point,
        unit_digits: f64,
    ) -> Result<Vec<Point>, Refusal> {
        let mut patterns = Vec::new();
        for seed in round {
            let pattern =
                self.pattern(seed, unit, MOST_TRIED / round.len()).ok_or_else(too_late)?;
            patterns.extend(pattern.contains(&true).then_some((seed, pattern)));
        }
        let is_within = |steps: usize| steps as f64 * unit_digits <= limits::ROUND_DIGITS as f64;
        let lengthened = |period: usize, length: usize| {
            (period / period.gcd(&length)).checked_mul(length).filter(|period| is_within(*period))
        };
        let mut lengths = patterns.iter().map(|(_, pattern)| pattern.len());
        let period = lengths.try_fold(1, lengthened).ok_or_else(too_fast)?;
        let mut points = Vec::new();
        for step in 0..period {
            for (seed, _) in patterns.iter().filter(|(_, pattern)| pattern[step % pattern.len()]) {
                if !is_within(period.saturating_mul(points.len() + 1)) {
                    return Err(too_fast());
                }
                points.push(self.times(seed, &self.raised(unit, step)));
            }
        }
        let stride = self.raised(unit, period);
        for earlier in 0..2 * points.len() {
            points.push(self.times(&points[earlier], &stride));
        }
        Ok(points)
    }

    /// Whether each step from a seed gives whole values, until that repeats, if it does soon enough.
    fn pattern(&self, seed: &Point, unit: &Point, longest: usize) -> Option<Vec<bool>> {
        let next = self.times(seed, unit);
        let [of_x, of_y] = self.letters_of_x_and_y().map(|letter| &self.substitutions[letter]);
        let scales = [&of_x.scale, &of_y.scale];
        let left = |number: &BigInt, part: usize| {
            i128::try_from(number.mod_floor(scales[part])).expect("a scale is small")
        };
        let moduli = scales.map(|scale| i128::try_from(scale).expect("a scale is small"));
        let wanted = [left(&of_x.shift, 0), left(&of_y.shift, 1)];
        let times = [0, 1].map(|part| 2 * left(&unit[0], part));
        let start = [seed, &next].map(|point| [0, 1].map(|part| left(&point[part], part)));
        let mut pattern = Vec::new();
        let [mut now, mut next] = start;
        while pattern.len() < longest {
            pattern.push(now == wanted);
            let after =
                [0, 1].map(|part| (times[part] * next[part] - now[part]).rem_euclid(moduli[part]));
            now = std::mem::replace(&mut next, after);
            if [now, next] == start {
                return Some(pattern);
            }
        }
        None
    }

    /// Puts the early terms in order, and moves into the chains those that their rule reaches.
    fn answer(
        self,
        mut early: Vec<Pair>,
        starts: Vec<Pair>,
        times: BigInt,
        has_solutions: bool,
    ) -> Result<Answer, Unsolved> {
        early.sort_by(|[n, k], [other_n, other_k]| n.cmp(other_n).then(other_k.cmp(k)));
        early.dedup_by(|[n, _], [first, _]| n == first);
        let mut answer = Answer { question: self, early, starts, times, has_solutions };
        while let Some(pair) =
            answer.before(&answer.starts).filter(|pair| answer.early.last() == Some(pair))
        {
            answer.early.pop();
            answer.starts.pop();
            answer.starts.insert(0, pair);
        }
        if answer.early.len() > MOST_EARLY && answer.chains() > 0 {
            return Err(too_late().into());
        }
        let [of_n, of_k] = &answer.question.cleared;
        let holds = |[n, k]: &Pair| of_n.top_at(n) == of_k.top_at(k);
        let is_sound = answer.early.iter().chain(&answer.starts).all(holds);
        if is_sound { Ok(answer) } else { Err(Unsolved::FailedCheck) }
    }
}

/// The fewest chains that three periods of points fall into, and the multiple in their rule.
/// A unit with halves in it can join several of the equation's chains into one.
fn fewest_chains(points: &[Point]) -> Option<(usize, BigInt)> {
    let period = points.len() / 3;
    (1..=period).filter(|chains| period.is_multiple_of(*chains)).find_map(|chains| {
        let outer =
            |place: usize, part: usize| &points[place][part] + &points[place + 2 * chains][part];
        let times = outer(0, 0) / &points[chains][0];
        let holds =
            |place| (0..2).all(|part| outer(place, part) == &times * &points[place + chains][part]);
        (0..period).all(holds).then_some((chains, times))
    })
}
