//! The operations that all the 3D models are built with. Lengths are in metres, and a model's nose
//! points along +X.

mod shapes;

pub use shapes::At;

use crate::math::rgb;
use glam::{Affine3A, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

#[derive(Clone, Copy)]
pub struct Finish {
    pub colour: Vec3,
    /// How much the surface glows, independent of the lighting. The glow's colour is chosen for
    /// each drawn copy of the model.
    pub glow: f32,
    pub gloss: f32,
    /// Whether the surface is a weak point of a solid, which glows while shots can damage the solid.
    pub is_weak_point: bool,
}

pub const fn matt(hex: u32) -> Finish {
    Finish { colour: rgb(hex), glow: 0.0, gloss: 0.0, is_weak_point: false }
}

pub const fn glossy(hex: u32) -> Finish {
    Finish { gloss: 0.55, ..matt(hex) }
}

pub const LAMP: Finish = matt(0xffffff).glowing(1.0);

impl Finish {
    pub const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub const fn weak_point(self) -> Self {
        Self { is_weak_point: true, ..self }
    }

    /// The finish of one band in a row of bands. Every second band is darker.
    pub fn banded(self, band: usize) -> Self {
        Self { colour: self.colour * if band % 2 == 1 { 0.84 } else { 1.0 }, ..self }
    }
}

/// A function that builds a model.
pub type ModelFn = fn(&mut ModelBuilder);

pub struct Triangle {
    /// The corners, in anticlockwise order when seen from the front.
    pub corners: [Vec3; 3],
    pub normal: Vec3,
    pub finish: Finish,
}

/// One section of a shape of revolution, treated as a round truncated cone.
pub struct Frustum {
    pub ends: [Vec3; 2],
    pub radii: [f32; 2],
}

#[derive(Default)]
pub struct ModelBuilder {
    triangles: Vec<Triangle>,
    frustums: Vec<Frustum>,
    transform: Affine3A,
}

impl ModelBuilder {
    pub fn build(model: impl FnOnce(&mut Self)) -> Vec<Triangle> {
        let mut builder = Self::default();
        model(&mut builder);
        builder.triangles
    }

    /// A model's collision shapes: the sections of its shapes of revolution. The ship does not
    /// collide with the model's other parts.
    pub fn body(model: ModelFn) -> Vec<Frustum> {
        let mut builder = Self::default();
        model(&mut builder);
        builder.frustums
    }

    pub fn with(&mut self, transform: Affine3A, build: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer * transform;
        build(self);
        self.transform = outer;
    }

    pub fn at(&mut self, offset: Vec3, build: impl FnOnce(&mut Self)) {
        self.with(Affine3A::from_translation(offset), build);
    }

    /// Builds the left side as given, and the right side as its mirror image.
    pub fn mirrored(&mut self, build: impl Fn(&mut Self)) {
        for side in [1.0, -1.0] {
            self.with(Affine3A::from_scale(Vec3::new(1.0, side, 1.0)), &build);
        }
    }

    /// Builds `count` copies, rotated evenly about `axis`.
    pub fn around(&mut self, axis: Vec3, count: u32, build: impl Fn(&mut Self)) {
        for copy in 0..count {
            self.with(Affine3A::from_axis_angle(axis, TAU * copy as f32 / count as f32), &build);
        }
    }

    /// Adds a triangle that faces away from the point `inside`. A triangle with no area is skipped.
    pub fn triangle(&mut self, corners: [Vec3; 3], inside: Vec3, finish: Finish) {
        let [a, mut b, mut c] = corners.map(|corner| self.transform.transform_point3(corner));
        let area = (b - a).cross(c - a);
        if area.length() < 1e-6 {
            return;
        }
        let mut normal = area.normalize();
        if normal.dot(a - self.transform.transform_point3(inside)) < 0.0 {
            std::mem::swap(&mut b, &mut c);
            normal = -normal;
        }
        self.triangles.push(Triangle { corners: [a, b, c], normal, finish });
    }

    /// Adds a triangle that is visible from both sides.
    pub fn leaf(&mut self, corners: [Vec3; 3], finish: Finish) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        for side in [normal, -normal] {
            self.triangle(corners, corners[0] + side, finish);
        }
    }

    /// Joins loops of points with triangles. Every loop must have the same number of points. The
    /// band between two loops has the material (`Finish`) of the second loop.
    pub fn skin(&mut self, loops: &[(Vec<Vec3>, Finish)]) {
        let middle = |points: &[Vec3]| points.iter().sum::<Vec3>() / points.len() as f32;
        let centre =
            loops.iter().map(|(points, _)| middle(points)).sum::<Vec3>() / loops.len() as f32;
        for pair in loops.windows(2) {
            let ((from, _), (to, finish)) = (&pair[0], &pair[1]);
            // `inside` decides which way the triangles face. Move that point slightly towards the
            // model's centre, so that it does not lie in the plane of a flat end.
            let inside = middle(from).lerp(middle(to), 0.5).lerp(centre, 0.02);
            for index in 0..from.len() {
                let next = (index + 1) % from.len();
                self.triangle([from[index], from[next], to[next]], inside, *finish);
                self.triangle([from[index], to[next], to[index]], inside, *finish);
            }
        }
    }

    /// Adds a shape of revolution about Z. Each row of `profile` is (height, radius, finish).
    pub fn lathe(&mut self, sides: u32, profile: &[(f32, f32, Finish)]) {
        // The collision radius is midway between the polygon's corners and the middles of its
        // sides.
        let radius_scale =
            self.transform.x_axis.length() * (1.0 + libm::cosf(TAU / 2.0 / sides as f32)) / 2.0;
        self.frustums.extend(profile.windows(2).map(|rows| Frustum {
            ends: [0, 1].map(|end| self.transform.transform_point3(Vec3::Z * rows[end].0)),
            radii: [0, 1].map(|end| rows[end].1 * radius_scale),
        }));
        let circle = |height: f32, radius: f32| {
            (0..sides)
                .map(|side| {
                    (Vec2::from_angle(TAU * (side as f32 + 0.5) / sides as f32) * radius)
                        .extend(height)
                })
                .collect()
        };
        self.skin(
            &profile
                .iter()
                .map(|&(height, radius, finish)| (circle(height, radius), finish))
                .collect::<Vec<_>>(),
        );
    }

    /// Adds a shape of revolution about X. Each row of `profile` is (x, radius, finish).
    pub fn barrel(&mut self, sides: u32, profile: &[(f32, f32, Finish)]) {
        self.with(Affine3A::from_rotation_y(FRAC_PI_2), |builder| builder.lathe(sides, profile));
    }

    /// Adds a six-sided body along X. Each row of `sections` is (x, half width, bottom, top,
    /// finish).
    pub fn hull(&mut self, sections: &[(f32, f32, f32, f32, Finish)]) {
        let section = |x: f32, width: f32, bottom: f32, top: f32| {
            let waist = bottom + (top - bottom) * 0.42;
            let outline = [
                (1.0, waist),
                (0.45, top),
                (-0.45, top),
                (-1.0, waist),
                (-0.55, bottom),
                (0.55, bottom),
            ];
            outline.map(|(side, z)| Vec3::new(x, side * width, z)).to_vec()
        };
        self.skin(
            &sections
                .iter()
                .map(|&(x, width, bottom, top, finish)| (section(x, width, bottom, top), finish))
                .collect::<Vec<_>>(),
        );
    }

    /// Adds a wing or a fin. The shape has a sharp edge along `outline`, and is thickest in its
    /// middle, which sticks out by `swell` on each side.
    pub fn blade(&mut self, outline: &[[f32; 3]], swell: f32, finish: Finish) {
        let outline: Vec<Vec3> = outline.iter().copied().map(Vec3::from).collect();
        let middle = outline.iter().sum::<Vec3>() / outline.len() as f32;
        let normal = (outline[1] - outline[0]).cross(outline[2] - outline[0]).normalize();
        for apex in [middle + normal * swell, middle - normal * swell] {
            for index in 0..outline.len() {
                self.triangle(
                    [outline[index], outline[(index + 1) % outline.len()], apex],
                    middle,
                    finish,
                );
            }
        }
    }

    /// Adds a cluster of three leaning spikes, such as a crystal.
    pub fn cluster(&mut self, girth: f32, body: Finish, tip: Finish) {
        for (turn, lean, size) in [(0.0, 0.12, 1.0), (2.2, 0.55, 0.62), (4.1, 0.7, 0.45)] {
            let pose = Affine3A::from_rotation_z(turn)
                * Affine3A::from_rotation_y(lean)
                * Affine3A::from_scale(Vec3::splat(size));
            self.with(pose, |point| {
                point.lathe(4, &[(-0.3, girth * 0.8, body), (0.68, girth, body), (1.0, 0.0, tip)])
            });
        }
    }
}
