//! A spatial hash grid, which finds the spheres near a point in constant time.
//!
//! The grid wraps around at its edges, so its size depends on the number of spheres and not on the
//! size of the arena.

use glam::{IVec3, Vec3};
use std::iter;
use std::num::NonZero;
use std::ops::{BitOr, Range};

/// The least number of cells along X and Y. With this many, the largest search never wraps onto
/// itself.
const MIN_SIDE: usize = 32;
/// With more spheres than this, the grid is also divided into vertical layers, because the spheres
/// can pile up high.
const MAX_UNLAYERED: usize = 3_000;
const LAYERS: usize = 8;
/// The height of a layer, as a multiple of a cell's width.
const LAYER_HEIGHT: f32 = 1.25;
/// An offset in cells that makes every coordinate in an arena positive, so that a cast to an
/// integer rounds down.
const BIAS: f32 = 4096.0;
/// The number of spheres that `within` tests at once.
pub const LANES: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Sphere {
    pub position: Vec3,
    pub radius: f32,
    /// The index of the enemy that this sphere represents.
    pub index: u32,
    /// Whether the enemy skips its turn in this tick, and so needs no pushes.
    pub is_coasting: bool,
    /// Whether the enemy may be faster than a patrol.
    pub is_fast: bool,
}

#[derive(Debug)]
pub struct Grid {
    /// The number of cells along X and along Y. This and `layers` are powers of two.
    side: usize,
    layers: usize,
    cells_per_metre: Vec3,
    /// The spheres are stored sorted by cell, and a slot is an index in that order. This list has
    /// each cell's first slot, and then the end of the last cell.
    starts: Vec<u32>,
    /// The cell of each sphere. `fill` reuses this buffer.
    cells: Vec<u32>,
    /// The X, Y, Z and radius of each sphere, in separate arrays so that SIMD instructions can read
    /// them.
    parts: [Vec<f32>; 4],
    /// The `index`, `is_coasting` and `is_fast` of each sphere.
    owners: Vec<(u32, bool, bool)>,
}

impl Grid {
    /// Creates a grid with capacity for this many spheres, and with cells that are `width` metres
    /// wide.
    pub fn new(spheres: usize, width: f32) -> Self {
        let layers = if spheres > MAX_UNLAYERED { LAYERS } else { 1 };
        let side = (spheres / layers).isqrt().next_power_of_two().max(MIN_SIDE);
        Self {
            side,
            layers,
            cells_per_metre: Vec3::new(width, width, LAYER_HEIGHT * width).recip(),
            starts: vec![0; side * side * layers + 1],
            cells: Vec::with_capacity(spheres),
            parts: std::array::from_fn(|_| vec![0.0; spheres + LANES]),
            owners: vec![(0, false, false); spheres],
        }
    }

    /// Replaces the grid's contents, using a counting sort.
    pub fn fill(&mut self, spheres: &[Sphere]) {
        self.starts.fill(0);
        self.cells.clear();
        for sphere in spheres {
            let cell = self.cell_index(sphere.position);
            self.starts[cell] += 1;
            self.cells.push(cell as u32);
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (sphere, &cell) in spheres.iter().zip(&self.cells) {
            self.starts[cell as usize] -= 1;
            let slot = self.starts[cell as usize] as usize;
            let values = sphere.position.extend(sphere.radius).to_array();
            for (part, value) in self.parts.iter_mut().zip(values) {
                part[slot] = value;
            }
            self.owners[slot] = (sphere.index, sphere.is_coasting, sphere.is_fast);
        }
    }

    pub fn slots(&self) -> Range<usize> {
        0..self.cells.len()
    }

    #[inline]
    pub fn sphere(&self, slot: usize) -> Sphere {
        let [x, y, z, radius] = &self.parts;
        let position = Vec3::new(x[slot], y[slot], z[slot]);
        let (index, is_coasting, is_fast) = self.owners[slot];
        Sphere { position, radius: radius[slot], index, is_coasting, is_fast }
    }

    /// Tests `sphere` against the first `LANES` spheres in the index range `slots`. Returns the
    /// index of each sphere that is nearer than `spacing` times the sum of the two radii.
    #[inline(always)]
    pub fn within(
        &self,
        sphere: &Sphere,
        spacing: f32,
        slots: Range<usize>,
    ) -> impl Iterator<Item = usize> + use<> {
        let lanes = |part: usize| &self.parts[part][slots.start..slots.start + LANES];
        let (x, y, z, radius) = (lanes(0), lanes(1), lanes(2), lanes(3));
        // The distances and their signs are computed in separate loops, because otherwise the
        // compiler does not vectorise them.
        let mut excess = [0.0; LANES];
        for lane in 0..LANES {
            let reach = spacing * (sphere.radius + radius[lane]);
            let squared = sphere.position.distance_squared(Vec3::new(x[lane], y[lane], z[lane]));
            excess[lane] = squared - reach * reach;
        }
        let signs = excess.iter().zip(0..).map(|(value, lane)| value.to_bits() >> 31 << lane);
        let mut bits = signs.fold(0, BitOr::bitor) & ((1 << slots.len().min(LANES)) - 1);
        iter::from_fn(move || {
            let lane = NonZero::new(bits)?.trailing_zeros();
            bits &= bits - 1;
            Some(slots.start + lane as usize)
        })
    }

    /// Ranges of sphere indices that together include every sphere within `reach` of `centre` on
    /// each axis. The ranges do not overlap.
    #[inline]
    pub fn spans(&self, centre: Vec3, reach: f32) -> impl Iterator<Item = Range<usize>> {
        let side = self.side;
        let low = self.cell(centre - reach);
        let size = (self.cell(centre + reach) - low).as_uvec3() + 1;
        let width = (size.x as usize).min(side);
        let rows = (size.y as usize).min(side);
        let first = low.x as usize & (side - 1);
        let unwrapped = width.min(side - first);
        let layers = (size.z as usize).min(self.layers);
        // A search that wraps round the grid's edge has two spans in each row.
        let (mut layer, mut row, mut is_wrapped_part) = (0, 0, false);
        iter::from_fn(move || {
            if layer == layers {
                return None;
            }
            let start = self.row(low.y as usize + row, low.z as usize + layer);
            let columns =
                if is_wrapped_part { 0..width - unwrapped } else { first..first + unwrapped };
            is_wrapped_part = !is_wrapped_part && unwrapped < width;
            if !is_wrapped_part {
                (layer, row) = if row + 1 == rows { (layer + 1, 0) } else { (layer, row + 1) };
            }
            Some(
                self.starts[start + columns.start] as usize
                    ..self.starts[start + columns.end] as usize,
            )
        })
    }

    /// The index of the first cell in a row.
    fn row(&self, y: usize, z: usize) -> usize {
        ((z & (self.layers - 1)) * self.side + (y & (self.side - 1))) * self.side
    }

    fn cell_index(&self, position: Vec3) -> usize {
        let cell = self.cell(position);
        self.row(cell.y as usize, cell.z as usize) + (cell.x as usize & (self.side - 1))
    }

    fn cell(&self, at: Vec3) -> IVec3 {
        (at * self.cells_per_metre + BIAS).as_ivec3().max(IVec3::ZERO)
    }
}
