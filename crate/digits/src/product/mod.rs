//! Multiplies long decimals by Fourier transforms in `f64`.

mod roots;
mod shape;
#[cfg(test)]
mod tests;
mod transform;

use rustfft::{FftPlanner, num_complex::Complex64};
use shape::transform_length;
use transform::{Transform, coefficient};

use crate::{
    Decimal, Progress,
    fault::{Fault, room_for},
};

/// Holds the plans and the two working arrays that products share.
///
/// Rounding is watched, and a product that is in doubt is a [`Fault::Rounding`]. Ordinary digits
/// stay far from that within the limits; it takes 50,000 or so limbs that are all at one extreme.
pub struct Multiplier {
    planner: FftPlanner<f64>,
    arrays: [Vec<Complex64>; 2],
}

impl Default for Multiplier {
    fn default() -> Self {
        Self { planner: FftPlanner::new(), arrays: Default::default() }
    }
}

impl Multiplier {
    /// a·b + `constant`.
    pub fn multiply_and_add(
        &mut self,
        a: &Decimal,
        b: &Decimal,
        constant: i64,
        progress: Progress,
    ) -> Result<Decimal, Fault> {
        let (_, products) = self.convolve(a, b, false, progress)?;
        let low = products.iter().map(|pair| coefficient(pair.re));
        Decimal::carried(low.chain(products.iter().map(|pair| coefficient(pair.im))), constant)
    }

    /// Two numbers x·a² + y·ab + z, for each small `[x, y, z]` in `forms`. The two products share
    /// the transform of a.
    pub fn square_and_multiply(
        &mut self,
        a: Decimal,
        b: Decimal,
        forms: [[i64; 3]; 2],
        progress: Progress,
    ) -> Result<[Decimal; 2], Fault> {
        let (squares, products) = self.convolve(&a, &b, true, progress)?;
        drop((a, b));
        let [first, second] = forms.map(|[x, y, z]| {
            let mix = |square, product| x * coefficient(square) + y * coefficient(product);
            let pairs = || squares.iter().zip(products);
            let low = pairs().map(|(square, product)| mix(square.re, product.re));
            let high = pairs().map(|(square, product)| mix(square.im, product.im));
            Decimal::carried(low.chain(high), z)
        });
        Ok([first?, second?])
    }

    /// Makes room to multiply numbers of up to so many limbs.
    pub(crate) fn reserve(&mut self, limbs: usize) -> Result<(), Fault> {
        let length = transform_length(limbs);
        for array in self.arrays.iter_mut().filter(|array| array.len() < length) {
            *array = Vec::new();
            *array = room_for(length)?;
            array.resize(length, Complex64::ZERO);
        }
        Ok(())
    }

    /// The coefficients of a², if `squares`, and of ab, as [`Transform::finish`] leaves them.
    fn convolve(
        &mut self,
        a: &Decimal,
        b: &Decimal,
        squares: bool,
        progress: Progress,
    ) -> Result<(&[Complex64], &[Complex64]), Fault> {
        let limbs = a.limbs().len().max(b.limbs().len());
        self.reserve(limbs)?;
        let mut transform = Transform::new(limbs, &mut self.planner);
        let [first, second] = self.arrays.each_mut().map(|array| &mut array[..transform.length()]);
        transform.begin(a.limbs(), first);
        progress(0.15);
        transform.begin(b.limbs(), second);
        progress(0.3);
        transform.multiply(first, second, squares);
        progress(0.7);
        if squares {
            transform.finish(first)?;
        }
        transform.finish(second)?;
        progress(0.9);
        Ok((first, second))
    }
}
