//! The same drawn board at other lengths, whose fewest moves may follow a formula.

use swap_input::limits;

use crate::Puzzle;

const MOST_MEMBERS: usize = 12;

impl Puzzle {
    /// The members for n = 1, 2, … up to 12. Each run of like columns with counters in
    /// them grows, and n is the length of the shortest. If some of those runs are longer than one
    /// column, only they grow. A board with a goal of its own has no family.
    ///
    /// ```
    /// use swap_puzzle::{Puzzle, Rules};
    ///
    /// let family = Puzzle::drawn("RR..BB", None, 1, Rules::Free)?.family();
    /// assert_eq!((family.len(), family[2].start().rows()), (12, "RRR..BBB".into()));
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn family(self) -> Vec<Self> {
        (1..=MOST_MEMBERS).map_while(|n| self.member(n)).collect()
    }

    /// One of its family, if a drawn board can be so large.
    pub fn member(self, n: usize) -> Option<Self> {
        let drawing = self.start().rows();
        let rows: Vec<&[u8]> = drawing.split('/').map(str::as_bytes).collect();
        let column = |place| rows.iter().map(|row| row[place]).collect();
        let columns: Vec<Vec<u8>> = (0..rows[0].len()).map(column).collect();
        let runs: Vec<&[Vec<u8>]> = columns.chunk_by(PartialEq::eq).collect();
        let has_counter = |run: &[Vec<u8>]| run[0].iter().any(|letter| b"RB".contains(letter));
        let has_long = runs.iter().any(|run| has_counter(run) && run.len() > 1);
        let grows = |run: &[Vec<u8>]| has_counter(run) && (run.len() > 1 || !has_long);
        let shortest = runs.iter().filter(|run| grows(run)).map(|run| run.len()).min();
        let shortest =
            shortest.filter(|_| self.has_usual_goal() && n <= limits::DRAWN_SQUARES as usize)?;
        let mut drawing = String::new();
        for row in 0..rows.len() {
            for run in &runs {
                let length = if grows(run) { run.len() - shortest + n } else { run.len() };
                drawing.extend(std::iter::repeat_n(char::from(run[0][row]), length));
            }
            drawing.push('/');
        }
        Self::drawn(&drawing, None, self.shape().hop(), self.rules()).ok()
    }
}
