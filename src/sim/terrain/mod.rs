//! The ground: a square grid of heights, with each cell split into two flat triangles.
//!
//! The grid holds the height of the bed, which is the land under any liquid. Water or lava fills
//! everything below Z = 0. Beyond the arena's edge the grid is mirrored, so the land continues to
//! the horizon and every point has a height.

mod props;
mod sculpt;
mod tops;

pub use props::{Prop, PropField};
pub use sculpt::{Peak, Valley};

use crate::content::Biome;
use crate::content::worlds::LandNoise;
use crate::slices::{finish, pause};
use glam::{IVec2, Vec2, Vec3};
use tops::Tops;

/// The side of a cell, in metres. A very large arena has larger cells.
const CELL_SIZE: f32 = 12.0;
const MAX_CELLS: i32 = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    half_size: f32,
    /// The number of cells along each side.
    cells: i32,
    cells_per_metre: f32,
    /// The land's height at each grid corner, row by row from the south-west. Land under water or
    /// lava has a negative height.
    bed: Vec<f32>,
    /// The factor for the heights in `bed`: 1, or 0 for flat ground. Flat ground uses `bed` only to
    /// choose its colours.
    relief: f32,
    tops: Tops,
}

/// The surface at one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    pub height: f32,
    pub normal: Vec3,
    pub is_liquid: bool,
}

impl Terrain {
    /// Creates ground by calling `bed_at` for the land's height at each corner of the grid.
    pub async fn from_fn(half_size: f32, bed_at: impl Fn(Vec2) -> f32) -> Self {
        let cells = (libm::ceilf(2.0 * half_size / CELL_SIZE) as i32).clamp(2, MAX_CELLS);
        let cells_per_metre = cells as f32 / (2.0 * half_size);
        let bed = Vec::with_capacity((cells + 1).pow(2) as usize);
        let tops = Tops::default();
        let mut terrain = Self { half_size, cells, cells_per_metre, bed, relief: 1.0, tops };
        for y in 0..=cells {
            for x in 0..=cells {
                terrain.bed.push(bed_at(terrain.corner_position(IVec2::new(x, y))));
            }
            pause().await;
        }
        terrain.tops = Tops::of(&terrain);
        terrain
    }

    /// Creates a biome's own landscape, scaled so that its highest point is at `height`.
    pub async fn hills(half_size: f32, biome: Biome, seed: u32, height: f32) -> Self {
        let landform = biome.spec().landform;
        let noise = LandNoise::new(seed);
        let mut terrain = Self::from_fn(half_size, |at| landform(&noise, at)).await;
        // Limit the vertical scale. A small arena may contain only low land near the shore, and a
        // large scale would stretch that land into a cliff.
        let scale = height / terrain.highest().max(0.3);
        for bed in &mut terrain.bed {
            *bed = if *bed > 0.0 { (*bed * scale).min(height) } else { *bed * 100.0 };
        }
        terrain.tops = Tops::of(&terrain);
        terrain
    }

    /// Creates flat ground at Z = 0, with the biome's shores painted on it.
    pub async fn flat(half_size: f32, biome: Biome, seed: u32) -> Self {
        Self { relief: 0.0, ..Self::hills(half_size, biome, seed, 100.0).await }
    }

    /// Creates a very large, level ground at Z = 0 that has almost no cells, and so takes no time.
    pub fn plain() -> Self {
        const HALF_SIZE: f32 = 20_000.0;
        let tiny = finish(Self::from_fn(1.0, |_| 1.0));
        let cells_per_metre = tiny.cells as f32 / (2.0 * HALF_SIZE);
        Self { half_size: HALF_SIZE, cells_per_metre, relief: 0.0, ..tiny }
    }

    pub fn half_size(&self) -> f32 {
        self.half_size
    }

    pub fn cell_size(&self) -> f32 {
        2.0 * self.half_size / self.cells as f32
    }

    /// The south-west corner of every cell on the map.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> {
        (0..self.cells).flat_map(|y| (0..self.cells).map(move |x| IVec2::new(x, y)))
    }

    pub fn highest(&self) -> f32 {
        self.surface_over(self.highest_bed())
    }

    pub fn highest_bed(&self) -> f32 {
        self.bed.iter().copied().fold(0.0, f32::max)
    }

    /// Whether the point is on the map, edge included.
    pub fn contains(&self, at: Vec2) -> bool {
        at.x.abs() <= self.half_size && at.y.abs() <= self.half_size
    }

    /// The nearest point that is at least `margin` inside the map.
    pub fn clamp_inside(&self, point: Vec3, margin: f32) -> Vec3 {
        let limit = (self.half_size - margin).max(0.0);
        if point.x.abs() <= limit && point.y.abs() <= limit {
            return point;
        }
        Vec3::new(point.x.clamp(-limit, limit), point.y.clamp(-limit, limit), point.z)
    }

    /// The height of the land, water or lava at a point.
    pub fn height(&self, at: Vec2) -> f32 {
        self.surface_over(self.facet(at).0)
    }

    pub fn ground(&self, at: Vec2) -> Ground {
        let (bed, rise_per_cell) = self.facet(at);
        let is_liquid = bed < 0.0;
        let slope =
            if is_liquid { Vec2::ZERO } else { rise_per_cell * self.cells_per_metre * self.relief };
        Ground {
            height: self.surface_over(bed),
            normal: (-slope).extend(1.0).normalize_or(Vec3::Z),
            is_liquid,
        }
    }

    /// Raises a point to `clearance` above the surface, if the point is lower than that.
    #[inline]
    pub fn lift(&self, point: Vec3, clearance: f32) -> Vec3 {
        if self.is_well_below(point.truncate(), point.z - clearance) {
            return point;
        }
        point.with_z(point.z.max(self.height(point.truncate()) + clearance))
    }

    /// A quick test of whether the surface at a point is below `level`. True is certain, and saves
    /// the exact height lookup. False proves nothing.
    #[inline]
    pub fn is_well_below(&self, at: Vec2, level: f32) -> bool {
        let grid = (at + self.half_size) * self.cells_per_metre;
        let on_map = 0.0..self.cells as f32;
        if !(on_map.contains(&grid.x) && on_map.contains(&grid.y) && level > 0.0) {
            return false;
        }
        let [x, y] = grid.to_array().map(|coordinate| coordinate as i32 as usize);
        self.tops.over(x, y) * self.relief < level || self.top_of_cell(x, y) * self.relief < level
    }

    fn top_of_cell(&self, x: usize, y: usize) -> f32 {
        let row = self.cells as usize + 1;
        let bed = &self.bed[y * row + x..][..row + 2];
        let higher = |a: f32, b: f32| if a > b { a } else { b };
        higher(higher(bed[0], bed[1]), higher(bed[row], bed[row + 1]))
    }

    /// The height of the visible surface (land or liquid) at a point where the land itself has the
    /// height `bed`.
    pub fn surface_over(&self, bed: f32) -> f32 {
        if bed > 0.0 { bed * self.relief } else { 0.0 }
    }

    pub fn corner_position(&self, corner: IVec2) -> Vec2 {
        corner.as_vec2() * self.cell_size() - self.half_size
    }

    /// The land's height, ignoring any liquid, at a grid corner. Outside the arena, the grid is
    /// mirrored.
    pub fn bed(&self, corner: IVec2) -> f32 {
        let mirror = |index: i32| {
            if (0..=self.cells).contains(&index) {
                return index;
            }
            self.cells - (index.rem_euclid(2 * self.cells) - self.cells).abs()
        };
        self.bed[(mirror(corner.y) * (self.cells + 1) + mirror(corner.x)) as usize]
    }

    /// Whether a cell's diagonal runs from its south-west corner to its north-east corner. The
    /// diagonals alternate, so that slopes show no directional pattern.
    pub fn cut_rises(cell: IVec2) -> bool {
        (cell.x ^ cell.y) & 1 == 0
    }

    /// The land's height at a point, ignoring any liquid, and its rise across one cell along X and
    /// Y.
    fn facet(&self, at: Vec2) -> (f32, Vec2) {
        // The clamp keeps distant points from overflowing an index, and also replaces NaN.
        let grid = ((at + self.half_size) * self.cells_per_metre)
            .max(Vec2::splat(-1e6))
            .min(Vec2::splat(1e6));
        let towards_zero = grid.as_ivec2();
        let cell = towards_zero - IVec2::from(towards_zero.as_vec2().cmpgt(grid));
        let within = grid - cell.as_vec2();
        let [south_west, south_east, north_west, north_east] =
            [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| self.bed(cell + step));
        let (has_south_side, has_west_side) = if Self::cut_rises(cell) {
            (within.x > within.y, within.x <= within.y)
        } else {
            (within.x + within.y < 1.0, within.x + within.y < 1.0)
        };
        let rise = Vec2::new(
            if has_south_side { south_east - south_west } else { north_east - north_west },
            if has_west_side { north_west - south_west } else { north_east - south_east },
        );
        if has_south_side || has_west_side {
            (south_west + rise.dot(within), rise)
        } else {
            (north_east + rise.dot(within - Vec2::ONE), rise)
        }
    }
}
