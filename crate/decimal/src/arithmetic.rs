//! Everyday arithmetic, for numbers of a few million digits at most.

use std::{
    cmp::Ordering,
    ops::{Add, Mul, Sub},
};

use crate::{
    Decimal, Multiplier,
    decimal::{BASE, Carrier, limb_of},
};

/// With no more limbs than this on one side, long multiplication is the quicker.
const SHORT: usize = 40;

impl From<i128> for Decimal {
    fn from(value: i128) -> Self {
        const CUBE: i128 = (BASE as i128).pow(3);
        if let Some(short) =
            i64::try_from(value).ok().filter(|short| short.unsigned_abs() < 1 << 60)
        {
            return Self::carried(&[], short);
        }
        let low = value % CUBE;
        let middle = value / CUBE % CUBE;
        let high = value / CUBE / CUBE;
        Self::carried(&[low, 0, 0, middle, 0, 0, high].map(|part| part as i64), 0)
    }
}

impl Decimal {
    /// Whether it is below 0.
    pub fn is_negative(&self) -> bool {
        self.limbs.last().is_some_and(|top| *top < 0)
    }

    /// Multiplies by a fraction that leaves it whole. Neither part may be over 10¹³ in size.
    pub fn scaled(self, times: i64, over: i64) -> Self {
        let product =
            if times == 1 { self } else { self.combined(&Self::default(), [times, 0], 0) };
        if over == 1 { product } else { product.divided(over) }
    }

    fn divided(mut self, over: i64) -> Self {
        let mut rest = 0;
        let mut divide = |place: i64, value: i64| {
            let part = rest * place + value;
            rest = part % over;
            part / over
        };
        self.limbs.resize(self.limbs.len().next_multiple_of(2), 0);
        for [low, high] in self.limbs.as_chunks_mut().0.iter_mut().rev() {
            // Each division waits for the one before, so it takes two limbs where they fit.
            if over.abs() < i64::MAX / BASE.pow(2) {
                let both = divide(BASE.pow(2), i64::from(*high) * BASE + i64::from(*low));
                *high = (both / BASE) as i32;
                *low = (both % BASE) as i32;
            } else {
                *high = divide(BASE, (*high).into()) as i32;
                *low = divide(BASE, (*low).into()) as i32;
            }
        }
        let mut carry = 0;
        for limb in &mut self.limbs {
            *limb = limb_of((*limb).into(), &mut carry);
        }
        Carrier { limbs: self.limbs, carry }.finish()
    }

    /// The sum of some products, each of a long number and a shorter one.
    pub fn sum_of_products(products: &[[&Self; 2]]) -> Self {
        let lengths = products.iter().map(|[long, short]| long.limbs.len() + short.limbs.len());
        let mut sums = vec![0; lengths.max().unwrap_or(0)];
        for [long, short] in products {
            if short.limbs.len() > SHORT {
                add_multiple(&mut sums, &transformed_product(long, short), 1);
                continue;
            }
            for (pair, limbs) in short.limbs.chunks(2).enumerate() {
                let times = limbs.iter().rfold(0, |high, low| high * BASE + i64::from(*low));
                add_multiple(&mut sums[2 * pair..], long, times);
            }
        }
        Self::carried(&sums, 0)
    }
}

fn add_multiple(sums: &mut [i64], number: &Decimal, times: i64) {
    for (sum, limb) in sums.iter_mut().zip(&number.limbs) {
        *sum += times * i64::from(*limb);
    }
}

fn transformed_product(one: &Decimal, other: &Decimal) -> Decimal {
    let product = Multiplier::default().multiply_and_add(one.clone(), other.clone(), 0, &|_| {});
    product.unwrap_or_else(|fault| panic!("{fault}"))
}

impl Add for &Decimal {
    type Output = Decimal;

    fn add(self, other: Self) -> Decimal {
        self.combined(other, [1, 1], 0)
    }
}

impl Sub for &Decimal {
    type Output = Decimal;

    fn sub(self, other: Self) -> Decimal {
        self.combined(other, [1, -1], 0)
    }
}

impl Mul for &Decimal {
    type Output = Decimal;

    fn mul(self, other: Self) -> Decimal {
        let [long, short] =
            if self.limbs.len() < other.limbs.len() { [other, self] } else { [self, other] };
        if short.limbs.len() > SHORT {
            return transformed_product(long, short);
        }
        Decimal::sum_of_products(&[[long, short]])
    }
}

/// A number has one set of limbs, and the highest that differs decides.
impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let limb = |number: &Self, place| number.limbs.get(place).copied().unwrap_or(0);
        let places = (0..self.limbs.len().max(other.limbs.len())).rev();
        places.clone().map(|place| limb(self, place)).cmp(places.map(|place| limb(other, place)))
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
