//! Decorative models, such as birds and boats. Lengths are in metres, and a model's front is along
//! +X.

use crate::content::model::{LAMP, ModelBuilder, glossy, matt};
use glam::{Affine3A, Vec3, vec3};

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
