/// One arrangement, in its space's own code.
pub(super) type State = u32;

/// Piles are kept in blocks of one size, so that those of one depth make room for the next.
const BLOCK: usize = 4096;

/// How far from its source a search has found each arrangement, and which it found last.
pub(super) struct Depths {
    /// A bit for each that has been found. It is small enough to stay in the cache.
    pub seen: Vec<u32>,
    /// A table for each byte of a depth, lowest first. Few searches need a second.
    bytes: Vec<Vec<u8>>,
    /// That of whatever is added now.
    depth: u32,
    piles: Vec<Vec<Vec<State>>>,
}

impl Depths {
    pub fn new(arrangements: usize) -> Self {
        let seen = vec![0; arrangements / 32 + 1];
        let bytes = vec![vec![0; arrangements]];
        Self { seen, bytes, depth: 0, piles: Vec::new() }
    }

    pub fn has(&self, index: usize) -> bool {
        self.seen[index / 32] >> (index % 32) & 1 == 1
    }

    pub fn get(&self, index: usize) -> Option<u32> {
        let bytes = self.bytes.iter().rev().map(|table| u32::from(table[index]));
        self.has(index).then(|| bytes.fold(0, |depth, byte| depth << 8 | byte))
    }

    #[inline]
    pub fn add(&mut self, pile: usize, states: &[State], index: impl Fn(State) -> usize) {
        for (table, byte) in self.bytes.iter_mut().zip(self.depth.to_le_bytes()) {
            for index in states.iter().map(|state| index(*state)) {
                table[index] = byte;
                self.seen[index / 32] |= 1 << (index % 32);
            }
        }
        if self.piles.len() <= pile {
            self.piles.resize(pile + 1, Vec::new());
        }
        let pile = &mut self.piles[pile];
        match pile.last_mut() {
            Some(block) if block.len() + states.len() <= BLOCK => block.extend_from_slice(states),
            _ => {
                let mut block = Vec::with_capacity(BLOCK);
                block.extend_from_slice(states);
                pile.push(block);
            }
        }
    }

    /// How many have been added at this depth.
    pub fn latest(&self) -> usize {
        self.piles.iter().flatten().map(Vec::len).sum()
    }

    /// Goes on to the next depth, and gives up the piles of this one.
    pub fn deepen(&mut self) -> Vec<Vec<Vec<State>>> {
        self.depth += 1;
        if u64::from(self.depth) >> (8 * self.bytes.len()) > 0 {
            self.bytes.push(vec![0; self.bytes[0].len()]);
        }
        std::mem::take(&mut self.piles)
    }
}
