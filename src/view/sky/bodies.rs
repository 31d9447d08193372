//! Builds the meshes of the ringed planet and of the eclipsed sun.

use super::mesh::{Disc, SkyMesh, hazed, shining};
use crate::math::{lerp, rgb, scatter_nth, smooth_ramp};
use crate::view::mesh::Vertex;
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::{PI, TAU};

impl SkyMesh {
    pub fn eclipse(&mut self, disc: Disc, radius: f32) {
        const RAYS: u32 = 48;
        let first_vertex = self.vertices.len();
        self.band(RAYS, |step, fraction| {
            let reach = 1.5 + 1.3 * scatter_nth(step % RAYS, 44).powi(2);
            [(1.0, rgb(0xc0a070)), (reach, Vec3::ZERO)].map(|(out, colour)| {
                shining(
                    disc.at(Vec2::from_angle(fraction * TAU) * radius * out),
                    colour,
                    0.25,
                    fraction * 5.0,
                )
            })
        });
        self.halo(disc, [radius * 0.98, radius * 1.14], [Vec3::ONE, Vec3::ZERO]);
        self.band(RAYS, |_, fraction| {
            [0.0, radius]
                .map(|out| hazed(disc.at(Vec2::from_angle(fraction * TAU) * out), Vec3::ZERO, 0.0))
        });
        self.keep_round(first_vertex, disc);
    }

    pub fn planet(&mut self, disc: Disc, radius: f32) {
        const BELTS: [u32; 9] = [
            0x8c5c9c, 0xb078a8, 0xe0a0a4, 0xc484a8, 0xf4c4ac, 0xd890a0, 0xecb0a8, 0xb47cac,
            0x9c68a4,
        ];
        let tilted = |offset: Vec2| disc.at(Vec2::from_angle(0.33).rotate(offset) * radius);
        let rings = |mesh: &mut Self, from: f32| {
            for (inner, outer, opacity) in [(1.3, 1.52, 0.35), (1.55, 1.9, 0.7), (1.96, 2.12, 0.45)]
            {
                mesh.band(24, |_, fraction| {
                    let way = Vec2::from_angle(from + fraction * PI) * Vec2::new(1.0, 0.2);
                    [inner, outer].map(|reach| {
                        Vertex::new(
                            tilted(way * reach),
                            rgb(0xe8c0c8).extend(1.0) * opacity,
                            Vec4::X * 0.15,
                        )
                    })
                });
            }
        };
        self.halo(disc, [radius * 0.98, radius * 1.35], [rgb(0x301838), Vec3::ZERO]);
        rings(self, 0.0);
        let rows = 2 * BELTS.len();
        for row in 0..rows {
            self.band(10, |_, fraction| {
                [row, row + 1].map(|edge| {
                    let normal = facing(edge as f32 / rows as f32, fraction);
                    let day = smooth_ramp(-0.3, 0.75, normal.dot(Vec3::new(-0.72, 0.42, 0.55)));
                    hazed(tilted(normal.truncate()), rgb(BELTS[row / 2]), lerp(0.92, 0.05, day))
                })
            });
        }
        rings(self, PI);
    }
}

/// The normal at a point on the visible half of a sphere. `up` and `across` go from 0 to 1, from
/// bottom to top and from left to right.
fn facing(up: f32, across: f32) -> Vec3 {
    let latitude = PI * (up - 0.5);
    let longitude = PI * (across - 0.5);
    Vec3::new(longitude.sin() * latitude.cos(), latitude.sin(), longitude.cos() * latitude.cos())
}
