//! Binary search over move numbers, which are far too many to put in a slice.

/// The first number that passes a test which all later ones pass too, or else `most`.
pub(crate) fn first_where(mut most: u64, mut test: impl FnMut(u64) -> bool) -> u64 {
    let mut least = 0;
    while least < most {
        let middle = least.midpoint(most);
        if test(middle) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    least
}
