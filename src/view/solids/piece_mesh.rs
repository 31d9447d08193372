//! The triangles of one convex piece of a solid, ready to be copied into a scene.

use super::tessellation::SolidFacet;
use crate::sim::geometry::Placement;
use crate::view::mesh::{Vertex, byte};
use crate::view::palette::Palette;
use glam::{Vec3, Vec4};
use std::num::NonZero;
use std::ops::BitOr;

/// The number of consecutive facets that are culled together.
const CLUSTER_FACETS: usize = 16;
/// The fraction of the sunlight that the land reflects onto facets that face away from the sun.
/// This light matters because the player usually sees solids from their shaded side.
const BOUNCE: f32 = 0.42;

/// The facets are stored placed and lit for the solid's `base` placement, so a solid that stands
/// still needs no work for each facet. The lists are separate, so that culling reads little memory.
pub struct PieceMesh {
    corners: Vec<[Vertex; 3]>,
    lights: Vec<FacetLight>,
    /// The planes of each cluster's facets.
    planes: Vec<ClusterPlanes>,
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

/// The X, Y, Z and offset of the plane of each facet in a cluster, scaled by the facet's area. They
/// are separate arrays so that SIMD instructions can read them.
type ClusterPlanes = [[f32; CLUSTER_FACETS]; 4];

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
            normal.extend(normal.dot(base.to_outer(a)))
        };
        let cluster_planes = |cluster: &[SolidFacet]| {
            let mut planes = ClusterPlanes::default();
            for (index, plane) in cluster.iter().map(plane).enumerate() {
                (0..4).for_each(|part| planes[part][index] = plane[part]);
            }
            planes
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
            planes: facets.chunks(CLUSTER_FACETS).map(cluster_planes).collect(),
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
                self.corners[facet] = self.lit(facet, self.normal(facet), palette);
            }
        }
    }

    pub fn clusters(&self) -> &[Ball] {
        &self.bounds
    }

    #[inline]
    pub fn front(&self, cluster: usize, eye: Vec3) -> Front {
        let [x, y, z, offset] = &self.planes[cluster];
        let mut facings = [0.0; CLUSTER_FACETS];
        for facet in 0..CLUSTER_FACETS {
            let facing = x[facet] * eye.x + y[facet] * eye.y + z[facet] * eye.z - offset[facet];
            facings[facet] = if facing > 0.0 { facing } else { 0.0 };
        }
        let bits = facings.iter().zip(0..).map(|(&facing, bit)| u16::from(facing > 0.0) << bit);
        let quarters = facings.chunks_exact(4).map(Vec4::from_slice);
        Front {
            first: cluster * CLUSTER_FACETS,
            bits: bits.fold(0, BitOr::bitor),
            facing: quarters.sum::<Vec4>().element_sum(),
        }
    }

    #[inline]
    pub fn corners(&self, facet: usize) -> &[Vertex; 3] {
        &self.corners[facet]
    }

    pub fn normal(&self, facet: usize) -> Vec3 {
        self.lights[facet].normal
    }

    /// Adds sunlight, from 0 to 255, to the corners of a facet, except where they are in shadow.
    #[inline]
    pub fn add_sunlight(&self, facet: usize, corners: &mut [Vertex; 3], light: u8) {
        for (corner, sunshine) in corners.iter_mut().zip(self.lights[facet].sunshine) {
            corner.extra[1] = corner.extra[1]
                .saturating_add((u16::from(light) * u16::from(sunshine) / 255) as u8);
        }
    }

    /// A facet's corners, lit as if the facet had this normal.
    #[inline]
    pub fn lit(&self, facet: usize, normal: Vec3, palette: &Palette) -> [Vertex; 3] {
        let (ambient, direct) = palette.exposure(normal);
        let bounced = BOUNCE * (-normal.dot(palette.light_direction)).max(0.0);
        let [ambient, underside] = [byte(ambient), byte(-normal.z)];
        let [direct, bounced] = [byte(direct), byte(bounced)];
        let mut corners = self.corners[facet];
        for corner in &mut corners {
            corner.extra = [ambient, bounced, underside, u8::MAX];
        }
        self.add_sunlight(facet, &mut corners, direct);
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
