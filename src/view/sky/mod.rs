//! The sky: a coloured dome, with the sun, clouds, stars, aurora and distant mountains in front.
//!
//! The whole sky is drawn as if it were infinitely far away.

mod bodies;
mod home_planet;
mod mesh;
mod ridges;

use super::Lens;
use super::mesh::{Mesh, Vertex};
use super::occlusion::DepthGrid;
use super::palette::Palette;
use crate::content::worlds::SkyFeature;
use crate::content::{Climate, Hour};
use crate::math::rgb;
use crate::sim::{Stage, axes};
use glam::Vec3;
use mesh::{Disc, SkyMesh, dome};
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
    /// For each triangle: the directions of its corners, and the greatest distance from its first
    /// corner to another corner.
    triangles: Vec<([Vec3; 3], f32)>,
}

impl SkyLayer {
    fn new(vertices: Vec<Vertex>) -> Self {
        let triangle = |corners: &[Vertex; 3]| {
            let [a, b, c] = corners.map(|corner| corner.position);
            ([a, b, c], a.distance(b).max(a.distance(c)))
        };
        let triangles = vertices.as_chunks().0.iter().map(triangle).collect();
        Self { triangles, mesh: Mesh::new(vertices) }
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
        let is_seen = move |&(ways, reach): &([Vec3; 3], f32)| {
            let far_off = |way: Vec3| lens.eye + way * FAR;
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
            dome: SkyLayer::new(dome()),
            features: SkyLayer::new(sky.vertices),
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
