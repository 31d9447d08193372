//! The triangles of one convex piece of a solid, ready to be copied into a scene.

use super::tessellation::SolidFacet;
use crate::sim::geometry::Placement;
use crate::view::mesh::{Vertex, byte};
use crate::view::palette::Palette;
use glam::{Mat3, Vec3, Vec4};
use std::num::NonZero;

/// The number of consecutive facets that are culled together.
const CLUSTER_FACETS: usize = 16;
/// The fraction of the sunlight that the land reflects onto lights that face away from the sun.
/// This light matters because the player usually sees solids from their shaded side.
const BOUNCE: f32 = 0.42;

/// The facets are stored placed and lit for the solid's `base` placement, so a solid that stands
/// still needs no work for each facet. Each list has one item for each facet. The lists are
/// separate, so that culling reads little memory.
pub struct PieceMesh {
    planes: Vec<Plane>,
    corners: Vec<[Vertex; 3]>,
    lights: Vec<FacetLight>,
    /// The ball that holds each cluster of facets.
    bounds: Vec<Ball>,
    /// The direction of the light that `corners` were lit with.
    light_direction: Vec3,
    pub has_glow: bool,
}

#[derive(Clone, Copy)]
pub struct Ball {
    pub centre: Vec3,
    pub radius: f32,
}

/// A facet's plane, scaled by the facet's area.
struct Plane {
    normal: Vec3,
    offset: f32,
}

struct FacetLight {
    /// The normal that is used for lighting.
    normal: Vec3,
    /// How much of the sunlight reaches each corner, from 0 to 255.
    sunshine: [u8; 3],
}

/// The facets of a cluster that face the camera.
pub struct Front {
    /// The index of the cluster's first facet.
    first: usize,
    /// One bit for each facet of the cluster.
    bits: u16,
    /// The sum of each facet's area times the camera's distance from the facet's plane.
    pub facing: f32,
}

impl Iterator for Front {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = NonZero::new(self.bits)?.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(self.first + lowest as usize)
    }
}

impl PieceMesh {
    pub fn new(facets: &[SolidFacet], base: Placement) -> Self {
        let plane = |facet: &SolidFacet| {
            let [a, b, c] = facet.corners;
            let normal = base.rotation * facet.normal * ((b - a).cross(c - a).length() / 2.0);
            Plane { normal, offset: normal.dot(base.to_outer(a)) }
        };
        let vertices = |facet: &SolidFacet| {
            let paint = Vertex::new(Vec3::ZERO, facet.colour.extend(facet.glow), Vec4::W);
            facet.corners.map(|corner| Vertex { position: base.to_outer(corner), ..paint })
        };
        let light = |facet: &SolidFacet| FacetLight {
            normal: base.rotation * facet.lit_normal,
            sunshine: facet.sunshine.map(byte),
        };
        let corners = Vec::from_iter(facets.iter().map(vertices));
        Self {
            planes: facets.iter().map(plane).collect(),
            lights: facets.iter().map(light).collect(),
            bounds: corners.chunks(CLUSTER_FACETS).map(Ball::around).collect(),
            corners,
            light_direction: Vec3::ZERO,
            has_glow: facets.iter().any(|facet| facet.glow > 0.0 && facet.glow < 1.0),
        }
    }

    pub fn facet_count(&self) -> usize {
        self.corners.len()
    }

    /// Lights the facets again if the sun has moved.
    pub fn update_light(&mut self, palette: &Palette) {
        if self.light_direction != palette.light_direction {
            self.light_direction = palette.light_direction;
            for facet in 0..self.corners.len() {
                self.corners[facet] = self.lit(facet, Mat3::IDENTITY, palette, 0.0);
            }
        }
    }

    pub fn clusters(&self) -> &[Ball] {
        &self.bounds
    }

    #[inline]
    pub fn front(&self, cluster: usize, eye: Vec3) -> Front {
        let mut front = Front { first: cluster * CLUSTER_FACETS, bits: 0, facing: 0.0 };
        for (bit, plane) in self.planes[front.first..].iter().take(CLUSTER_FACETS).enumerate() {
            let facing = plane.normal.dot(eye) - plane.offset;
            front.bits |= u16::from(facing > 0.0) << bit;
            front.facing += if facing > 0.0 { facing } else { 0.0 };
        }
        front
    }

    #[inline]
    pub fn corners(&self, facet: usize) -> &[Vertex; 3] {
        &self.corners[facet]
    }

    pub fn normal(&self, facet: usize) -> Vec3 {
        self.lights[facet].normal
    }

    /// A facet's corners, lit as if the facet were turned by `rotation`. `rim` is extra sunlight.
    #[inline]
    pub fn lit(&self, facet: usize, rotation: Mat3, palette: &Palette, rim: f32) -> [Vertex; 3] {
        let FacetLight { normal, sunshine } = self.lights[facet];
        let normal = rotation * normal;
        let (ambient, direct) = palette.exposure(normal);
        let bounced = BOUNCE * (-normal.dot(palette.light_direction)).max(0.0);
        let [ambient, underside] = [byte(ambient), byte(-normal.z)];
        let mut corners = self.corners[facet];
        for (corner, sunshine) in corners.iter_mut().zip(sunshine) {
            let sun = byte((direct + rim) * f32::from(sunshine) * (1.0 / 255.0) + bounced);
            corner.extra = [ambient, sun, underside, u8::MAX];
        }
        corners
    }
}

impl Ball {
    fn around(facets: &[[Vertex; 3]]) -> Self {
        let points = || facets.as_flattened().iter().map(|it| it.position);
        let centre =
            points().fold(Vec3::MAX, Vec3::min).midpoint(points().fold(Vec3::MIN, Vec3::max));
        let squared = points().map(|point| point.distance_squared(centre)).fold(0.0, f32::max);
        Self { centre, radius: squared.sqrt() }
    }
}
