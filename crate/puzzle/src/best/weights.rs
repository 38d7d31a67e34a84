//! A whole number for each way to fill each line. A position weighs the sum of its lines' weights, the
//! goal weighs 0, and no move takes off more than `unit`. So the weight bounds the moves that are left.

use super::{
    leg::Leg,
    lines::{COLOURS, Effect, Lines},
    tuning,
};
use crate::{Board, search::Progress};

/// What the tuned weights are multiplied by, before they are rounded.
const SCALE: f32 = 4096.0;
/// The weight of a filling from which its line can never be as the goal has it.
pub(super) const LOST: i64 = i64::MAX;

/// The fillings before and after an effect, by their numbers.
pub(super) type Change = [u32; 2];

pub(super) struct Weights {
    /// By line, and then by code.
    pub tables: Vec<Vec<i64>>,
    pub unit: i64,
}

/// Each line's codes that the puzzle has enough counters and gaps for, numbered over all the lines.
struct Fillings {
    numbers: Vec<Vec<Option<u32>>>,
    count: usize,
}

impl Fillings {
    fn new(lines: &Lines, leg: &Leg) -> Self {
        let supply = [
            leg.start.gaps().len() as u32,
            leg.start.count(COLOURS[0]),
            leg.start.count(COLOURS[1]),
        ];
        let mut count = 0;
        let mut number = |code: usize, length: usize| {
            let mut used = [0; 3];
            (0..length).for_each(|place| used[code / 3usize.pow(place as u32) % 3] += 1);
            (0..3).all(|digit| used[digit] <= supply[digit]).then(|| {
                count += 1;
                count - 1
            })
        };
        let numbers = lines
            .lines
            .iter()
            .map(|line| (0..line.codes()).map(|code| number(code, line.squares.len())).collect())
            .collect();
        Self { numbers, count: count as usize }
    }

    fn of(&self, lines: &Lines, board: &Board) -> Vec<u32> {
        let numbered = lines.lines.iter().zip(&self.numbers);
        numbered.filter_map(|(line, numbers)| numbers[usize::from(line.code(board))]).collect()
    }

    /// Every change that an effect can make, as far as its own line can tell what is legal.
    fn changes(&self, effect: Effect, leg: &Leg) -> Vec<Change> {
        let Effect { line, from, to, digit } = effect;
        let numbers = &self.numbers[line];
        let may = |code: u16| {
            let has = |power: u16, digit| power == 0 || code / power % 3 == digit;
            let powers = std::iter::successors(Some(from.min(to)), |power| power.checked_mul(3));
            let mut passed = powers.skip(1).take_while(|power| (1..from.max(to)).contains(power));
            let colour = COLOURS[usize::from(digit) - 1];
            let may_pass = |power| {
                !has(power, 0) && leg.rules.permit(colour, from < to, has(power, digit)).is_ok()
            };
            has(from, digit) && has(to, 0) && passed.all(may_pass)
        };
        let change = |(code, before): (usize, &Option<u32>)| {
            let before = before.filter(|_| may(code as u16))?;
            Some([before, numbers[usize::from(effect.after(code as u16))]?])
        };
        numbers.iter().enumerate().filter_map(change).collect()
    }
}

impl Weights {
    pub fn tuned(lines: &Lines, leg: &Leg, rounds: usize, progress: Progress) -> Self {
        let fillings = Fillings::new(lines, leg);
        let changes: Vec<_> =
            lines.effects.iter().map(|effect| fillings.changes(*effect, leg)).collect();
        let [start, goal] = [&leg.start, &leg.goal].map(|end| fillings.of(lines, end));
        let sizes = [fillings.count, changes.len()];
        let tuned = tuning::tune(sizes, &changes, &lines.steps, [&start, &goal], rounds, progress);
        let rough: Vec<i64> = tuned.iter().map(|weight| (weight * SCALE) as i32 as i64).collect();

        // From here on all is exact. An effect's share is the most that it takes off.
        let drop = |[before, after]: &Change| rough[*before as usize] - rough[*after as usize];
        let mut shares: Vec<i64> = changes
            .iter()
            .map(|changes| changes.iter().map(drop).max().unwrap_or(i32::MIN.into()))
            .collect();
        let total = |effects: &[usize], shares: &[i64]| {
            effects.iter().map(|effect| shares[*effect]).sum::<i64>()
        };
        let unit = lines.steps.iter().map(|step| total(&step.effects, &shares)).fold(1, i64::max);
        // A step with some to spare gives it to the line that it is in, which no other step shares.
        for step in &lines.steps {
            let is_own =
                |effect: &&usize| lines.effects[**effect].from.min(lines.effects[**effect].to) > 0;
            if let Some(own) = step.effects.iter().find(is_own) {
                shares[*own] += unit - total(&step.effects, &shares);
            }
        }
        let weights = cheapest(fillings.count, &changes, &shares, &goal);
        let weight = |number: &Option<u32>| number.map_or(LOST, |number| weights[number as usize]);
        Self {
            tables: fillings
                .numbers
                .iter()
                .map(|numbers| numbers.iter().map(weight).collect())
                .collect(),
            unit,
        }
    }
}

/// The greatest weights that keep to the shares: the least that each filling must pay to reach the goal's.
fn cheapest(fillings: usize, changes: &[Vec<Change>], shares: &[i64], goal: &[u32]) -> Vec<i64> {
    let mut costs = vec![LOST; fillings];
    goal.iter().for_each(|filling| costs[*filling as usize] = 0);
    // No circuit pays less than nothing, as the shares cover the drops of some weights. So this ends.
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for (changes, share) in changes.iter().zip(shares) {
            for &[before, after] in changes {
                let after = costs[after as usize];
                if after < LOST && after + share < costs[before as usize] {
                    (costs[before as usize], is_settled) = (after + share, false);
                }
            }
        }
    }
    costs
}
