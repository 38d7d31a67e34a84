use crate::{
    BATCH, Decimal, Fault, LIMB_DIGITS,
    decimal::{BASE, Carrier},
    fault::room_for,
};

impl Decimal {
    /// From nothing but digits.
    pub fn read(digits: &str) -> Result<Self, Fault> {
        let value =
            |limb: &[u8]| limb.iter().fold(0, |sum, digit| 10 * sum + i64::from(digit - b'0'));
        let mut carrier = Carrier::new(digits.len() / LIMB_DIGITS + 1, 0)?;
        carrier.extend(digits.as_bytes().rchunks(LIMB_DIGITS).map(value));
        Ok(carrier.finish())
    }

    /// It must not be negative.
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

/// Each number below 1,000, as three digits in the low bytes.
static HUNDREDS: [u32; 1000] = {
    let (mut table, mut n) = ([0; 1000], 0);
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
        let [high, low] = [HUNDREDS[limb / 1000], HUNDREDS[limb % 1000]];
        text[..4].copy_from_slice(&(high >> 8 | low << 16).to_le_bytes());
        text[4] = (low >> 16) as u8;
    }
    borrow
}
