/// Columns that are moved together, so that whole cache lines are used.
pub const BLOCK: usize = 16;
/// A few rows of this many complex numbers fit in a second-level cache.
const LONGEST_ROW: usize = 4096;
/// With fewer rows, adding one would add too much to the length.
const FEWEST_ROWS: usize = 16;

/// The rows and columns of the array that multiplies numbers of so many limbs.
pub fn shape(limbs: usize) -> (usize, usize) {
    let columns = (limbs.div_ceil(2 * FEWEST_ROWS).next_power_of_two()).clamp(BLOCK, LONGEST_ROW);
    let mut rows = limbs.div_ceil(columns).max(1);
    while !is_smooth(rows) {
        rows += 1;
    }
    (rows, columns)
}

/// The most limbs that the transform used for `limbs` of them could take.
pub fn transform_length(limbs: usize) -> usize {
    let (rows, columns) = shape(limbs);
    rows * columns
}

/// Transforms are quickest at lengths with no prime factor over 5.
fn is_smooth(mut length: usize) -> bool {
    for prime in [2, 3, 5] {
        while length.is_multiple_of(prime) {
            length /= prime;
        }
    }
    length == 1
}
