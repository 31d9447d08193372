//! Decorative models, such as birds and boats. Lengths are in metres, and a model's front is along
//! +X.

use crate::content::model::{LAMP, ModelBuilder, glossy, matt};
use crate::math::scatter_nth;
use glam::{Affine3A, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

/// A bird with raised wings, so that scaling the model along Z flaps the wings.
pub fn bird(model: &mut ModelBuilder) {
    model.mirrored(|wing| {
        let wrist = vec3(0.3, 1.3, 0.7);
        wing.leaf([vec3(0.9, 0.0, 0.0), vec3(-0.9, 0.0, 0.0), wrist], matt(0xffffff));
        wing.leaf([wrist, vec3(-0.3, 0.7, 0.35), vec3(-0.6, 2.8, 0.6)], matt(0x586070));
    });
}

pub fn boat(model: &mut ModelBuilder) {
    let hull = glossy(0x285890);
    let deck = matt(0xf0e0c0);
    model.hull(&[
        (8.0, 0.0, 1.6, 2.0, hull),
        (3.5, 2.2, -0.6, 1.6, hull),
        (-5.5, 2.4, -0.6, 1.4, deck),
        (-6.0, 0.0, 0.2, 1.2, hull),
    ]);
    model.leaf([vec3(0.8, 0.0, 2.2), vec3(0.8, 0.0, 17.0), vec3(-6.0, 1.8, 2.6)], matt(0xffffff));
    model.leaf([vec3(1.3, 0.0, 14.0), vec3(7.8, 0.0, 2.2), vec3(1.8, 1.6, 2.6)], matt(0xffd060));
    model.at(vec3(-4.5, 0.0, 1.4), |lantern| {
        lantern.lathe(3, &[(0.0, 0.7, LAMP), (1.4, 0.0, LAMP)])
    });
}

/// A group of huts. The huts are kept low (less than the ship's width), because the ship does not
/// collide with them.
pub fn huts(model: &mut ModelBuilder) {
    for (x, y, turn, roof) in [
        (0.0, 0.0, 0.0, 0xc85838),
        (13.0, 5.0, 0.6, 0x487890),
        (-7.0, 12.0, 1.1, 0xc85838),
        (3.0, -12.0, 0.3, 0xd8a048),
    ] {
        let wall = matt(0xf0e8d8);
        let roof = matt(roof);
        let place = Affine3A::from_translation(vec3(x, y, 0.0))
            * Affine3A::from_rotation_z(turn)
            * Affine3A::from_scale(vec3(1.4, 1.0, 1.0));
        model.with(place, |hut| {
            hut.lathe(
                4,
                &[
                    (-3.0, 3.6, wall),
                    (1.3, 3.6, wall),
                    (2.3, 3.6, LAMP),
                    (2.5, 4.6, roof),
                    (5.0, 0.0, roof),
                ],
            )
        });
    }
}

pub fn shuttle(model: &mut ModelBuilder) {
    let white = glossy(0xe8ecf0);
    let blue = glossy(0x2848a0);
    model.barrel(
        5,
        &[
            (14.0, 0.0, blue),
            (9.0, 3.0, blue),
            (-9.0, 3.4, white),
            (-11.0, 2.2, blue),
            (-15.0, 0.0, LAMP),
        ],
    );
    model.mirrored(|side| {
        side.at(Vec3::Y * 3.0, |panel| {
            panel.blade(
                &[[3.0, 0.0, 0.0], [3.0, 14.0, 2.0], [-4.0, 14.0, 2.0], [-4.0, 0.0, 0.0]],
                0.3,
                blue,
            )
        })
    });
}

/// A lump of foam or dust with a radius of 1, which is tinted by the `lamp` colour of its instance.
pub fn billow(model: &mut ModelBuilder) {
    let ring = |height: f32, radius: f32, turn: f32| {
        let corner = |side: u8| Vec2::from_angle(TAU * (f32::from(side) + turn) / 5.0) * radius;
        (0..5).map(|side| corner(side).extend(height)).collect()
    };
    let rings =
        [ring(-1.0, 0.0, 0.0), ring(-0.45, 0.9, 0.5), ring(0.45, 0.9, 0.0), ring(1.0, 0.0, 0.0)];
    model.wrap(&rings, &|_, _| matt(0xffffff).glowing(0.62));
}

/// The rim of a crater, with a radius of 1. The rim has no floor, because
/// a floor would z-fight with the land.
pub fn crater(model: &mut ModelBuilder) {
    const SIDES: u32 = 14;
    let corner = |side: u32, (radius, height): (f32, f32)| {
        let side = side % SIDES;
        let outward = Vec2::from_angle(TAU * side as f32 / SIDES as f32);
        let rough = |salt: u32, amount: f32| 1.0 + amount * (scatter_nth(side, salt) - 0.5);
        (outward * radius * rough(96, 0.14)).extend(height * rough(97, 0.6))
    };
    let [floor, inner_lip, outer_lip, apron] =
        [(0.72, -0.06), (0.95, 0.17), (1.04, 0.18), (1.45, -0.06)];
    for (inner, outer, colour) in [
        (floor, inner_lip, 0x686c7c),
        (inner_lip, outer_lip, 0xffffff),
        (outer_lip, apron, 0xa8aab4),
    ] {
        for side in 0..SIDES {
            let [a, b] = [side, side + 1].map(|side| corner(side, inner));
            let [c, d] = [side, side + 1].map(|side| corner(side, outer));
            for corners in [[a, b, c], [b, c, d]] {
                model.triangle(corners, a - Vec3::Z, matt(colour));
            }
        }
    }
}
