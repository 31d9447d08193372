//! The sky: a coloured dome, with the sun, clouds, stars, aurora and distant mountains in front.
//!
//! The whole sky is drawn as if it were infinitely far away.

mod bodies;
mod home_planet;
mod layer;
mod mesh;
mod nebula;
mod ridges;

use super::palette::Palette;
use crate::content::worlds::SkyFeature;
use crate::content::{Climate, Hour};
use crate::math::rgb;
use crate::sim::{Stage, axes};
use glam::Vec3;
use layer::SkyLayer;
use mesh::{Disc, SkyMesh, dome};

pub struct Sky {
    pub dome: SkyLayer,
    /// The sun, clouds and other features. They are blended over the dome, farthest first.
    pub features: SkyLayer,
    pub climate: Climate,
    pub has_soft_glows: bool,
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
