use crate::{
    BATCH, Decimal, LIMB_DIGITS,
    decimal::{BASE, Carrier},
};

impl Decimal {
    /// From nothing but digits.
    pub fn read(digits: &str) -> Self {
        let value =
            |limb: &[u8]| limb.iter().fold(0, |sum, digit| 10 * sum + i64::from(digit - b'0'));
        let mut carrier = Carrier::new(digits.len() / LIMB_DIGITS + 1, 0);
        carrier.extend(digits.as_bytes().rchunks(LIMB_DIGITS).map(value));
        carrier.finish()
    }

    /// It must not be negative.
    pub fn written(&self) -> String {
        // The top two limbs are written apart, so that the rest need not move up to cover leading zeros.
        let (rest, top) = self.limbs.split_at(self.limbs.len().saturating_sub(2));
        let borrows = rest.iter().rfind(|limb| **limb != 0).is_some_and(|limb| *limb < 0);
        let head =
            top.iter().rfold(0, |head, limb| head * BASE + i64::from(*limb)) - i64::from(borrows);
        let head = head.to_string();
        let mut text = Vec::with_capacity(head.len() + LIMB_DIGITS * rest.len());
        text.extend(head.bytes());
        text.resize(head.len() + LIMB_DIGITS * rest.len(), 0);
        let batches = rest.chunks(BATCH).zip(text.rchunks_mut(LIMB_DIGITS * BATCH));
        batches.fold(0, |borrow, (limbs, text)| write_limbs(limbs, borrow, text));
        String::from_utf8(text).expect("digits are ASCII")
    }
}

/// Each number below 1,000, as three digits in the low bytes.
static HUNDREDS: [u32; 1000] = {
    let mut table = [0; 1000];
    let mut n = 0;
    while n < 1000 {
        table[n as usize] = 0x30_3030 | (n / 100) | (n / 10 % 10) << 8 | (n % 10) << 16;
        n += 1;
    }
    table
};

/// Writes limbs from the right, and returns what the last one borrows.
#[inline(never)]
fn write_limbs(limbs: &[i32], mut borrow: i32, text: &mut [u8]) -> i32 {
    for (limb, text) in limbs.iter().zip(text.as_rchunks_mut::<LIMB_DIGITS>().1.iter_mut().rev()) {
        let owed = limb - borrow;
        borrow = i32::from(owed < 0);
        let limb = (owed + borrow * BASE as i32) as usize;
        let high = HUNDREDS[limb / 1000];
        let low = HUNDREDS[limb % 1000];
        text[..4].copy_from_slice(&(high >> 8 | low << 16).to_le_bytes());
        text[4] = (low >> 16) as u8;
    }
    borrow
}
