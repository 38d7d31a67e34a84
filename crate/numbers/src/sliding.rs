//! One step of a Pell equation, as a slide of the whole plane that takes the lattice to itself.
//! Only small numbers can be drawn, so the unit and the seeds are found by trying.

use swap_input::Refusal;

/// The largest y that is tried for a unit, and the largest N in size.
const LARGEST_UNIT: i64 = 200;
const LARGEST_RHS: i64 = 20_000;
/// Whole points in view, and the least of them along the y axis.
const MOST_POINTS: f64 = 3_000.0;
const FEWEST_ROWS: f64 = 4.0;
/// The view reaches this much further than the last point that it must hold.
const MARGIN: f64 = 1.1;

swap_input::messages! {
    no_step() = "This equation has no step, so it has no chains to draw.";
    large_step() = "This equation’s numbers are too large to draw on a lattice. Use the plot.";
}

/// A solution, on the chain with this number from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[allow(missing_docs)]
pub struct WholePoint {
    pub x: i64,
    pub y: i64,
    pub chain: usize,
}

/// The upper branch of x² − Dy² = N, or for a positive N the right one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Sliding {
    #[allow(missing_docs)]
    pub d: i64,
    #[allow(missing_docs)]
    pub rhs: i64,
    /// The logarithm of the unit, which is the hyperbolic angle of one step.
    pub angle: f64,
    /// The largest x and y in view.
    pub reach: [f64; 2],
    #[allow(missing_docs)]
    pub chains: usize,
    /// Those in view, and those that one step brings into it.
    pub points: Vec<WholePoint>,
}

/// The solutions with y in a range, and no negative x.
fn solutions(d: i64, rhs: i64, ys: impl Iterator<Item = i64>) -> impl Iterator<Item = [i64; 2]> {
    ys.filter_map(move |y| {
        let square = rhs + d * y * y;
        square.checked_isqrt().filter(|x| x * x == square).map(|x| [x, y])
    })
}

impl Sliding {
    /// ```
    /// let sliding = swap_numbers::Sliding::of(8, -7).unwrap();
    /// assert_eq!((sliding.chains, sliding.reach[0].floor()), (2, 12.0));
    /// ```
    pub fn of(d: i64, rhs: i64) -> Result<Self, Refusal> {
        if rhs == 0 || d.checked_isqrt().is_none_or(|root| root * root == d) {
            return Err(no_step().into());
        }
        let too_large = || Refusal::too_large(large_step());
        if d as f64 > MOST_POINTS || rhs.abs() > LARGEST_RHS {
            return Err(too_large());
        }
        let [u, v] = solutions(d, 1, 1..=LARGEST_UNIT).next().ok_or_else(too_large)?;
        let forwards = |[x, y]: [i64; 2]| [u * x + d * v * y, v * x + u * y];
        let backwards = |[x, y]: [i64; 2]| [u * x - d * v * y, u * y - v * x];
        let is_seed = |point: &[i64; 2]| backwards(*point).iter().any(|part| *part < 0);
        let last_seed = (u + v) * (rhs.abs().isqrt() + 1);
        let seeds: Vec<_> = solutions(d, rhs, 0..=last_seed).filter(is_seed).collect();

        // The view holds every seed, and the first one's next point too if there is room.
        let slope = (d as f64).sqrt();
        let view_to = |x: i64| {
            let across =
                (MARGIN * x as f64).max(FEWEST_ROWS * slope).max(2.0 * (rhs.abs() as f64).sqrt());
            let up = (across * across - rhs.min(0) as f64).sqrt() / slope;
            (2.0 * across * up <= MOST_POINTS).then_some([across, up])
        };
        let next = seeds.first().map_or(0, |seed| forwards(*seed)[0]);
        let last = seeds.last().map_or(0, |seed| seed[0]);
        let reach = view_to(next).or_else(|| view_to(last)).ok_or_else(too_large)?;

        let is_in_view =
            |[x, y]: [i64; 2]| x.abs() as f64 <= reach[0] && y.abs() as f64 <= reach[1];
        let mut points = Vec::new();
        for (chain, seed) in seeds.iter().enumerate() {
            let mut point = *seed;
            while is_in_view(point) {
                point = backwards(point);
            }
            loop {
                points.push(WholePoint { x: point[0], y: point[1], chain });
                point = forwards(point);
                if !is_in_view(point) {
                    break;
                }
            }
        }
        let angle = (u as f64 + v as f64 * slope).ln();
        Ok(Self { d, rhs, angle, reach, chains: seeds.len(), points })
    }
}
