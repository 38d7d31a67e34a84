//! A plan that takes a token to column F(n). `docs/mathematics.md` explains it.

use num_bigint::BigUint;

use crate::{Batch, Spot, reach};

/// How a line brings tokens to its place 0.
struct Delivery {
    /// For each place, the steps that are made into it from the next.
    steps: Vec<BigUint>,
    /// For each place, the tokens of its own that go.
    used: Vec<BigUint>,
}

impl Delivery {
    /// Place r has `supply(r)` tokens. It gives up past place `farthest`.
    fn of(wanted: BigUint, farthest: usize, supply: impl Fn(usize) -> BigUint) -> Option<Self> {
        let mut steps = vec![wanted];
        let mut used = vec![BigUint::ZERO];
        for place in 1..=farthest {
            // A place gives up a token for each step from it, and for each step just ahead of it.
            let need: BigUint = steps.iter().rev().take(2).sum();
            if need == BigUint::ZERO {
                return Some(Self { steps, used });
            }
            used.push(supply(place).min(need.clone()));
            steps.push(need - &used[place]);
        }
        None
    }

    fn batches(self, spot: impl Fn(i32) -> Spot) -> impl Iterator<Item = Batch> {
        let steps =
            self.steps.into_iter().enumerate().rev().filter(|(_, count)| *count != BigUint::ZERO);
        steps.map(move |(place, count)| {
            let [to, from, discard] = [0, 1, 2].map(|behind| spot(place as i32 + behind));
            Batch { from, discard, to, count }
        })
    }
}

/// How the middle row brings a token to `column`, fed from as few rows as will do, and that row's own stacks.
fn middle_row(n: u32, column: usize) -> (Delivery, Vec<BigUint>) {
    let farthest = column + 10 * n as usize + 60;
    let stack = |place: usize| {
        place.checked_sub(column).map_or(BigUint::ZERO, |behind| BigUint::from(behind + 1).pow(n))
    };
    let stacks: Vec<BigUint> = (0..=farthest).map(stack).collect();

    let first = [BigUint::from(1u32), BigUint::from(1u32)];
    let mut fibonacci = std::iter::successors(Some(first), |[a, b]| Some([b.clone(), a + b]));
    let row = fibonacci.find_map(|[now, next]| {
        let from_each_half = |stack: &BigUint| stack * (&next - 1u32) / &now;
        Delivery::of(1u32.into(), farthest, |place| {
            &stacks[place] + 2u32 * from_each_half(&stacks[place])
        })
    });
    (row.expect("some height always serves"), stacks)
}

/// What one square of the middle row must give, counting back from the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    /// From its own stack.
    pub own: BigUint,
    /// From the squares above and below it.
    pub fed: BigUint,
    /// What it cannot give, which each of the next two squares then owes.
    pub unpaid: BigUint,
}

/// The plan worked backwards, from one token on the target until nothing is owed. The column must be within reach.
///
/// ```
/// let unpaid: Vec<_> = swap_army::needs(0, 4).iter().map(|need| need.unpaid.to_string()).collect();
/// assert_eq!(unpaid[..4], ["1", "1", "2", "3"]);
/// ```
pub fn needs(n: u32, column: usize) -> Vec<Need> {
    let (row, stacks) = middle_row(n, column);
    let need = |((unpaid, used), stack): ((BigUint, BigUint), BigUint)| {
        let own = stack.min(used.clone());
        Need { fed: used - &own, own, unpaid }
    };
    row.steps.into_iter().zip(row.used).zip(stacks).map(need).collect()
}

/// The columns feed the middle row, and then that row is played.
///
/// ```
/// let plan = swap_army::plan(1);
/// assert_eq!((plan.len(), plan.last().unwrap().to), (26, [6, 0]));
/// ```
pub fn plan(n: u32) -> Vec<Batch> {
    let column = usize::try_from(reach(&n.into())).expect("n is small");
    let (row, stacks) = middle_row(n, column);
    let mut batches = Vec::new();
    for (place, (used, stack)) in
        row.used.iter().zip(&stacks).enumerate().filter(|(_, (used, stack))| used > stack)
    {
        let x = column as i32 - place as i32;
        let owed = used - stack;
        for (side, share) in [(1, (&owed + 1u32) / 2u32), (-1, &owed / 2u32)] {
            let half = Delivery::of(share, usize::MAX, |_| stack.clone()).expect("it has no end");
            batches.extend(half.batches(|height| [x, side * height]));
        }
    }
    batches.extend(row.batches(|place| [column as i32 - place, 0]));
    batches
}
