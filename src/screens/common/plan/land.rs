//! Draws the land from above, with shaded slopes.

use super::projection::Projection;
use crate::content::Biome;
use crate::content::worlds::Facet;
use crate::math::ramp;
use crate::sim::Terrain;
use crate::ui::theme::{INK, ORANGE};
use crate::ui::{Canvas, Colour, Rect};
use glam::{IVec2, Vec2, Vec3, ivec2, vec3};

/// The least width of a drawn cell, in dp.
const LEAST_CELL: f32 = 5.0;
const LIGHT: Vec3 = vec3(-0.5, 0.6, 0.62);
/// How much of the dark background is mixed into the land, so that the marks stand out.
const DIMMING: f32 = 0.42;
const OUTSIDE_DIMMING: f32 = 0.86;
/// Land fades into water within this many metres of Z = 0, which hides the steps of the grid.
const SHORE: f32 = 3.0;

/// Fills `screen` with the part of the land that a map shows.
pub fn land(canvas: &mut Canvas, screen: Rect, map: &Projection, terrain: &Terrain, biome: Biome) {
    let half_size = terrain.half_size();
    let cell = terrain.cell_size();
    // The drawn corners are a fixed subset of the terrain's corners, so panning does not flicker.
    let stride = (LEAST_CELL / (cell * map.scale_at(Vec3::ZERO))).ceil().max(1.0) as i32;
    let [low, high] = [screen.at(0.0, 1.0), screen.at(1.0, 0.0)].map(|point| {
        ((map.at_height(point, 0.0) + half_size) / (cell * stride as f32)).floor().as_ivec2()
    });
    let count = (high - low + 1).as_uvec2();
    let spec = biome.spec();
    let highest = terrain.highest_bed().max(40.0);
    canvas.grid(count.x, count.y, |column, row| {
        let corner = (low + ivec2(column as i32, row as i32)) * stride;
        let bed = terrain.bed(corner);
        let wet =
            spec.colours.shallows.lerp(spec.colours.depths, 0.35 + 0.65 * ramp(0.0, 19.0, -bed));
        let dry = || {
            let height = |step: IVec2| terrain.surface_over(terrain.bed(corner + step));
            let fall = IVec2::AXES.map(|axis| height(-axis) - height(axis));
            let normal = Vec2::from(fall).extend(2.0 * cell).normalize();
            let facet = Facet {
                height: bed.max(0.0),
                height_fraction: bed.max(0.0) / highest,
                steepness: 1.0 - normal.z,
                lushness: 0.5,
                variation: 0.5,
                wobble: 0.0,
            };
            (spec.ground)(&facet) * (0.45 + 0.75 * normal.dot(LIGHT).max(0.0))
        };
        let colour = if bed > -SHORE { wet.lerp(dry(), ramp(-SHORE, SHORE, bed)) } else { wet };
        let place = terrain.corner_position(corner);
        let dimming = if terrain.contains(place) { DIMMING } else { OUTSIDE_DIMMING };
        let at = map.project(place.extend(0.0)).unwrap_or_default();
        (at, Colour(colour.extend(1.0)).mix(INK, dimming))
    });
    let edge = Rect::centred(Vec2::ZERO, Vec2::splat(2.0 * half_size)).corners();
    let edge = edge.map(|corner| map.project(corner.extend(0.0)).unwrap_or_default());
    canvas.outline(&edge, 1.5, ORANGE.faded(0.7));
}
