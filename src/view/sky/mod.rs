//! The sky: a dome of air, and in front of it the sun, clouds, stars, aurora and far mountains.
//!
//! All of it lies infinitely far away.

mod mesh;

use super::Lens;
use super::mesh::{Mesh, Vertex};
use super::palette::{Palette, rgb};
use crate::sim::{Biome, axes};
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
        let lens = Lens { eye: Vec3::ZERO, ..*lens };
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
        match palette.biome {
            Biome::Atoll => {
                sky.sun(sun, 0.042, rgb(0xfffdf0), rgb(0xd08028));
                sky.clouds(bearing, 15, rgb(0xfff6e6), rgb(0xf0bcb4));
                sky.mountains(0.085, 0.42, rgb(0x4880b0));
            }
            Biome::Canyon => {
                sky.sun(sun, 0.062, rgb(0xfff4cc), rgb(0xe07820));
                sky.clouds(bearing, 11, rgb(0xffcc9c), rgb(0xd87c90));
                sky.mountains(0.06, 0.25, rgb(0xa85878));
            }
            Biome::Glacier => {
                sky.stars(260);
                sky.aurora(bearing);
                sky.sun(sun, 0.026, rgb(0xf6f8ff), rgb(0x486890));
                sky.mountains(0.085, 0.1, rgb(0x4c7cbc));
            }
            Biome::Ember => {
                sky.stars(420);
                sky.planet(sun, 0.125);
                sky.mountains(0.07, 0.3, rgb(0x300c28));
            }
        }
        Self { dome: SkyLayer::new(dome()), features: SkyLayer::new(sky.vertices), has_soft_glows }
    }
}
