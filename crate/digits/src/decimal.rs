use crate::fault::{Fault, room_for};

pub(crate) const LIMB_DIGITS: usize = 5;
pub const BASE: i64 = 10i64.pow(LIMB_DIGITS as u32);
/// The most limbs that a last carry can add.
const CARRY_LIMBS: usize = 4;
/// WebAssembly is optimised between calls, so a loop that runs only once is cut into calls.
pub(crate) const BATCH: usize = 1024;

/// A number that is not negative, in base 10⁵, lowest limb first. Limbs run from −50,000 to
/// 49,999: their products then mostly cancel, which keeps rounding errors small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decimal {
    limbs: Vec<i32>,
}

impl Decimal {
    /// The value `constant` + Σ coefficientᵢ·BASEⁱ. Each of those must be under 2⁶⁰ in size.
    pub fn carried(coefficients: impl Iterator<Item = i64>, constant: i64) -> Result<Self, Fault> {
        let mut limbs = room_for(coefficients.size_hint().0 + CARRY_LIMBS)?;
        let mut push = |carry: i64, coefficient: i64| {
            // A whole number of bases keeps the division unsigned, which is quicker.
            const LIFT: i64 = (1 << 62) / BASE;
            let total = carry + coefficient;
            let carry = ((total + LIFT * BASE + BASE / 2) as u64 / BASE as u64) as i64 - LIFT;
            limbs.push((total - carry * BASE) as i32);
            carry
        };
        let mut carry = coefficients.fold(constant, &mut push);
        while carry != 0 {
            carry = push(carry, 0);
        }
        limbs.truncate(limbs.iter().rposition(|limb| *limb != 0).map_or(0, |last| last + 1));
        Ok(Self { limbs })
    }

    pub fn limbs(&self) -> &[i32] {
        &self.limbs
    }

    /// `own`·self + `others`·other + `constant`.
    pub(crate) fn combined(
        &self,
        other: &Self,
        [own, others, constant]: [i64; 3],
    ) -> Result<Self, Fault> {
        let at = |number: &Self, place| number.limbs.get(place).map_or(0, |limb| i64::from(*limb));
        let places = 0..self.limbs.len().max(other.limbs.len());
        Self::carried(
            places.map(|place| own * at(self, place) + others * at(other, place)),
            constant,
        )
    }

    pub fn written(&self) -> Result<String, Fault> {
        let length = LIMB_DIGITS * self.limbs.len().max(1);
        let mut text = room_for(length)?;
        text.resize(length, b'0');
        let batches = self.limbs.chunks(BATCH).zip(text.rchunks_mut(LIMB_DIGITS * BATCH));
        batches.fold(0, |borrow, (limbs, text)| write_limbs(limbs, borrow, text));
        let zeros = text[..length - 1].iter().take_while(|digit| **digit == b'0').count();
        text.drain(..zeros);
        Ok(String::from_utf8(text).expect("digits are ASCII"))
    }
}

/// Writes limbs from the right, and returns what the last one borrows.
#[inline(never)]
fn write_limbs(limbs: &[i32], mut borrow: i32, text: &mut [u8]) -> i32 {
    const HUNDREDS: [[u8; 3]; 1000] = {
        let (mut table, mut n) = ([[0; 3]; 1000], 0);
        while n < 1000 {
            table[n] = [b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8];
            n += 1;
        }
        table
    };
    for (limb, text) in limbs.iter().zip(text.rchunks_exact_mut(LIMB_DIGITS)) {
        let owed = limb - borrow;
        borrow = i32::from(owed < 0);
        let limb = (owed + borrow * BASE as i32) as usize;
        text[..2].copy_from_slice(&HUNDREDS[limb / 1000][1..]);
        text[2..].copy_from_slice(&HUNDREDS[limb % 1000]);
    }
    borrow
}
