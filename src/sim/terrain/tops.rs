//! A coarse grid of upper bounds for the ground's height. A crowd of enemies queries the ground all
//! over the arena in each tick, and this grid fits in the processor's cache when the full terrain
//! does not.

use super::Terrain;

/// The number of terrain cells along each side of a block.
const BLOCK: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tops {
    side: usize,
    /// The upper bound for each block, row by row, in whole metres.
    heights: Vec<u16>,
}

impl Tops {
    pub fn of(terrain: &Terrain) -> Self {
        let side = (terrain.cells as usize).div_ceil(BLOCK);
        let mut heights = vec![0; side * side];
        for [x, y] in
            terrain.cells().map(|cell| cell.to_array().map(|coordinate| coordinate as usize))
        {
            let top = &mut heights[y / BLOCK * side + x / BLOCK];
            *top = (*top).max((terrain.top_of_cell(x, y) + 1.0) as u16);
        }
        Self { side, heights }
    }

    /// An upper bound for the ground's height in this cell.
    #[inline]
    pub fn over(&self, x: usize, y: usize) -> f32 {
        self.heights[y / BLOCK * self.side + x / BLOCK].into()
    }
}
