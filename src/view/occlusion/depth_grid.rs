//! A low-resolution software depth buffer of the nearest solids, for occlusion culling.

use crate::math::box_corners;
use crate::sim::geometry::Placement;
use crate::view::Lens;
use glam::{Mat3, UVec2, Vec2, Vec3};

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
    /// For each grid cell, 1 divided by the depth in metres beyond which everything in that cell is
    /// hidden. This inverse depth of a flat face changes linearly across the screen.
    nearness: Vec<[f32; COLUMNS]>,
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
        self.nearness.clear();
    }

    /// Draws an opaque box into the grid. A box is convex, so it covers a cell if it covers the
    /// cell's four corners.
    pub fn add(&mut self, lens: &Lens, placement: Placement, half: Vec3) {
        let extent = Extent::of(lens, box_corners(-half, half).map(|it| placement.to_outer(it)));
        if (extent.end - extent.first).min_element() < 2 || self.covers(&extent) {
            return;
        }
        self.lens = Some(*lens);
        self.nearness.resize(ROWS, [0.0; COLUMNS]);
        let Some(outline) = BoxOutline::new(lens, placement, half) else { return };
        for row in extent.first.y as usize..extent.end.y as usize {
            outline.draw_row(row as f32, &mut self.nearness[row]);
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
        let nearness = nearest.recip();
        let is_nearer = |row: &[f32; COLUMNS]| {
            row[first.x as usize..end.x as usize].iter().all(|&cell| cell > nearness)
        };
        let rows = self.nearness.get(first.y as usize..end.y as usize);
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

/// A value that changes linearly across the grid: its dot product with (column, row, 1).
type Linear = Vec3;

/// The least value of `linear` over the cell whose lowest corner is at (column, row).
fn least_in_cell(linear: Linear) -> Linear {
    linear.with_z(linear.z + linear.x.min(0.0) + linear.y.min(0.0))
}

/// The part of the grid that a box covers. A ray hits the box if it has passed the planes of all
/// the front faces before it passes the plane of any other face.
struct BoxOutline {
    /// The least inverse depth of each front face in a cell. A face may be listed more than once.
    fronts: [Linear; 3],
    /// All of these are positive in the cells that the box covers.
    edges: [Linear; 9],
    /// A cell with a higher inverse depth may contain a point that is nearer than `NEAREST`.
    most_nearness: f32,
}

impl BoxOutline {
    /// Returns `None` if the camera is inside the box.
    fn new(lens: &Lens, placement: Placement, half: Vec3) -> Option<Self> {
        let eye = placement.to_inner(lens.eye);
        let [across, up] = [lens.right * lens.tan_half_fov.x, lens.up * lens.tan_half_fov.y];
        let rays =
            Mat3::from_cols(across * 2.0 / CELLS.x, up * 2.0 / CELLS.y, lens.forward - across - up);
        let mut faces = [Linear::ZERO; 6];
        let (mut fronts, mut backs) = (0, faces.len());
        for (axis, side) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            // How far the camera is outside the face's plane. A distance of 0 has no inverse.
            let outside = side * eye[axis] - half[axis];
            let outside = outside.abs().max(1e-3).copysign(outside);
            let face = rays.transpose() * placement.rotation.col(axis) * (-side / outside);
            if outside > 0.0 {
                faces[fronts] = face;
                fronts += 1;
            } else {
                backs -= 1;
                faces[backs] = face;
            }
        }
        let (fronts, backs) = faces.split_at(fronts);
        let pairs = fronts.iter().flat_map(|front| backs.iter().map(move |back| *front - *back));
        let mut edges = [Linear::Z; 9];
        edges.iter_mut().zip(pairs).for_each(|(edge, pair)| *edge = least_in_cell(pair));
        let steepest = fronts.iter().map(|it| it.x.abs() + it.y.abs()).reduce(f32::max)?;
        Some(Self {
            fronts: [0, 1, 2].map(|face| least_in_cell(fronts[face % fronts.len()])),
            edges,
            most_nearness: NEAREST.recip() - steepest,
        })
    }

    #[inline]
    fn draw_row(&self, row: f32, cells: &mut [f32; COLUMNS]) {
        let (mut first, mut last) = (-1.0_f32, CELLS.x - 1.0);
        for edge in &self.edges {
            let zero = -(edge.y * row + edge.z) / edge.x;
            if edge.x.is_sign_positive() {
                first = first.max(zero);
            } else {
                last = last.min(zero);
            }
        }
        let columns = (first + 1.0) as usize..(last + 1.0) as usize;
        let fronts = self.fronts.map(|face| (face.x, face.y * row + face.z));
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        for (cell, column) in cells
            .get_mut(columns.clone())
            .unwrap_or_default()
            .iter_mut()
            .zip(columns.start as i32..)
        {
            let [a, b, c] = fronts.map(|(slope, start)| start + slope * column as f32);
            let nearness = lesser(lesser(a, b), c);
            *cell =
                if (nearness > *cell) & (nearness < self.most_nearness) { nearness } else { *cell };
        }
    }
}
