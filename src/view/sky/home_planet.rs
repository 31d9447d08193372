//! Builds the Earth-like planet in the Orbit world's sky, as layers of flat-shaded facets.
//!
//! The planet's own axes are X to the right, Y up and Z towards the viewer, and its radius is 1.

use super::mesh::{Disc, SkyMesh, shining};
use crate::math::{lerp, rgb, scatter_nth};
use crate::view::mesh::Vertex;
use crate::view::palette::direction;
use fastnoise_lite::FastNoiseLite;
use glam::{Quat, Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

/// The direction from the planet to the sun.
const SUN: Vec3 = Vec3::new(-0.76, 0.2, 0.62);
const NORTH: Vec3 = Vec3::new(0.3, 0.91, 0.29);
/// The colours of the ground, each with the elevation above which the colour is painted.
const GROUND: [(f32, u32); 5] =
    [(f32::MIN, 0x1858c8), (0.0, 0x30a8e0), (0.09, 0x58b848), (0.3, 0x2c8c44), (0.44, 0xd8bc70)];
const ICE: Vec3 = rgb(0xe4f4ff);
const NIGHT: Vec3 = rgb(0x040a24);
const AIR: Vec3 = rgb(0x68c0ff);
/// The radius of the cloud layer.
const CLOUD_RADIUS: f32 = 1.012;
/// The shadow of a cloud is this far from the cloud.
const CLOUD_SHADOW: Vec2 = Vec2::new(0.018, -0.016);
/// The bands of the atmosphere's rim, each as its inner radius, outer radius and brightness.
const RIM: [(f32, f32, f32); 2] = [(0.98, 1.022, 0.95), (1.022, 1.045, 0.28)];

type GlobeFacet = [Vec3; 3];

impl SkyMesh {
    /// Adds an Earth-like planet to the right of the sun, high enough to be above the land.
    pub fn home_planet(&mut self, sun_bearing: f32, radius: f32) {
        let disc = Disc::around(direction(sun_bearing - 0.77, 0.205));
        let first_vertex = self.vertices.len();
        let on_sky = |point: Vec2| disc.at(point * radius);
        for (inner, outer, brightness) in RIM {
            self.band(48, |_, fraction| {
                let outward = Vec2::from_angle(fraction * TAU);
                let day = (0.55 + 0.75 * outward.dot(SUN.truncate())).clamp(0.14, 1.0);
                let colour = AIR * brightness * day;
                [inner, outer].map(|reach| shining(on_sky(outward * reach), colour, 0.0, 0.0))
            });
        }

        let mut noise = FastNoiseLite::with_seed(11);
        noise.set_frequency(Some(1.0));
        let noise = |at: Vec3| noise.get_noise_3d(at.x, at.y, at.z);
        let elevation = |at: Vec3| 0.75 * noise(at * 1.15) + 0.25 * noise(at * 3.0 + 5.0);
        let ice = |at: Vec3| at.dot(NORTH).abs() + 0.05 * noise(at * 3.0) - 0.92;
        // The noise is stretched along the lines of latitude, which makes the clouds long and thin.
        let cloud = |at: Vec3| noise(at * 1.3 + NORTH * at.dot(NORTH) * 2.6 + 9.0) - 0.5;

        let facets = near_side(if self.has_soft_glows { 8 } else { 5 });
        // A layer covers the part of the planet where `field` is positive.
        let mut layer = |field: &dyn Fn(Vec3) -> f32, colour: Vec4, scale: f32, shift: Vec2| {
            for (facet, number) in facets.iter().zip(0..) {
                let normal = facet.iter().sum::<Vec3>().normalize();
                let light = lerp(0.62, 1.05, normal.dot(SUN).max(0.0))
                    * lerp(0.93, 1.05, scatter_nth(number, 45));
                let paint = (colour.truncate() * light).min(Vec3::ONE).extend(1.0) * colour.w;
                let corners = positive_part(facet, field);
                for pair in corners.windows(2).skip(1) {
                    self.vertices.extend([corners[0], pair[0], pair[1]].map(|corner| {
                        Vertex::new(on_sky(corner.truncate() * scale + shift), paint, Vec4::ZERO)
                    }));
                }
            }
        };
        for (lowest, colour) in GROUND {
            layer(&|at| elevation(at) - lowest, rgb(colour).extend(1.0), 1.0, Vec2::ZERO);
        }
        layer(&ice, ICE.extend(1.0), 1.0, Vec2::ZERO);
        layer(&cloud, NIGHT.extend(0.35), 1.0, CLOUD_SHADOW);
        layer(&cloud, Vec4::ONE, CLOUD_RADIUS, Vec2::ZERO);
        // Two shadows with hard edges make a band of twilight, and then the night.
        for (sunshine, opacity) in [(0.16, 0.4), (0.02, 0.76)] {
            layer(&|at| sunshine - at.dot(SUN), NIGHT.extend(opacity), CLOUD_RADIUS, Vec2::ZERO);
        }
        self.keep_round(first_vertex, disc);
    }
}

/// The facets of a geodesic sphere that face the viewer. The sphere is an icosahedron whose edges
/// are each cut into `cuts` parts.
fn near_side(cuts: u32) -> Vec<GlobeFacet> {
    let tilt = Quat::from_rotation_arc(Vec3::Z, NORTH.normalize());
    let [north, south] = [Vec3::Z, Vec3::NEG_Z];
    // Between the poles, an icosahedron's ten other corners zigzag around the equator.
    let zigzag = |step: u32| {
        let height = if step.is_multiple_of(2) { 0.5 } else { -0.5 };
        Vec2::from_angle((step % 10) as f32 * TAU / 10.0).extend(height).normalize()
    };
    let faces = (0..10).step_by(2).flat_map(|step| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|next| zigzag(step + next));
        [[north, a, c], [a, b, c], [c, b, d], [south, d, b]]
    });
    let mut facets = Vec::new();
    for [a, b, c] in faces {
        let point = |(to_b, to_c): (u32, u32)| {
            let to_a = cuts - to_b - to_c;
            tilt * (a * to_a as f32 + b * to_b as f32 + c * to_c as f32).normalize()
        };
        for (x, y) in (0..cuts).flat_map(|x| (0..cuts - x).map(move |y| (x, y))) {
            facets.push([(x, y), (x + 1, y), (x, y + 1)].map(point));
            if x + y + 1 < cuts {
                facets.push([(x + 1, y), (x + 1, y + 1), (x, y + 1)].map(point));
            }
        }
    }
    facets.retain(|&[a, b, c]| (b - a).cross(c - a).z > 0.0);
    facets
}

/// The corners of the convex part of a facet in which `field` is positive. The field is sampled
/// only at the facet's corners, so the cut is a straight line.
fn positive_part(facet: &GlobeFacet, field: &dyn Fn(Vec3) -> f32) -> Vec<Vec3> {
    let values = facet.map(field);
    let mut corners = Vec::new();
    for (from, to) in [(0, 1), (1, 2), (2, 0)] {
        if values[from] > 0.0 {
            corners.push(facet[from]);
        }
        if (values[from] > 0.0) != (values[to] > 0.0) {
            corners.push(facet[from].lerp(facet[to], values[from] / (values[from] - values[to])));
        }
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_planet_has_few_triangles() {
        for (has_soft_glows, most) in [(true, 3_600), (false, 1_900)] {
            let mut sky = SkyMesh { has_soft_glows, ..SkyMesh::default() };
            sky.home_planet(0.0, 0.31);
            let triangles = sky.vertices.len() / 3;
            assert!((most / 2..most).contains(&triangles), "{triangles}");
        }
    }
}
