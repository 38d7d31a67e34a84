use std::f64::consts::{FRAC_PI_2, LOG10_E};

use super::Equation;

/// The part of an equation's graph with x, y ≥ 0.
///
/// Coordinates outgrow `f64`, so each is its base-10 logarithm. Below 1 that goes on as a straight
/// line, which gives 0 a place, at −log₁₀ e.
///
/// ```
/// use swap_numbers::pell;
///
/// assert_eq!(pell::Equation::read("100", "1")?.curve().slope, Some(-1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Curve {
    /// Close points from the axis to where it is straight, or to the other axis.
    pub bend: Vec<[f64; 2]>,
    /// A plot that reaches this far shows its shape.
    pub reach: [f64; 2],
    /// For a hyperbola, log y − log x from there on.
    pub slope: Option<f64>,
}

pub fn plotted(value: f64) -> f64 {
    if value < 1.0 { (value - 1.0) * LOG10_E } else { value.log10() }
}

/// Where a whole number is plotted, from its first digits and how many it has.
///
/// ```
/// assert_eq!(swap_numbers::pell::place_of("100", 5), 4.0);
/// ```
pub fn place_of(leading: &str, digits: u64) -> f64 {
    let first = leading.bytes().take(18);
    let rest = digits - first.len() as u64;
    plotted(first.fold(0, |sum, digit| 10 * sum + u64::from(digit - b'0')) as f64) + rest as f64
}

impl Equation {
    /// What to draw behind its solutions.
    pub fn curve(self) -> Curve {
        let across = (self.n.abs().max(1) as f64).sqrt();
        let up = across / (self.d.abs() as f64).sqrt();
        let place = |(x, y): (f64, f64)| [plotted(across * x), plotted(up * y)];
        // Beside an axis, logarithms stretch the curve, so the steps shrink towards it.
        let near_axis = || [0.0].into_iter().chain((-56..0).map(|step| 0.1 * 1.3f64.powi(step)));
        if self.d > 0 {
            let far = (1..=180).map(|step| 0.1 * f64::from(step));
            let point = |t: f64| match self.n {
                1.. => (t.cosh(), t.sinh()),
                0 => (t.sinh(), t.sinh()),
                _ => (t.sinh(), t.cosh()),
            };
            let bend = near_axis().chain(far).map(point).map(place).collect();
            return Curve {
                bend,
                reach: place(point(1.3)),
                slope: Some(-(self.d as f64).log10() / 2.0),
            };
        }
        let middle = (3..=23).map(|step| FRAC_PI_2 * f64::from(step) / 46.0);
        let half: Vec<_> = near_axis().chain(middle).map(|t| (t.cos(), t.sin())).collect();
        let quarter = half.iter().copied().chain(half.iter().rev().map(|(x, y)| (*y, *x)));
        let reach = if self.n > 0 { place((1.0, 1.0)) } else { [0.0; 2] };
        Curve { bend: quarter.filter(|_| self.n > 0).map(place).collect(), reach, slope: None }
    }
}
