//! The numbers behind the steps from boards to triangles to chains.

use swap_input::limits;

use crate::{Answer, Quadratic, Question};

/// More dots than this are not drawn.
pub const MOST_DOTS: u64 = 20_000;

/// A longer row with several gaps may have no solution that the solver can find.
const MOST_SEARCHED_SQUARES: i64 = 24;

/// The moves for n a side, stacked in rows of 1, 2, 3 and so on.
///
/// ```
/// use swap_numbers::{Question, story::Stack};
///
/// assert_eq!(Stack::for_question(&Question::of_counters(), 3).unwrap().point(), [11, 4]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    /// Counters a side.
    pub n: u64,
    /// The fewest moves.
    pub moves: u64,
    /// Whole rows.
    pub k: u64,
    /// Moves that do not fill another row.
    pub leftover: u64,
}

impl Stack {
    /// A question's left side at n, in the polygon of its right side, if that is a few whole dots.
    pub fn for_question(question: &Question, n: u64) -> Option<Self> {
        let count = question.count()?;
        let top = count.top_at(&n.into());
        let moves = u64::try_from(&top / &count.over).ok().filter(|moves| *moves <= MOST_DOTS)?;
        (moves * &count.over == top).then_some(Self::in_polygon(n, moves, question.sides()?.into()))
    }

    fn in_polygon(n: u64, moves: u64, sides: u64) -> Self {
        let mut stack = Self { n, moves, k: 0, leftover: moves };
        while let Some(leftover) = stack.leftover.checked_sub((sides - 2) * stack.k + 1) {
            stack = Self { k: stack.k + 1, leftover, ..stack };
        }
        stack
    }

    /// The sides of the two completed squares.
    pub fn point(self) -> [u64; 2] {
        [2 * self.k + 1, self.n + 1]
    }
}

/// A line that is known to take as many moves as a question's left side. With several gaps, that is
/// under the strict rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[allow(missing_docs, reason = "each is how many it has")]
pub struct KnownLine {
    pub red: i64,
    pub blue: i64,
    pub gaps: i64,
}

impl KnownLine {
    /// That for a value of n, if it can be played. n and n + d take n² + (d + 2)n + d, and g gaps take n(n + 2g).
    pub fn of(question: &Question, n: i64) -> Option<Self> {
        let count = question.count()?;
        let linear = i32::try_from(&count.linear).ok()?.into();
        let red = limits::RED.check(n).ok()?;
        if *count == Quadratic::new([1, linear, linear - 2], 1) {
            return Some(Self { red, blue: limits::BLUE.check(n + linear - 2).ok()?, gaps: 1 });
        }
        let has_gaps = *count == Quadratic::new([1, linear, 0], 1) && linear > 0 && linear % 2 == 0;
        let gaps = linear / 2;
        (has_gaps && 2 * n + gaps <= MOST_SEARCHED_SQUARES).then_some(Self { red, blue: red, gaps })
    }
}

/// The sizes that trying each one finds, beside the terms that the chains give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BruteForce {
    /// By trying each.
    pub found: Vec<u64>,
    /// By stepping the chains.
    pub from_chains: Vec<u64>,
}

impl BruteForce {
    /// Tries every n from 1 to `last`, which is at most 10⁹.
    pub fn up_to(last: u64, progress: &dyn Fn(f64)) -> Self {
        let mut found = Vec::new();
        // Both counts only rise, so the triangle just keeps up: no root is taken.
        let mut rows = 0;
        let mut triangle = 0;
        for n in 1..=last {
            let moves = n * (n + 2);
            while triangle < moves {
                rows += 1;
                triangle += rows;
            }
            found.extend((triangle == moves).then_some(n));
            if n % (1 << 22) == 0 {
                progress(n as f64 / last as f64);
            }
        }
        let answer = Answer::of_counters();
        let terms = answer.terms_from(1).map_while(|term| u64::try_from(term.n).ok());
        Self { found, from_chains: terms.take_while(|n| *n <= last).collect() }
    }
}
