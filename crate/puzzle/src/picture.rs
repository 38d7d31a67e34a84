//! Pixels for rows too long to draw counter by counter. The work depends on the pixels alone.

use crate::{Board, Colour, Square, Timeline};

/// Red, green, blue and opacity for a red counter, a blue one and the gap, in that order.
pub type Palette = [[u8; 4]; 3];

/// The part of a game that a picture shows, and its size in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// The left edge, in squares.
    pub left: f64,
    /// The width, in squares.
    pub span: f64,
    /// The moves made by the top row.
    pub first: u64,
    /// The moves made by the bottom row.
    pub last: u64,
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
}

impl Timeline {
    /// Four bytes a pixel, with the squares across and time downwards.
    ///
    /// ```
    /// use swap_puzzle::{Puzzle, Rules, Scope, Timeline};
    ///
    /// let solution = Timeline::standard(Puzzle::line(1, 1, Rules::Free)?);
    /// let scope = Scope { left: 0.0, span: 3.0, first: 0, last: 3, width: 3, height: 4 };
    /// let pixels = solution.paint(scope, &[[b'R'; 4], [b'B'; 4], [b'.'; 4]]);
    /// assert!(pixels.iter().step_by(4).eq(b"R.B.RBBR.B.R"));
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn paint(&self, scope: Scope, palette: &Palette) -> Vec<u8> {
        let Scope { left, span, first, last, width, height } = scope;
        let step = span / f64::from(width);
        let mut pixels = Vec::with_capacity(4 * (width * height) as usize);
        for row in 0..u64::from(height) {
            let board =
                self.board_after(first + (last - first) * row / u64::from(height.max(2) - 1));
            // A gap keeps a pixel to itself, however many squares share that pixel.
            let column_of = |gap: &Square| ((f64::from(*gap) + 0.5 - left) / step).floor();
            for column in (0..width).map(f64::from) {
                let middle = left + (column + 0.5) * step;
                // Two neighbours stand for a wide pixel, as the solution repeats every two squares.
                let reach = if step > 1.0 { 0.5 } else { 0.0 };
                let [one, other] = [middle - reach, middle + reach].map(|at| ink(&board, at));
                let mixed = mix(palette[one], palette[other]);
                let is_gap = board.gaps().iter().any(|gap| column_of(gap) == column);
                pixels.extend(if is_gap { palette[2] } else { mixed });
            }
        }
        pixels
    }
}

fn ink(board: &Board, at: f64) -> usize {
    match board.counter(at as Square) {
        Some(Colour::Red) => 0,
        Some(Colour::Blue) => 1,
        None => 2,
    }
}

/// As the eye mixes two colours from afar: the light is averaged, and it goes as a byte's square.
fn mix(one: [u8; 4], other: [u8; 4]) -> [u8; 4] {
    let light = |byte: u8| f32::from(byte) * f32::from(byte);
    let channel = |at: usize| ((light(one[at]) + light(other[at])) / 2.0).sqrt() as u8;
    [channel(0), channel(1), channel(2), one[3].midpoint(other[3])]
}
