//! The models of rings and pickups. The models face along X, and each pickup has a distinct
//! silhouette.

use crate::content::model::{Finish, LAMP, ModelBuilder, glossy, matt};
use crate::sim::rewards::prizes::RING_RADIUS;
use glam::{Affine3A, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_4, PI, TAU};

/// The materials of a ring's inner and outer surface. One is bright and one is dark, so that the
/// ring contrasts with any background.
const GOLD: [Finish; 2] = [glossy(0xfff070).glowing(0.35), glossy(0xd87808).glowing(0.3)];
const GEM: Finish = glossy(0xc0c0c0).glowing(0.72);
const WHITE: Finish = glossy(0xffffff);

/// Adds a curved tube with a diamond cross-section. The arc lies in the YZ plane and starts at +Y.
fn arc(
    model: &mut ModelBuilder,
    radius: f32,
    thickness: f32,
    (steps, angle): (u32, f32),
    [inner, outer]: [Finish; 2],
) {
    let point = |step: u32, across: Vec2| {
        let direction =
            Vec2::from_angle(angle * step as f32 / steps as f32) * (radius + across.y * thickness);
        Vec3::new(across.x * thickness, direction.x, direction.y)
    };
    let section = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    for step in 0..steps {
        let inside = point(step, Vec2::ZERO).lerp(point(step + 1, Vec2::ZERO), 0.5);
        for (from, to) in section.into_iter().map(|corner| (corner, corner.perp())) {
            let finish = if from.y + to.y > 0.0 { outer } else { inner };
            model.triangle(
                [point(step, from), point(step, to), point(step + 1, to)],
                inside,
                finish,
            );
            model.triangle(
                [point(step, from), point(step + 1, to), point(step + 1, from)],
                inside,
                finish,
            );
        }
    }
}

pub fn ring(model: &mut ModelBuilder) {
    arc(model, RING_RADIUS - 0.6, 1.15, (16, TAU), GOLD);
}

/// A ring that cannot be taken yet. It is thin, grey and broken, so that it differs from a normal
/// ring in shape as well as in colour.
pub fn inactive_ring(model: &mut ModelBuilder) {
    let greys = [matt(0xb8bcc8), matt(0x484c58)];
    model.around(Vec3::X, 8, |dash| arc(dash, RING_RADIUS - 0.6, 0.6, (1, TAU / 13.0), greys));
}

/// A gate with a radius of 1: two hoops, which are joined by a circle of gems.
pub fn gate(model: &mut ModelBuilder) {
    arc(model, 1.0, 0.052, (24, TAU), GOLD);
    arc(model, 0.87, 0.02, (24, TAU), GOLD);
    model.around(Vec3::X, 8, |gem| {
        let outline = [[0.0, 0.79, 0.0], [0.0, 0.96, 0.085], [0.0, 1.14, 0.0], [0.0, 0.96, -0.085]];
        gem.blade(&outline, 0.09, WHITE.glowing(0.3));
    });
}

/// The high-value ring: a pentagon with a gem at each corner, so that its shape differs from a
/// normal ring as well as its colour.
pub fn rich_ring(model: &mut ModelBuilder) {
    arc(model, RING_RADIUS, 1.0, (5, TAU), [WHITE.glowing(0.4), glossy(0x087858).glowing(0.4)]);
    model.around(Vec3::X, 5, |corner| {
        corner.blade(
            &[[0.0, 6.6, 0.0], [0.0, 9.2, 1.9], [0.0, 12.6, 0.0], [0.0, 9.2, -1.9]],
            1.6,
            GEM,
        );
    });
}

/// The weapon pickup: two chevrons.
pub fn weapon(model: &mut ModelBuilder) {
    for (height, finish) in [(-1.9, WHITE), (0.7, GEM)] {
        model.at(Vec3::Z * height, |chevron| {
            chevron.mirrored(|side| {
                side.blade(
                    &[[0.0, 0.0, 2.8], [0.0, 3.3, 0.0], [0.0, 3.3, -1.7], [0.0, 0.0, 0.8]],
                    0.7,
                    finish,
                )
            });
        });
    }
}

pub fn shield(model: &mut ModelBuilder) {
    let outline = [
        [0.0, 0.0, 3.6],
        [0.0, 3.0, 2.6],
        [0.0, 2.6, -1.2],
        [0.0, 0.0, -3.8],
        [0.0, -2.6, -1.2],
        [0.0, -3.0, 2.6],
    ];
    model.blade(&outline, 1.3, GEM);
    model.with(Affine3A::from_scale(Vec3::splat(1.2)), |rim| rim.blade(&outline, 0.3, WHITE));
}

/// The repair pickup: a cross.
pub fn repair(model: &mut ModelBuilder) {
    model.around(Vec3::X, 4, |arm| {
        arm.lathe(4, &[(0.0, 1.5, GEM), (3.2, 1.5, GEM), (3.7, 0.0, WHITE)])
    });
}

/// The magnet pickup: a horseshoe.
pub fn magnet(model: &mut ModelBuilder) {
    arc(model, 2.3, 1.1, (6, -PI), [GEM; 2]);
    model.mirrored(|side| {
        side.with(
            Affine3A::from_translation(Vec3::Y * 2.3) * Affine3A::from_rotation_z(FRAC_PI_4),
            |pole| {
                pole.lathe(
                    4,
                    &[(0.0, 1.1, LAMP), (1.6, 1.1, GEM), (3.0, 1.1, WHITE), (3.05, 0.0, WHITE)],
                );
            },
        );
    });
}
