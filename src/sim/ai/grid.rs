//! Finds what is near a point in constant time, by sorting spheres into columns over the map.
//!
//! The grid wraps round like a tile, so its size follows the number of spheres and not the arena's.

use glam::{IVec2, Vec2, Vec3};
use std::ops::Range;

/// Wide enough that the largest search never wraps onto itself.
const MIN_SIDE: usize = 32;
/// Added before truncating, so that the cast rounds down everywhere in an arena.
const BIAS: f32 = 4096.0;
/// The spheres that `within` tests at once.
pub const LANES: usize = 8;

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
    /// The slot at which each column's spheres begin, with one more entry for the end.
    starts: Vec<u32>,
    /// Working space: the column of each sphere that is being added.
    columns: Vec<u32>,
    /// Each slot's X, Y, Z and radius, in lists of their own so that vector instructions can read them.
    parts: [Vec<f32>; 4],
    indices: Vec<u32>,
}

impl Grid {
    /// Room for this many spheres, in columns `width` metres across.
    pub fn new(spheres: usize, width: f32) -> Self {
        let side = spheres.isqrt().next_power_of_two().max(MIN_SIDE);
        Self {
            side,
            columns_per_metre: 1.0 / width,
            starts: vec![0; side * side + 1],
            columns: Vec::with_capacity(spheres),
            parts: std::array::from_fn(|_| vec![0.0; spheres + LANES]),
            indices: vec![0; spheres],
        }
    }

    /// Replaces the contents, by a counting sort.
    pub fn fill(&mut self, spheres: &[Sphere]) {
        self.starts.fill(0);
        self.columns.clear();
        for sphere in spheres {
            let column = self.column(sphere.position);
            self.starts[column] += 1;
            self.columns.push(column as u32);
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (sphere, &column) in spheres.iter().zip(&self.columns) {
            self.starts[column as usize] -= 1;
            let slot = self.starts[column as usize] as usize;
            let values = sphere.position.extend(sphere.radius).to_array();
            self.parts.iter_mut().zip(values).for_each(|(part, value)| part[slot] = value);
            self.indices[slot] = sphere.index;
        }
    }

    pub fn slots(&self) -> Range<usize> {
        0..self.columns.len()
    }

    #[inline]
    pub fn sphere(&self, slot: usize) -> Sphere {
        let [x, y, z, radius] = self.parts.each_ref().map(|part| part[slot]);
        Sphere { position: Vec3::new(x, y, z), radius, index: self.indices[slot] }
    }

    /// A bit for each of the first `LANES` of `slots`. It is set if that sphere is nearer to this
    /// one than `spacing` times the sum of their radii.
    #[inline]
    pub fn within(&self, sphere: &Sphere, spacing: f32, slots: Range<usize>) -> u32 {
        let [x, y, z, radius] = self.parts.each_ref().map(|part| &part[slots.start..][..LANES]);
        let mut bits = 0;
        for lane in 0..LANES {
            let reach = spacing * (sphere.radius + radius[lane]);
            let squared = sphere.position.distance_squared(Vec3::new(x[lane], y[lane], z[lane]));
            bits |= u32::from(squared < reach * reach) << lane;
        }
        bits & ((1 << slots.len().min(LANES)) - 1)
    }

    /// Stretches of slots that hold, once each, all that lie within `reach` of `centre` on X and Y.
    #[inline]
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
