//! Draws the shadow of a modelled solid as soft ellipses on the ground.

use crate::content::solids::Convex;
use crate::math::{ramp, rgb};
use crate::sim::geometry::{Placement, Solid};
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// A shadow has the colour of the ambient light, multiplied by this colour.
const DIMMING: Vec3 = rgb(0x383060);
/// Only a solid that is at least this wide, in metres, darkens the ground directly below it.
const SMALLEST_WIDTH: f32 = 100.0;
/// Something this many metres above the ground casts no shadow.
const HIGHEST: f32 = 420.0;
/// An ellipse is this many times larger than its piece, because the ellipse's edge is transparent.
const SPREAD: f32 = 1.55;

/// Darkens the ground directly below a large solid, where the solid hides the sky. `floor` is the
/// height of that ground.
pub fn show_under(
    scene: &mut Scene,
    frame: &FrameContext,
    solid: &Solid,
    placement: Placement,
    floor: f32,
) {
    if solid.size.xy().min_element() >= SMALLEST_WIDTH {
        let opacity = 0.62 * ramp(HIGHEST / 2.0, 0.0, placement.origin.z - floor);
        let half = solid.size.xy() * 0.55 + 30.0;
        let along = placement.rotation.x_axis.xy() * half.x;
        ellipse(scene, frame, placement.origin.xy(), along, half.y, opacity, Shape::PUFF);
    }
}

/// Draws the shadow that one piece casts away from the sun, on ground at about the height `floor`.
pub fn show_cast(
    scene: &mut Scene,
    frame: &FrameContext,
    shape: Convex,
    placement: Placement,
    floor: f32,
) {
    let palette = &frame.palette;
    let light = palette.light_direction;
    let flattened = |offset: Vec3| offset.xy() - light.xy() * (offset.z / light.z);
    let half = match shape {
        Convex::Cuboid { half } => half,
        Convex::Cone { bottom, top, half_height } => {
            Vec2::splat(bottom.midpoint(top)).extend(half_height)
        }
    };
    let [x, y, z] = [0, 1, 2].map(|axis| flattened(placement.rotation.col(axis) * half[axis]));
    let longer = |a: Vec2, b: Vec2| if a.length_squared() > b.length_squared() { a } else { b };
    let along = longer(longer(x, y), z).normalize_or(Vec2::X);
    let reach = |way: Vec2| Vec3::new(x.dot(way), y.dot(way), z.dot(way)).length() * SPREAD;

    let height = placement.origin.z - floor;
    let sunlight = palette.sunlight.element_sum() * light.z;
    let sun_fraction = sunlight / (sunlight + palette.shade.element_sum());
    let opacity = sun_fraction * ramp(HIGHEST, HIGHEST / 3.0, height) * ramp(-10.0, 0.0, height);
    let centre = flattened(placement.origin.with_z(height));
    ellipse(scene, frame, centre, along * reach(along), reach(along.perp()), opacity, Shape::DISC);
}

/// Draws one dark ellipse on the ground. Lava glows, so it gets no shadow.
fn ellipse(
    scene: &mut Scene,
    frame: &FrameContext,
    centre: Vec2,
    along: Vec2,
    width: f32,
    opacity: f32,
    shape: Shape,
) {
    let terrain = &frame.sim.stage().terrain;
    if frame.palette.is_molten() && terrain.ground(centre).is_liquid {
        return;
    }
    let [from, to] = [centre - along, centre + along].map(|at| at.extend(terrain.height(at)));
    let centre = terrain.lift(from.midpoint(to), 0.0) + Vec3::Z;
    let distance = centre.distance(frame.lens.eye);
    let clearness = ramp(1.0, 0.4, distance / frame.detail.view_distance);
    scene.decal(Sprite {
        centre,
        lift: 6.0 + distance * 0.04,
        along: (to - from) / 2.0,
        across: (along.perp().normalize_or_zero() * width).extend(0.0),
        tint: Tint::blended(frame.palette.shade * DIMMING, opacity * clearness),
        shape,
    });
}
