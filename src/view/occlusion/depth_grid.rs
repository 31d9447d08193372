//! A low-resolution software depth buffer of the nearest solids, for occlusion culling.

use crate::math::box_corners;
use crate::sim::geometry::Placement;
use crate::view::Lens;
use glam::{UVec2, Vec2, Vec3};

const COLUMNS: usize = 64;
const ROWS: usize = 36;
const CELLS: Vec2 = Vec2::new(COLUMNS as f32, ROWS as f32);
/// A surface closer than this distance, in metres, is not used as an occluder, because the near
/// plane may clip it.
const NEAREST: f32 = 6.0;

#[derive(Default)]
pub struct DepthGrid {
    /// The lens that the grid was drawn with. `None` while the grid is empty.
    lens: Option<Lens>,
    /// For each grid cell, the depth in metres beyond which everything in that cell is hidden.
    depths: Vec<[f32; COLUMNS]>,
}

/// The screen bounds of a set of points: the grid cells from `first` to `end` (exclusive), and the
/// depth of the nearest point.
struct Extent {
    first: UVec2,
    end: UVec2,
    nearest: f32,
}

impl DepthGrid {
    pub fn clear(&mut self) {
        self.lens = None;
        self.depths.clear();
    }

    /// Draws an opaque box into the grid. A box is convex, so it covers a cell if it covers the
    /// cell's four corners.
    pub fn add(&mut self, lens: &Lens, placement: Placement, half: Vec3) {
        let extent = Extent::of(lens, box_corners(-half, half).map(|it| placement.to_outer(it)));
        if (extent.end - extent.first).min_element() < 2 || self.covers(&extent) {
            return;
        }
        self.lens = Some(*lens);
        self.depths.resize(ROWS, [f32::MAX; COLUMNS]);

        let eye = placement.to_inner(lens.eye);
        let inward = placement.rotation.transpose();
        let [across, up] = [lens.right * lens.tan_half_fov.x, lens.up * lens.tan_half_fov.y];
        let bottom_left = inward * (lens.forward - across - up);
        let [across, up] = [across / CELLS.x, up / CELLS.y].map(|step| inward * step * 2.0);
        let columns = extent.first.x as usize..extent.end.x as usize;
        let (mut under, mut over) = ([0.0_f32; COLUMNS + 1], [0.0; COLUMNS + 1]);
        for line in extent.first.y..=extent.end.y {
            let first = bottom_left + up * line as f32 + across * columns.start as f32;
            for (depth, step) in over[..=columns.len()].iter_mut().zip(0..) {
                *depth = entry_depth(eye, first + across * step as f32, half);
            }
            if line > extent.first.y {
                let cells = &mut self.depths[line as usize - 1][columns.clone()];
                for (n, cell) in cells.iter_mut().enumerate() {
                    *cell = cell.min(under[n].max(under[n + 1]).max(over[n].max(over[n + 1])));
                }
            }
            std::mem::swap(&mut under, &mut over);
        }
    }

    /// Whether the convex hull of these points is completely hidden.
    pub fn hides(&self, points: impl IntoIterator<Item = Vec3>) -> bool {
        self.lens.as_ref().is_some_and(|lens| self.covers(&Extent::of(lens, points)))
    }

    #[inline]
    pub fn hides_ball(&self, centre: Vec3, radius: f32) -> bool {
        let Some(lens) = &self.lens else { return false };
        let local = lens.local(centre);
        let (nearest, farthest) = (local.z - radius, local.z + radius);
        let (low, high) = (local.truncate() - radius, local.truncate() + radius);
        nearest > NEAREST && {
            let (near, far) = (nearest.recip(), farthest.recip());
            let slopes = [(low * near).min(low * far), (high * near).max(high * far)];
            self.covers(&Extent::between(lens, slopes, nearest))
        }
    }

    /// Whether an axis-aligned box is completely hidden.
    pub fn hides_box(&self, low: Vec3, high: Vec3) -> bool {
        // The test of the centre is quick, and is enough for most boxes.
        self.hides_ball(low.midpoint(high), 0.0) && self.hides(box_corners(low, high))
    }

    #[inline]
    fn covers(&self, &Extent { first, end, nearest }: &Extent) -> bool {
        let is_nearer = |row: &[f32; COLUMNS]| {
            row[first.x as usize..end.x as usize].iter().all(|&depth| depth < nearest)
        };
        let rows = self.depths.get(first.y as usize..end.y as usize);
        nearest > NEAREST && rows.is_some_and(|rows| rows.iter().all(is_nearer))
    }
}

impl Extent {
    /// Computes the bounds of `points`. The cells are exact only if every point is farther than
    /// `NEAREST`.
    fn of(lens: &Lens, points: impl IntoIterator<Item = Vec3>) -> Self {
        let mut low = Vec2::MAX;
        let mut high = Vec2::MIN;
        let mut nearest = f32::MAX;
        for local in points.into_iter().map(|point| lens.local(point)) {
            let slope = local.truncate() / local.z.max(NEAREST);
            low = low.min(slope);
            high = high.max(slope);
            nearest = nearest.min(local.z);
        }
        Self::between(lens, [low, high], nearest)
    }

    /// The bounds of the directions between two slopes from the camera's axis.
    #[inline]
    fn between(lens: &Lens, [low, high]: [Vec2; 2], nearest: f32) -> Self {
        let scale = CELLS / (2.0 * lens.tan_half_fov);
        let first = (low * scale + CELLS / 2.0).min(CELLS).as_uvec2();
        let end = (high * scale + CELLS / 2.0 + 1.0).min(CELLS).as_uvec2();
        Self { first, end: end.max(first), nearest }
    }
}

/// The ray parameter `t` at which `from + t * direction` enters a box centred on the origin.
/// Returns `f32::MAX` if the ray misses or `t` is not above `NEAREST`.
#[inline]
fn entry_depth(from: Vec3, direction: Vec3, half: Vec3) -> f32 {
    let per_metre = direction.recip();
    let middle = -from * per_metre;
    let reach = half * per_metre.abs();
    let enters = middle - reach;
    let leaves = middle + reach;
    let is_inside_at = |depth: f32| (depth < leaves.x) & (depth < leaves.y) & (depth < leaves.z);
    let depth = enters.max_element();
    if is_inside_at(depth) & (depth > NEAREST) { depth } else { f32::MAX }
}
