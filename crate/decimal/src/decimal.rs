/// The digits that one limb holds.
pub const LIMB_DIGITS: usize = 5;
pub(crate) const BASE: i64 = 10i64.pow(LIMB_DIGITS as u32);
/// The most limbs that a last carry can add.
const CARRY_LIMBS: usize = 4;
/// WebAssembly is optimised between calls, so a loop that runs only once is cut into calls this long.
pub(crate) const BATCH: usize = 1024;

/// A number in base 10⁵, lowest limb first. Limbs run from −50,000 to 49,999: their products then
/// mostly cancel, which keeps rounding errors small, and the top one gives the sign.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decimal {
    pub(crate) limbs: Vec<i32>,
}

/// Adds the carry to a coefficient, and leaves the next carry in its place.
#[inline(always)]
pub(crate) fn limb_of(coefficient: i64, carry: &mut i64) -> i32 {
    // A whole number of bases keeps the division unsigned, which is quicker.
    const LIFT: i64 = (1 << 62) / BASE;
    let total = *carry + coefficient;
    *carry = ((total + LIFT * BASE + BASE / 2) as u64 / BASE as u64) as i64 - LIFT;
    (total - *carry * BASE) as i32
}

/// Builds a number from the coefficients of the powers of the base, each under 2⁶⁰ in size.
pub(crate) struct Carrier {
    pub limbs: Vec<i32>,
    pub carry: i64,
}

impl Carrier {
    pub fn new(length: usize, constant: i64) -> Self {
        Self { limbs: Vec::with_capacity(length + CARRY_LIMBS), carry: constant }
    }

    #[inline(never)]
    pub fn extend(&mut self, coefficients: impl Iterator<Item = i64>) {
        let mut carry = self.carry;
        self.limbs.extend(coefficients.map(|coefficient| limb_of(coefficient, &mut carry)));
        self.carry = carry;
    }

    pub fn finish(mut self) -> Decimal {
        while self.carry != 0 {
            self.extend([0].into_iter());
        }
        let length = self.limbs.iter().rposition(|limb| *limb != 0).map_or(0, |last| last + 1);
        self.limbs.truncate(length);
        Decimal { limbs: self.limbs }
    }
}

impl Decimal {
    /// The value `constant` + Σ coefficientᵢ·BASEⁱ.
    pub(crate) fn carried(coefficients: &[i64], constant: i64) -> Self {
        let mut carrier = Carrier::new(coefficients.len(), constant);
        carrier.extend(coefficients.iter().copied());
        carrier.finish()
    }

    /// `own`·self + `others`·other + `constant`, where none of the three is over 10¹³ in size.
    pub fn combined(&self, other: &Self, [own, others]: [i64; 2], constant: i64) -> Self {
        if self.limbs.len() < other.limbs.len() {
            return other.combined(self, [others, own], constant);
        }
        let (shared, rest) = self.limbs.split_at(other.limbs.len());
        let mut carrier = Carrier::new(self.limbs.len(), constant);
        for (a, b) in shared.chunks(BATCH).zip(other.limbs.chunks(BATCH)) {
            let pairs = a.iter().zip(b);
            carrier.extend(pairs.map(|(a, b)| own * i64::from(*a) + others * i64::from(*b)));
        }
        for a in rest.chunks(BATCH) {
            carrier.extend(a.iter().map(|a| own * i64::from(*a)));
        }
        carrier.finish()
    }

    /// Within five of the true number.
    pub fn rough_digits(&self) -> usize {
        LIMB_DIGITS * self.limbs.len()
    }
}
