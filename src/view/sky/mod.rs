//! The sky: a coloured dome, with the sun, clouds, stars, aurora and distant mountains in front.
//!
//! The whole sky is drawn as if it were infinitely far away.

mod bodies;
mod home_planet;
mod mesh;
mod nebula;
mod ridges;

use super::Lens;
use super::mesh::{Mesh, Vertex};
use super::occlusion::DepthGrid;
use super::palette::Palette;
use crate::content::worlds::SkyFeature;
use crate::content::{Climate, Hour};
use crate::math::rgb;
use crate::sim::{Stage, axes};
use glam::{Mat3, Quat, Vec3};
use mesh::{Disc, SkyMesh, dome, is_kept_round};
use std::ops::Range;
use std::rc::Rc;

pub struct Sky {
    pub dome: SkyLayer,
    /// The sun, clouds and other features. They are blended over the dome, farthest first.
    pub features: SkyLayer,
    pub climate: Climate,
    pub has_soft_glows: bool,
}

/// A sky mesh that surrounds the camera, with the data for culling its triangles.
pub struct SkyLayer {
    pub mesh: Rc<Mesh>,
    triangles: Vec<SkyTriangle>,
    /// The direction of the centre of the body that is kept round, if the layer has such a body.
    round_body: Option<Vec3>,
}

struct SkyTriangle {
    /// The directions of the corners.
    ways: [Vec3; 3],
    /// The greatest distance from the first corner to another corner.
    reach: f32,
    is_kept_round: bool,
}

impl SkyLayer {
    fn new(vertices: Vec<Vertex>, round_body: Option<Vec3>) -> Self {
        let triangle = |corners: &[Vertex; 3]| {
            let [a, b, c] = corners.map(|corner| corner.position);
            let reach = a.distance(b).max(a.distance(c));
            SkyTriangle { ways: [a, b, c], reach, is_kept_round: is_kept_round(&corners[0]) }
        };
        let triangles = vertices.as_chunks().0.iter().map(triangle).collect();
        Self { triangles, round_body, mesh: Mesh::new(vertices) }
    }

    /// The transform for the vertices of the body that is kept round. A wide lens would stretch the
    /// body near the screen's edge, so the body's disc is turned until it is parallel to the screen.
    pub fn rounding(&self, lens: &Lens) -> Mat3 {
        let Some(centre) = self.round_body else { return Mat3::IDENTITY };
        let onto_centre = Mat3::from_cols(centre * centre.x, centre * centre.y, centre * centre.z);
        let turn = Mat3::from_quat(Quat::from_rotation_arc(centre, lens.forward));
        onto_centre + turn * (Mat3::IDENTITY - onto_centre) * centre.dot(lens.forward)
    }

    /// The vertex ranges of the triangles that are on the screen and are not hidden behind
    /// `solids`.
    pub fn visible_parts(
        &self,
        lens: &Lens,
        solids: &DepthGrid,
    ) -> impl Iterator<Item = Range<u16>> {
        /// A distance beyond every solid, in metres.
        const FAR: f32 = 10_000.0;
        let rounding = self.rounding(lens);
        let is_seen = move |&SkyTriangle { ways, reach, is_kept_round }: &SkyTriangle| {
            let far_off =
                |way: Vec3| lens.eye + if is_kept_round { rounding * way } else { way } * FAR;
            lens.sees(far_off(ways[0]), reach * FAR) && !solids.hides(ways.map(far_off))
        };
        let triangles = self.triangles.iter().zip((0..).step_by(3));
        triangles.filter(move |(triangle, _)| is_seen(triangle)).map(|(_, first)| first..first + 3)
    }
}

impl Sky {
    pub fn new(stage: &Stage, climate: Climate, has_soft_glows: bool) -> Self {
        let palette = &Palette::under(climate, stage);
        let sun = Disc::around(palette.sun_direction);
        let bearing = axes::yaw_of(palette.sun_direction.truncate());
        let mut sky = SkyMesh { has_soft_glows, ..SkyMesh::default() };
        for feature in features(palette, climate) {
            match feature {
                SkyFeature::Eclipse { radius } => sky.eclipse(sun, radius),
                SkyFeature::HomePlanet { radius } => sky.home_planet(bearing, radius),
                SkyFeature::Sun { radius, colour, glare } => {
                    sky.sun(sun, radius, rgb(colour), rgb(glare))
                }
                SkyFeature::Planet { radius } => sky.planet(sun, radius),
                SkyFeature::Ridges { height, colour } => sky.ridges(height, rgb(colour), palette),
                SkyFeature::Stars { count } => sky.stars(count),
                SkyFeature::Nebula => sky.nebula(bearing),
                SkyFeature::Aurora => sky.aurora(bearing),
                SkyFeature::Clouds { count, lit, shaded } => {
                    sky.clouds(bearing, count, rgb(lit), rgb(shaded))
                }
                SkyFeature::Mountains { height, gaps, colour } => {
                    sky.mountains(height, gaps, rgb(colour))
                }
            }
        }
        Self {
            dome: SkyLayer::new(dome(), None),
            features: SkyLayer::new(sky.vertices, sky.round_body),
            climate,
            has_soft_glows,
        }
    }
}

/// Lists what is drawn in the sky (sun, clouds, stars and so on), farthest first. Overcast weather
/// has only its own clouds and sun. Otherwise the list comes from the time of day, plus some
/// features of the biome, such as its mountains.
fn features(palette: &Palette, climate: Climate) -> Vec<SkyFeature> {
    let world = palette.biome.spec();
    let weather = climate.weather.spec();
    let hex = |colour: Vec3| {
        colour.to_array().into_iter().fold(0, |hex, part| hex << 8 | (part.min(1.0) * 255.0) as u32)
    };
    if weather.cover > 0.5 {
        let [lit, shaded] = [palette.horizon.lerp(palette.mid_sky, 0.4), palette.zenith].map(hex);
        let sun = SkyFeature::Sun {
            radius: 0.04,
            colour: hex(palette.horizon * 1.18),
            glare: hex(palette.sun_glow),
        };
        let clouds = SkyFeature::Clouds { count: 34, lit, shaded };
        return if weather.has_lightning { vec![clouds] } else { vec![sun, clouds] };
    }
    let Some(hour) = climate.hour.filter(|&hour| world.own_sky < 1.0 || hour == Hour::Eclipse)
    else {
        return world.sky.to_vec();
    };
    let kept = world.sky.iter().filter_map(|&feature| match feature {
        SkyFeature::Mountains { height, gaps, .. } => Some(SkyFeature::Mountains {
            height,
            gaps,
            colour: hex(palette.zenith.lerp(palette.mist, 0.3) * 0.8),
        }),
        SkyFeature::Aurora if hour == Hour::Night => Some(feature),
        SkyFeature::HomePlanet { .. } | SkyFeature::Ridges { .. } => Some(feature),
        _ => None,
    });
    hour.spec().sky.iter().copied().chain(kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Viewpoint;
    use glam::{Vec2, vec2, vec3};

    #[test]
    fn a_planet_in_the_corner_of_the_screen_is_round() {
        let viewpoint = Viewpoint { position: Vec3::ZERO, target: Vec3::X };
        let lens = Lens::new(viewpoint, 60.0, 0.2, vec2(1920.0, 886.0));
        let centre = vec3(1.0, -0.9, 0.3).normalize();
        let rounding = SkyLayer::new(Vec::new(), Some(centre)).rounding(&lens);
        let on_screen = |offset: Vec2| {
            lens.project(rounding * Disc::around(centre).at(offset) * 100.0).unwrap()
        };
        let radius =
            |angle| on_screen(Vec2::from_angle(angle) * 0.2).distance(on_screen(Vec2::ZERO));
        for angle in [1.0, 2.0, 3.0, 4.0] {
            assert!((radius(angle) - radius(0.0)).abs() < 0.1, "{angle}");
        }
    }
}
