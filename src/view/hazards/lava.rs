//! Draws a pool of rising lava, with the same shader as the land's lava.

use super::warn;
use crate::content::Biome;
use crate::sim::stage::hazard::{Hazard, HazardNow, HazardPhase};
use crate::view::mesh::Vertex;
use crate::view::scene::{FrameContext, Scene};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

/// The number of grid cells from a pool's centre to its edge.
const CELLS: f32 = 6.0;
/// The value of a vertex's `extra.x` that makes `land.vert` draw lava, even in a biome whose sea is
/// water.
const MOLTEN: f32 = 0.94;

pub fn show(scene: &mut Scene, frame: &FrameContext, hazard: &Hazard, now: HazardNow) {
    let (foot, top, radius) = now.volume.axis();
    match now.phase {
        HazardPhase::Idle => {}
        HazardPhase::Warning(age) => {
            let (_, highest, _) = hazard.extent(frame.sim.moment()).axis();
            warn(scene, frame, foot, highest, radius, age);
        }
        HazardPhase::Active(_) => pool(scene, frame, top, foot.z, radius),
    }
}

/// Draws a pool as a grid whose outer cells slope down to the height `floor`. The grid is aligned
/// to the map, so overlapping pools have identical triangles and do not flicker.
fn pool(scene: &mut Scene, frame: &FrameContext, middle: Vec3, floor: f32, radius: f32) {
    let side = radius / CELLS;
    let colours = &Biome::Ember.spec().colours;
    let is_inside =
        |cell: IVec2| (cell.as_vec2() * side).distance(middle.xy()) < radius + side / 2.0;
    let corner = |cell: IVec2| {
        let (height, colour, depth) = match is_inside(cell) {
            true => (middle.z, colours.depths, 1.0),
            false => (floor - 1.0, colours.shallows, 0.0),
        };
        let at = (cell.as_vec2() * side).extend(height);
        Vertex::new(at, colour.extend(1.0), Vec4::new(MOLTEN, 0.0, depth, 1.0))
    };
    let centre = (middle.xy() / side).as_ivec2();
    let reach = CELLS as i32 + 2;
    for step in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y))) {
        let [a, b, c, d] =
            [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|it| centre + step + it);
        let low = a.as_vec2() * side;
        let high = a.as_vec2() * side + Vec2::splat(side);
        if frame.lens.sees_box(low.extend(floor - 1.0), high.extend(middle.z)) {
            for triangle in [[a, b, c], [a, c, d]] {
                if triangle.into_iter().any(is_inside) {
                    scene.lava_facet(triangle.map(corner));
                }
            }
        }
    }
}
