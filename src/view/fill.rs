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
/// A sprite that can cover at most this fraction of the screen counts as if it did.
const SMALL_COVERAGE: f32 = 0.002;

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
        let Some(lens) = &self.lens else { return true };
        let depth = lens.local(sprite.centre).z;
        let reach_squared = sprite.along.length_squared() + sprite.across.length_squared();
        // Most sprites are so small and far that they need no exact measurement.
        let most = reach_squared / (2.0 * lens.tan_half_fov.element_product() * depth * depth);
        let quad = if most < SMALL_COVERAGE { most } else { coverage(lens, sprite.corners()) };
        self.take(FillKind::Blended, sprite.filled_fraction() * quad)
    }

    /// The fraction of the screen that a triangle covers.
    pub fn facet_coverage(&self, [a, b, c]: &[Vertex; 3]) -> f32 {
        self.lens.as_ref().map_or(0.0, |lens| coverage(lens, [a.position, b.position, c.position]))
    }

    /// The used fraction of each `FillKind`'s budget.
    #[cfg(test)]
    pub fn fractions_used(&self) -> [f32; 3] {
        std::array::from_fn(|kind| self.used[kind] / MAX_COVERAGE[kind])
    }

    /// Adds a fraction of the screen to the count. Returns false if it does not fit the budget.
    #[inline]
    pub fn take(&mut self, kind: FillKind, coverage: f32) -> bool {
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
fn coverage<const N: usize>(lens: &Lens, mut corners: [Vec3; N]) -> f32 {
    // After this scaling, a point is on the screen if both its X and its Y are between -Z and Z.
    let scale = lens.tan_half_fov.extend(1.0).recip();
    corners.iter_mut().for_each(|corner| *corner = lens.local(*corner) * scale);
    if corners.iter().all(|it| it.x.abs() < it.z && it.y.abs() < it.z) {
        return projected_area(&corners);
    }
    let mut polygon = ClippedPolygon::default();
    corners.into_iter().for_each(|corner| polygon.push(corner));
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let outward = outward.extend(-1.0);
        match corners.iter().filter(|corner| corner.dot(outward) > 0.0).count() {
            0 => {}
            outside if outside == N => return 0.0,
            _ => polygon = polygon.clipped(outward),
        }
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
            let (before, after) = (from.dot(outward), to.dot(outward));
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
