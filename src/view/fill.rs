//! Limits overdraw. A few hundred triangles that each fill the screen would take seconds on a weak
//! GPU, although they fit the triangle budget easily.

use super::Lens;
use super::mesh::Vertex;
use super::sprite::Sprite;
use glam::{Vec2, Vec3};

/// The overdraw budget of each `FillKind`, in multiples of the screen's area.
const MAX_COVERAGE: [f32; 3] = [20.0, 20.0, 6.0];
/// A shape that covers less than this fraction of the screen is always drawn, even when the budget
/// is spent. An example is a distant enemy's light.
const NEGLIGIBLE_COVERAGE: f32 = 0.0003;

/// The kinds of geometry that have separate overdraw budgets.
#[derive(Clone, Copy)]
pub enum FillKind {
    /// Sprites and semi-transparent solids.
    Blended,
    /// Opaque solids. Most of their hidden pixels fail the depth test, which is cheap.
    Opaque,
    /// Lava pools. Overlapping pools have the same depth, so the depth test rejects none of their
    /// pixels.
    Lava,
}

/// Counts the screen area that a scene has drawn. Shapes are accepted until the budget is spent, so
/// the most important shapes must be added first.
#[derive(Default)]
pub struct FillBudget {
    lens: Option<Lens>,
    used: [f32; 3],
}

impl FillBudget {
    pub fn new(lens: Lens) -> Self {
        Self { lens: Some(lens), ..Self::default() }
    }

    /// Adds a sprite's screen area to the count. Returns false if the sprite does not fit the
    /// budget.
    pub fn take_sprite(&mut self, sprite: &Sprite) -> bool {
        self.take(FillKind::Blended, |lens| {
            sprite.filled_fraction() * coverage(lens, sprite.corners())
        })
    }

    /// Adds a triangle's screen area to the count. Returns false if the triangle does not fit the
    /// budget.
    pub fn take_facet(&mut self, corners: &[Vertex; 3], kind: FillKind) -> bool {
        self.take(kind, |lens| coverage(lens, corners.map(|corner| corner.position)))
    }

    /// The used fraction of each `FillKind`'s budget.
    #[cfg(test)]
    pub fn fractions_used(&self) -> [f32; 3] {
        std::array::from_fn(|kind| self.used[kind] / MAX_COVERAGE[kind])
    }

    fn take(&mut self, kind: FillKind, measure: impl FnOnce(&Lens) -> f32) -> bool {
        let coverage = self.lens.as_ref().map_or(0.0, measure);
        let used = &mut self.used[kind as usize];
        let fits =
            coverage < NEGLIGIBLE_COVERAGE || *used + coverage <= MAX_COVERAGE[kind as usize];
        if fits {
            *used += coverage;
        }
        fits
    }
}

/// The fraction of the screen that a triangle or a flat convex quad covers.
fn coverage<const N: usize>(lens: &Lens, corners: [Vec3; N]) -> f32 {
    // After this scaling, a point is on the screen if both its X and its Y are between -Z and Z.
    let corners = corners.map(|corner| lens.local(corner) / lens.tan_half_fov.extend(1.0));
    if corners.iter().all(|it| it.x.abs() < it.z && it.y.abs() < it.z) {
        return projected_area(&corners);
    }
    let mut polygon = ClippedPolygon::default();
    corners.into_iter().for_each(|corner| polygon.push(corner));
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        polygon = polygon.clipped(outward.extend(-1.0));
    }
    projected_area(polygon.corners())
}

/// The area of a polygon as a fraction of the screen. The polygon must lie inside the view frustum.
fn projected_area(corners: &[Vec3]) -> f32 {
    const PICTURE_AREA: f32 = 4.0;
    let project = |corner: &Vec3| corner.truncate() / corner.z.max(f32::EPSILON);
    let mut last = corners.last().map_or(Vec2::ZERO, project);
    let mut twice_area = 0.0;
    for point in corners.iter().map(project) {
        twice_area += last.perp_dot(point);
        last = point;
    }
    (twice_area.abs() / 2.0 / PICTURE_AREA).min(1.0)
}

/// A polygon of up to 8 corners: a quad gains at most one corner from each of the screen's four
/// edges.
#[derive(Default)]
struct ClippedPolygon {
    corners: [Vec3; 8],
    count: usize,
}

impl ClippedPolygon {
    fn corners(&self) -> &[Vec3] {
        &self.corners[..self.count]
    }

    fn push(&mut self, corner: Vec3) {
        if let Some(slot) = self.corners.get_mut(self.count) {
            *slot = corner;
            self.count += 1;
        }
    }

    /// Clips the polygon to a plane through the camera. The part on the side that `outward` points
    /// to is removed.
    fn clipped(&self, outward: Vec3) -> Self {
        let mut kept = Self::default();
        let mut from = self.corners().last().copied().unwrap_or_default();
        for &to in self.corners() {
            let [before, after] = [from, to].map(|corner| corner.dot(outward));
            if (before > 0.0) != (after > 0.0) {
                kept.push(from.lerp(to, before / (before - after)));
            }
            if after <= 0.0 {
                kept.push(to);
            }
            from = to;
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Viewpoint;
    use glam::{vec2, vec3};

    #[test]
    fn only_the_part_of_a_quad_that_is_in_the_picture_counts() {
        let viewpoint = Viewpoint { position: Vec3::ZERO, target: Vec3::X };
        // At 10 m ahead, this lens sees ±20 m horizontally and ±10 m vertically.
        let lens = Lens::new(viewpoint, 90.0, 0.0, vec2(200.0, 100.0));
        let round = [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]];
        let wall = |x: f32, y: f32, half: f32| round.map(|[a, b]| vec3(x, y + a * half, b * half));
        let floor = round.map(|[a, b]| vec3(a * 1e4, b * 1e4, -1.0));
        for (quad, fraction) in [
            (wall(10.0, 0.0, 5.0), 0.125),
            (wall(10.0, 20.0, 5.0), 0.0625),
            (wall(10.0, 0.0, 500.0), 1.0),
            (wall(-10.0, 0.0, 500.0), 0.0),
            (floor, 0.5),
        ] {
            assert!((coverage(&lens, quad) - fraction).abs() < 0.01, "{quad:?}");
        }
    }
}
