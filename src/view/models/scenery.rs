//! What stands on the land. Props are 1 high, and reach below 0 so that none floats on a slope.

use super::builder::{Builder, Finish, LAMP, glossy, matt};
use glam::{Affine3A, Vec2, Vec3, vec3};

/// In metres.
pub const PYLON_HEIGHT: f32 = 30.0;

/// Marks the arena's edge.
pub fn pylon(model: &mut Builder) {
    let (white, dark, top) = (matt(0xe8ecf4), matt(0x303850), PYLON_HEIGHT);
    model.lathe(
        4,
        &[
            (-8.0, 3.4, dark),
            (4.0, 1.7, dark),
            (top * 0.7, 0.8, white),
            (top - 2.5, 0.5, dark),
            (top, 1.7, LAMP),
            (top + 3.0, 0.0, LAMP),
        ],
    );
}

pub fn palm(model: &mut Builder) {
    let girth = |x: f32, z: f32, radius: f32| {
        let corners = (0..3)
            .map(|side| (Vec2::from_angle(side as f32 * 2.094) * radius + Vec2::X * x).extend(z));
        (corners.collect(), matt(0xa87c54))
    };
    model.skin(&[girth(-0.01, -0.1, 0.055), girth(0.04, 0.45, 0.036), girth(0.16, 0.88, 0.026)]);
    model.at(vec3(0.16, 0.0, 0.88), |crown| {
        crown.around(Vec3::Z, 6, |frond| {
            let (left, right) = (vec3(0.24, 0.085, 0.09), vec3(0.24, -0.085, 0.09));
            frond.leaf([Vec3::ZERO, left, right], matt(0x38a850));
            frond.leaf([left, right, vec3(0.5, 0.0, -0.12)], matt(0x58c050));
        });
    });
}

pub fn boulder(model: &mut Builder) {
    let stone = matt(0x9c9894);
    model.with(
        Affine3A::from_scale(vec3(1.25, 0.9, 1.0)) * Affine3A::from_rotation_x(0.2),
        |rock| {
            rock.lathe(
                5,
                &[(-0.5, 0.75, stone), (0.4, 0.66, stone), (0.85, 0.34, stone), (1.0, 0.0, stone)],
            );
        },
    );
    model.at(vec3(0.8, 0.6, 0.0), |rock| rock.lathe(4, &[(-0.4, 0.6, stone), (0.45, 0.0, stone)]));
}

/// A hoodoo: a waisted column of strata under a cap of harder rock.
pub fn spire(model: &mut Builder) {
    let [rust, ochre, cream] = [0xb85434, 0xd87c48, 0xecb078].map(matt);
    model.with(Affine3A::from_scale(vec3(1.15, 0.9, 1.0)), |column| {
        column.lathe(
            5,
            &[
                (-0.12, 0.3, rust),
                (0.2, 0.16, ochre),
                (0.5, 0.125, rust),
                (0.76, 0.075, cream),
                (0.84, 0.14, rust),
                (0.97, 0.1, ochre),
                (1.0, 0.0, cream),
            ],
        );
    });
}

pub fn cactus(model: &mut Builder) {
    let green = matt(0x5c9450);
    model.lathe(4, &[(-0.1, 0.11, green), (0.88, 0.11, green), (1.0, 0.0, green)]);
    for (side, height) in [(1.0, 0.3), (-1.0, 0.44)] {
        let elbow = vec3(0.27 * side, 0.0, height + 0.04);
        model.blade(
            &[[0.0, 0.0, height - 0.08], elbow.into(), [0.0, 0.0, height + 0.14]],
            0.07,
            green,
        );
        model.at(elbow, |arm| {
            arm.lathe(3, &[(-0.06, 0.0, green), (0.1, 0.09, green), (0.42, 0.0, green)])
        });
    }
}

pub fn pine(model: &mut Builder) {
    for (foot, top, radius, colour) in
        [(-0.08, 0.55, 0.33, 0x1c4c54), (0.3, 0.8, 0.24, 0x28646c), (0.6, 1.0, 0.15, 0xb8d8e4)]
    {
        model.lathe(5, &[(foot, radius, matt(colour)), (top, 0.0, matt(colour))]);
    }
}

/// Three leaning points.
fn cluster(model: &mut Builder, girth: f32, body: Finish, tip: Finish) {
    for (turn, lean, size) in [(0.0, 0.12, 1.0), (2.2, 0.55, 0.62), (4.1, 0.7, 0.45)] {
        let pose = Affine3A::from_rotation_z(turn)
            * Affine3A::from_rotation_y(lean)
            * Affine3A::from_scale(Vec3::splat(size));
        model.with(pose, |point| {
            point.lathe(4, &[(-0.3, girth * 0.8, body), (0.68, girth, body), (1.0, 0.0, tip)])
        });
    }
}

pub fn ice(model: &mut Builder) {
    cluster(model, 0.22, glossy(0x88dcf8), glossy(0xe8fcff));
}

pub fn crystal(model: &mut Builder) {
    cluster(model, 0.15, glossy(0x403070).glowing(0.45), glossy(0xffffff).glowing(0.85));
}

pub fn basalt(model: &mut Builder) {
    let (side, top) = (matt(0x383044), matt(0x6c5c78));
    for (x, y, height) in [(0.0, 0.0, 0.97), (0.24, 0.06, 0.62), (-0.06, 0.24, 0.38)] {
        model.at(vec3(x, y, 0.0), |column| {
            column.lathe(5, &[(-0.25, 0.17, side), (height, 0.14, side), (height + 0.03, 0.0, top)])
        });
    }
}
