//! The sky: a dome of air, and in front of it the sun, clouds, stars, aurora and far mountains.
//!
//! All of it lies infinitely far away.

mod mesh;

use super::Lens;
use super::mesh::{Mesh, Vertex};
use super::palette::Palette;
use crate::content::worlds::SkyFeature;
use crate::math::rgb;
use crate::sim::axes;
use glam::Vec3;
use mesh::{Disc, SkyMesh, dome};
use std::ops::Range;
use std::rc::Rc;

pub struct Sky {
    pub dome: SkyLayer,
    /// Blended over the dome, farthest first.
    pub features: SkyLayer,
    pub has_soft_glows: bool,
}

/// Triangles all round the camera.
pub struct SkyLayer {
    pub mesh: Rc<Mesh>,
    /// The centre and radius of a ball round each.
    bounds: Vec<(Vec3, f32)>,
}

impl SkyLayer {
    fn new(vertices: Vec<Vertex>) -> Self {
        let ball = |corners: &[Vertex]| {
            let corners = || corners.iter().map(|corner| corner.position);
            let centre = corners().sum::<Vec3>() / 3.0;
            (centre, corners().map(|corner| corner.distance(centre)).fold(0.0, f32::max))
        };
        Self { bounds: vertices.chunks(3).map(ball).collect(), mesh: Mesh::new(vertices) }
    }

    /// The vertices of the triangles in the picture.
    pub fn in_sight(&self, lens: &Lens) -> impl Iterator<Item = Range<u16>> {
        let mut lens = *lens;
        lens.eye = Vec3::ZERO;
        let triangles = self.bounds.iter().zip((0..).step_by(3));
        triangles
            .filter(move |((centre, radius), _)| lens.sees(*centre, *radius))
            .map(|(_, first)| first..first + 3)
    }
}

impl Sky {
    pub fn new(palette: &Palette, has_soft_glows: bool) -> Self {
        let sun = Disc::around(palette.sun_direction);
        let bearing = axes::yaw_of(palette.sun_direction.truncate());
        let mut sky = SkyMesh { has_soft_glows, ..SkyMesh::default() };
        for feature in palette.biome.spec().sky {
            match *feature {
                SkyFeature::Sun { radius, colour, glare } => {
                    sky.sun(sun, radius, rgb(colour), rgb(glare))
                }
                SkyFeature::Planet { radius } => sky.planet(sun, radius),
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
        Self { dome: SkyLayer::new(dome()), features: SkyLayer::new(sky.vertices), has_soft_glows }
    }
}
