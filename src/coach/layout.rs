//! What the networks look at, and where each weight is kept.
//!
//! A network is a sum of table entries: one for every two neighbouring cells, and one for every
//! three that form a line or an L. Patterns that are mirror images share a table.

/// The positions that one network judges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// 4x4 with no flag.
    Classic,
    /// 3x4 with no flag.
    Narrow,
    /// 4x4 with a flag to keep home, and no reinforcements.
    Guarded,
    /// 4x4 with flags that may roam.
    Besieged,
}

impl Family {
    /// The highest rank that its network has learnt.
    pub(super) fn top_rank(self) -> u64 {
        [14, 12, 12, 12][self as usize]
    }

    fn rows(self) -> u8 {
        if self == Self::Narrow { 3 } else { 4 }
    }

    /// Where a cell goes under one of the square's eight symmetries, if this family has that one.
    fn reflect(self, cell: u8, symmetry: u8) -> Option<u8> {
        let (mirror, flip, turn) = (symmetry & 1 != 0, symmetry & 2 != 0, symmetry & 4 != 0);
        if (self == Self::Guarded && (mirror || flip)) || (self == Self::Narrow && turn) {
            return None;
        }
        let row = if flip { self.rows() - 1 - cell / 4 } else { cell / 4 };
        let column = if mirror { 3 - cell % 4 } else { cell % 4 };
        Some(if turn { column * 4 + row } else { row * 4 + column })
    }
}

/// Stands in for a pair's third cell, and always reads as empty.
pub const NO_CELL: u8 = 16;

/// Each kind of pattern, as steps from the top-left cell of its bounding box, with that box's
/// height and width.
const SHAPES: [([u8; 3], u8, u8); 8] = [
    ([0, 1, NO_CELL], 1, 2),
    ([0, 4, NO_CELL], 2, 1),
    ([0, 1, 2], 1, 3),
    ([0, 4, 8], 3, 1),
    ([1, 0, 4], 2, 2),
    ([0, 1, 5], 2, 2),
    ([0, 4, 5], 2, 2),
    ([1, 5, 4], 2, 2),
];

/// Two or three cells, and the table that their tiles index.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The first cell's tile is the lowest four bits of the index.
    pub cells: [u8; 3],
    /// Where its table starts among the weights.
    pub start: usize,
}

impl Pattern {
    /// How many weights its table has.
    pub fn size(&self) -> usize {
        if self.cells[2] == NO_CELL { 1 << 8 } else { 1 << 12 }
    }

    /// The same cells, read from the other end.
    fn reversed(&self) -> [u8; 3] {
        let [a, b, c] = self.cells;
        if c == NO_CELL { [b, a, c] } else { [c, b, a] }
    }
}

/// A family's patterns and weights. The first weights belong to the guard counts 0 to 3.
pub struct Layout {
    /// Every pattern on the board.
    pub patterns: Vec<Pattern>,
    /// For each weight, the one that symmetry forces to be equal to it, or else itself.
    pub twins: Vec<u32>,
}

impl Layout {
    /// Lists the patterns, and gives each set of mirror images a table.
    pub fn new(family: Family) -> Self {
        let mut layout = Self { patterns: Vec::new(), twins: vec![0, 1, 2, 3] };
        for (steps, height, width) in SHAPES {
            for corner in 0..16 {
                if corner / 4 + height <= family.rows() && corner % 4 + width <= 4 {
                    layout.add(family, steps.map(|step| (corner + step).min(NO_CELL)));
                }
            }
        }
        layout
    }

    /// Adds a pattern and its mirror images, unless it is one of those of an earlier pattern.
    fn add(&mut self, family: Family, cells: [u8; 3]) {
        let first = Pattern { cells, start: self.twins.len() };
        let (before, mut palindrome) = (self.patterns.len(), false);
        for symmetry in 0..8 {
            let mut image = first;
            for cell in image.cells.iter_mut().filter(|cell| **cell != NO_CELL) {
                *cell = family.reflect(*cell, symmetry).unwrap_or(*cell);
            }
            palindrome |= image.cells == first.reversed();
            if !self
                .patterns
                .iter()
                .any(|known| known.cells == image.cells || known.reversed() == image.cells)
            {
                self.patterns.push(image);
            }
        }
        if self.patterns.len() > before {
            let far = first.size().ilog2() - 4;
            for index in 0..first.size() {
                let ends = if palindrome { (index ^ index >> far) & 15 } else { 0 };
                self.twins.push((first.start + (index ^ ends ^ ends << far)) as u32);
            }
        }
    }
}
