//! Decides, before any work is done, whether a list of terms is within the limits.

use std::ops::RangeInclusive;

use swap_input::{Refusal, limits};

use crate::{Answer, Kind, Term, closed_form::log_of};

/// The logarithms of a term's n, its sum, its k, x and y, and the value of both sides.
type Logs = [f64; 6];

/// Past this many digits, a chain's logarithms rise as evenly as `f64` can tell.
const SETTLED_DIGITS: f64 = 16.0;

impl Answer {
    /// Whether `count` terms from index `from` pass the last index, or hold too many digits.
    pub fn check_listing(&self, from: u32, count: u32) -> Result<(), Refusal> {
        limits::FIRST_TERM.check(from.into())?;
        limits::LISTED_TERMS.check(count.into())?;
        if self.kind() == Kind::Finite {
            return Ok(());
        }
        let [first, last] = [from, from + count - 1].map(i64::from);
        if last > limits::LISTED_TERMS.max {
            return Err(Refusal::too_large(terms_past_end(first, last, limits::LISTED_TERMS.max)));
        }
        let fitting = self.fitting(from..=from + count - 1, 6, limits::LISTED_DIGITS);
        if fitting < count {
            let message = long_terms(first, last, limits::LISTED_DIGITS, fitting.into());
            return Err(Refusal::too_large(message));
        }
        Ok(())
    }

    /// The rows to save of a table of terms and sums that ends at `end`: all of them if their digits
    /// are within the limit, or else as many as are from `shown` on.
    ///
    /// ```
    /// let answer = swap_numbers::Answer::of_counters();
    /// assert_eq!(answer.saved_terms(31, 45), 1..=45);
    /// assert_eq!(answer.saved_terms(999_001, 1_000_000), 999_001..=999_013);
    /// ```
    pub fn saved_terms(&self, shown: u32, end: u32) -> RangeInclusive<u32> {
        let rows_from = |first| self.fitting(first..=end, 2, limits::LISTED_DIGITS);
        if rows_from(1) == end { 1..=end } else { shown..=shown + rows_from(shown) - 1 }
    }

    /// How many of these terms have at most so many digits in the first `fields` of their [`Logs`].
    pub fn fitting(&self, indices: RangeInclusive<u32>, fields: usize, most: i64) -> u32 {
        let mut digits = 0;
        let fits = |logs: &Logs| {
            digits += logs[..fields].iter().map(|log| *log as i64 + 1).sum::<i64>();
            digits <= most
        };
        self.logs_from(*indices.start()).take(indices.count()).take_while(fits).count() as u32
    }

    /// Long terms are not worked out, as theirs follow from those of two rounds.
    fn logs_from(&self, index: u32) -> Box<dyn Iterator<Item = Logs> + '_> {
        if self.kind() != Kind::Chains {
            return Box::new(self.terms_from(index).map(|term| self.logs_of(&term)));
        }
        let chains = self.chains();
        let mut all = self.terms_from(1).map(|term| self.logs_of(&term));
        let mut known: Vec<Logs> = all.by_ref().take(self.early.len() + 2 * chains).collect();
        while known[known.len() - 2 * chains][0] < SETTLED_DIGITS {
            known.extend(all.next());
        }
        let settled = known.len() - 2 * chains;
        Box::new((index as usize - 1..).map(move |place| {
            let Some(later) = place.checked_sub(settled) else { return known[place] };
            let [first, second] = [0, chains].map(|round| known[settled + round + later % chains]);
            let rounds = (later / chains) as f64;
            std::array::from_fn(|field| first[field] + rounds * (second[field] - first[field]))
        }))
    }

    fn logs_of(&self, term: &Term) -> Logs {
        let [x, y] = self.question.point(&term.pair());
        let [of_n, of_k] = &self.question.left;
        let value = (of_n.top_at(&term.n) * &of_k.over + of_k.top_at(&term.k) * &of_n.over)
            / (&of_n.over * &of_k.over);
        [&term.n, &term.sum, &term.k, &x, &y, &value].map(|number| log_of(number.magnitude()))
    }
}

swap_input::messages! {
    terms_past_end(first: i64, last: i64, most: i64) =
        "Terms {first} to {last} go past the last that can be listed. End at term {most} or before.";
    long_terms(first: i64, last: i64, digits: i64, most: i64) =
        "Terms {first} to {last} hold more than {digits} digits. Start earlier, or from there ask for at most {most} terms.";
}
