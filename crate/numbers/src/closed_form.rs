/// The two numbers that can be asked for at any index K.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The K-th term itself, n.
    Term,
    /// The sum of the first K terms.
    Sum,
}

/// A quantity is `ps`·p + `qs`·q − 1 − `ks`·K, where (3 + √8)^⌊K/2⌋ = p + q√8.
#[derive(Clone, Copy, Debug)]
pub struct ClosedForm {
    /// The multiple of p.
    pub ps: u32,
    /// The multiple of q.
    pub qs: u32,
    /// The multiple of K.
    pub ks: u32,
}

impl Quantity {
    /// Odd and even indices lie on different chains, so each has its own.
    ///
    /// ```
    /// let form = swap_numbers::Quantity::Sum.closed_form(true);
    /// assert_eq!(form.ps * 17 + form.qs * 6 - 1 - form.ks * 5, 99);
    /// ```
    pub fn closed_form(self, odd_index: bool) -> ClosedForm {
        let (ps, qs, ks) = match (self, odd_index) {
            (Self::Term, false) => (1, 1, 0),
            (Self::Term, true) => (2, 5, 0),
            (Self::Sum, false) => (1, 4, 1),
            (Self::Sum, true) => (3, 9, 1),
        };
        ClosedForm { ps, qs, ks }
    }
}
