//! Finds what is near a point in constant time, by sorting spheres into columns over the map.
//!
//! The grid wraps round like a tile, so its size follows the number of spheres and not the arena's.

use glam::{IVec2, Vec2, Vec3};
use std::ops::Range;

/// Wide enough that the largest search never wraps onto itself.
const MIN_SIDE: usize = 32;
/// Added before truncating, so that the cast rounds down everywhere in an arena.
const BIAS: f32 = 4096.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Sphere {
    pub position: Vec3,
    pub radius: f32,
    /// Its index among the enemies.
    pub index: u32,
}

#[derive(Debug)]
pub struct Grid {
    /// Columns along each side: a power of two.
    side: usize,
    columns_per_metre: f32,
    /// Where each column's spheres begin in `spheres`, with one more entry for the end.
    starts: Vec<u32>,
    spheres: Vec<Sphere>,
}

impl Grid {
    /// Room for this many spheres, in columns `width` metres across.
    pub fn new(spheres: usize, width: f32) -> Self {
        let side = spheres.isqrt().next_power_of_two().max(MIN_SIDE);
        Self {
            side,
            columns_per_metre: 1.0 / width,
            starts: vec![0; side * side + 1],
            spheres: Vec::with_capacity(spheres),
        }
    }

    /// Replaces the contents, by a counting sort.
    pub fn fill(&mut self, spheres: &[Sphere]) {
        self.starts.fill(0);
        for sphere in spheres {
            let column = self.column(sphere.position);
            self.starts[column] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.spheres.resize(spheres.len(), Sphere::default());
        for sphere in spheres {
            let column = self.column(sphere.position);
            self.starts[column] -= 1;
            self.spheres[self.starts[column] as usize] = *sphere;
        }
    }

    pub fn spheres(&self) -> &[Sphere] {
        &self.spheres
    }

    /// Stretches of `spheres` that hold, once each, all that lie within `reach` of `centre` on X and Y.
    pub fn spans(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = Range<usize>> {
        let (side, low) = (self.side, self.cell(centre - reach));
        let size = (self.cell(centre + reach) - low).as_uvec2();
        let (width, height) = ((size.x as usize + 1).min(side), (size.y as usize + 1).min(side));
        let first = low.x as usize & (side - 1);
        let unwrapped = width.min(side - first);
        let pieces = if unwrapped < width { 2 } else { 1 };
        (0..height * pieces).map(move |step| {
            let (row, columns) = if step < height {
                (step, first..first + unwrapped)
            } else {
                (step - height, 0..width - unwrapped)
            };
            let row = ((low.y as usize + row) & (side - 1)) * side;
            self.starts[row + columns.start] as usize..self.starts[row + columns.end] as usize
        })
    }

    fn column(&self, position: Vec3) -> usize {
        let cell = self.cell(position.truncate());
        (cell.y as usize & (self.side - 1)) * self.side + (cell.x as usize & (self.side - 1))
    }
    fn cell(&self, at: Vec2) -> IVec2 {
        (at * self.columns_per_metre + BIAS).as_ivec2().max(IVec2::ZERO)
    }
}
