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
    let margin = Vec2::splat(radius + 3.0 * side);
    let bounds =
        [(middle.xy() - margin).extend(floor - 1.0), (middle.xy() + margin).extend(middle.z)];
    if !frame.lens.sees_box(bounds[0], bounds[1]) {
        return;
    }
    let colours = &Biome::Ember.spec().colours;
    let is_inside =
        |cell: IVec2| (cell.as_vec2() * side).distance(middle.xy()) < radius + side / 2.0;
    let vertex = |height: f32, colour: Vec3, depth: f32| {
        Vertex::new(Vec3::Z * height, colour.extend(1.0), Vec4::new(MOLTEN, 0.0, depth, 1.0))
    };
    let surface = vertex(middle.z, colours.depths, 1.0);
    let foot = vertex(floor - 1.0, colours.shallows, 0.0);
    let corner = |cell: IVec2| {
        let like = if is_inside(cell) { surface } else { foot };
        Vertex { position: (cell.as_vec2() * side).extend(like.position.z), ..like }
    };
    let centre = (middle.xy() / side).as_ivec2();
    let reach = CELLS as i32 + 2;
    for step in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y))) {
        let cell = centre + step;
        let low = cell.as_vec2() * side;
        let is_outside =
            (low + side / 2.0).distance_squared(middle.xy()) > (radius + 1.25 * side).powi(2);
        if !is_outside
            && frame.lens.sees_box(low.extend(floor - 1.0), (low + side).extend(middle.z))
        {
            let (a, c) = (corner(cell), corner(cell + 1));
            for triangle in [[a, corner(cell + IVec2::X), c], [a, c, corner(cell + IVec2::Y)]] {
                if triangle.iter().any(|corner| corner.extra == surface.extra) {
                    scene.lava_facet(triangle);
                }
            }
        }
    }
}
