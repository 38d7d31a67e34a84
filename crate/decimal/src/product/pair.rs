use std::ops::{Add, Mul, Sub};

use wide::f64x2;

/// Two complex numbers side by side, so that each instruction works on both.
#[derive(Clone, Copy, Default)]
pub struct Pair {
    pub re: f64x2,
    pub im: f64x2,
}

impl Pair {
    /// The same number twice.
    pub fn both([re, im]: [f64; 2]) -> Self {
        Self { re: re.into(), im: im.into() }
    }

    /// Rearranges the two.
    pub fn pick(self, [first, second]: [usize; 2]) -> Self {
        let pick = |part: f64x2| f64x2::new([part.to_array()[first], part.to_array()[second]]);
        Self { re: pick(self.re), im: pick(self.im) }
    }

    /// Its own first, and the second of `other`.
    pub fn beside(self, other: Self) -> Self {
        let join = |own: f64x2, other: f64x2| f64x2::new([own.to_array()[0], other.to_array()[1]]);
        Self { re: join(self.re, other.re), im: join(self.im, other.im) }
    }

    pub fn scaled(self, by: f64x2) -> Self {
        Self { re: self.re * by, im: self.im * by }
    }

    /// Divides by a root of unity.
    pub fn over(self, root: Self) -> Self {
        let Self { re, im } = self;
        Self { re: re * root.re + im * root.im, im: im * root.re - re * root.im }
    }

    /// self + i·other, and self − i·other.
    pub fn with_turned(self, other: Self) -> [Self; 2] {
        let Self { re, im } = self;
        [
            Self { re: re - other.im, im: im + other.re },
            Self { re: re + other.im, im: im - other.re },
        ]
    }
}

impl Add for Pair {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl Sub for Pair {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { re: self.re - other.re, im: self.im - other.im }
    }
}

impl Mul for Pair {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let Self { re, im } = self;
        Self { re: re * other.re - im * other.im, im: re * other.im + im * other.re }
    }
}
