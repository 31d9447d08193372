//! The enemies: dark armour, red plates and a lamp that shows the mood. Each has its own outline.

use crate::content::model::{Finish, LAMP, ModelBuilder, glossy, matt};
use crate::sim::enemy::carrier::{
    ARMOUR_RADIUS, WEAK_POINT_DISTANCE, WEAK_POINT_RADIUS, WEAK_POINTS,
};
use crate::sim::enemy::rover::{RIDE_HEIGHT, WHEEL_RADIUS};
use glam::{Affine3A, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

/// Where a rover's axles sit on it.
pub const AXLES: [Vec3; 2] =
    [vec3(2.9, 0.0, WHEEL_RADIUS - RIDE_HEIGHT), vec3(-2.9, 0.0, WHEEL_RADIUS - RIDE_HEIGHT)];

const ARMOUR: Finish = glossy(0x221e30);
const STEEL: Finish = glossy(0x6c6880);
const PLATE: Finish = glossy(0xe8203c).glowing(0.15);
const TYRE: Finish = matt(0x1c1a22);

/// An eye with four claws, which make an X from the front.
pub fn chaser(model: &mut ModelBuilder) {
    model.barrel(
        6,
        &[
            (2.7, 0.0, LAMP),
            (2.2, 1.25, LAMP),
            (1.5, 2.1, STEEL),
            (-0.6, 2.3, ARMOUR),
            (-2.4, 1.1, PLATE),
            (-3.4, 0.0, LAMP),
        ],
    );
    model.with(Affine3A::from_rotation_x(FRAC_PI_4), |model| {
        model.around(Vec3::X, 4, |claw| {
            claw.blade(
                &[[0.8, 1.8, 0.0], [0.6, 3.9, 0.0], [-1.6, 4.6, 0.0], [-1.6, 1.5, 0.0]],
                0.55,
                ARMOUR,
            );
            claw.blade(
                &[[4.2, 3.3, 0.0], [0.2, 5.2, 0.0], [-1.6, 4.6, 0.0], [0.6, 3.5, 0.0]],
                0.6,
                PLATE,
            );
        });
    });
}

/// A needle with wings swept forward.
pub fn interceptor(model: &mut ModelBuilder) {
    model.hull(&[
        (6.2, 0.0, 0.0, 0.0, LAMP),
        (3.2, 0.7, -0.5, 0.6, LAMP),
        (0.0, 1.4, -1.0, 1.2, ARMOUR),
        (-3.2, 1.1, -0.7, 0.9, PLATE),
        (-3.6, 0.0, 0.0, 0.0, LAMP),
    ]);
    model.blade(&[[-0.6, 0.0, 1.0], [-4.2, 0.0, 3.8], [-3.2, 0.0, 0.7]], 0.3, PLATE);
    model.mirrored(|side| {
        side.blade(
            &[[-0.2, 1.0, 0.0], [0.6, 4.2, -0.9], [-1.6, 4.6, -1.0], [-3.2, 1.0, 0.0]],
            0.45,
            ARMOUR,
        );
        side.blade(&[[4.4, 5.6, -1.9], [-1.6, 4.9, -1.0], [0.4, 3.7, -0.8]], 0.5, PLATE);
        side.at(vec3(-0.6, 4.5, -0.9), |pod| {
            pod.barrel(4, &[(1.6, 0.0, LAMP), (0.0, 0.6, LAMP), (-1.8, 0.0, LAMP)])
        });
    });
}

/// A heavy hull slung between two fans, with a gun under its chin.
pub fn gunship(model: &mut ModelBuilder) {
    model.hull(&[
        (4.6, 0.0, 0.0, 0.0, LAMP),
        (3.9, 1.7, -0.8, 0.9, LAMP),
        (2.0, 2.8, -1.8, 2.0, ARMOUR),
        (0.4, 2.8, -1.8, 2.3, PLATE),
        (-2.4, 2.8, -1.8, 2.3, ARMOUR),
        (-5.6, 0.9, 0.2, 1.5, STEEL),
        (-5.8, 0.0, 0.8, 0.8, LAMP),
    ]);
    model.at(vec3(0.0, 0.0, -2.3), |gun| {
        gun.barrel(
            5,
            &[
                (7.0, 0.0, LAMP),
                (6.9, 0.8, LAMP),
                (5.8, 0.55, STEEL),
                (1.0, 1.0, STEEL),
                (-1.0, 0.0, ARMOUR),
            ],
        );
    });
    model.mirrored(|side| {
        side.at(vec3(-0.3, 5.2, 0.9), |fan| {
            fan.lathe(
                7,
                &[
                    (-1.9, 0.0, LAMP),
                    (-1.5, 1.1, LAMP),
                    (0.1, 2.7, ARMOUR),
                    (0.8, 2.5, PLATE),
                    (1.1, 0.0, ARMOUR),
                ],
            );
        });
        side.blade(&[[-3.2, 0.8, 1.8], [-6.2, 2.2, 4.2], [-5.6, 0.6, 1.2]], 0.25, PLATE);
    });
}

/// A dart of few triangles, since there may be thousands.
pub fn swarmer(model: &mut ModelBuilder) {
    model.barrel(3, &[(1.9, 0.0, LAMP), (0.7, 0.75, LAMP), (-1.7, 0.0, ARMOUR)]);
    model.mirrored(|side| {
        let elbow = vec3(0.2, 1.4, 0.8);
        side.leaf([vec3(0.7, 0.3, 0.1), elbow, vec3(-1.0, 0.1, 0.0)], ARMOUR);
        side.leaf([elbow, vec3(1.2, 2.3, -0.5), vec3(-0.5, 0.8, 0.45)], PLATE);
    });
}

/// A tank with its gun raised. Its wheels are `axle`s.
pub fn rover(model: &mut ModelBuilder) {
    model.hull(&[
        (5.0, 0.0, -0.6, -0.6, LAMP),
        (4.5, 2.0, -1.2, -0.1, LAMP),
        (2.2, 3.0, -1.7, 1.0, PLATE),
        (-3.6, 3.0, -1.7, 1.0, ARMOUR),
        (-4.7, 0.0, -0.4, -0.4, STEEL),
    ]);
    model.lathe(
        6,
        &[
            (0.8, 2.3, STEEL),
            (1.7, 2.3, STEEL),
            (2.2, 2.2, LAMP),
            (3.1, 1.3, PLATE),
            (3.2, 0.0, ARMOUR),
        ],
    );
    model.with(
        Affine3A::from_translation(vec3(0.4, 0.0, 2.4)) * Affine3A::from_rotation_y(-0.85),
        |turret| {
            turret.mirrored(|side| {
                side.at(Vec3::Y * 0.75, |gun| {
                    gun.barrel(
                        4,
                        &[
                            (0.0, 0.55, STEEL),
                            (3.8, 0.42, STEEL),
                            (4.6, 0.62, LAMP),
                            (4.7, 0.0, LAMP),
                        ],
                    )
                });
            });
        },
    );
}

/// Two wheels that turn about Y. The bar across each hub shows them turning.
pub fn axle(model: &mut ModelBuilder) {
    model.mirrored(|side| {
        side.with(Affine3A::from_rotation_x(-FRAC_PI_2), |wheel| {
            wheel.lathe(
                8,
                &[
                    (2.7, 0.0, TYRE),
                    (2.7, WHEEL_RADIUS, TYRE),
                    (4.1, WHEEL_RADIUS, TYRE),
                    (4.3, 0.0, STEEL),
                ],
            );
            wheel.blade(
                &[[1.4, 0.0, 4.3], [0.0, 0.45, 4.3], [-1.4, 0.0, 4.3], [0.0, -0.45, 4.3]],
                0.25,
                PLATE,
            );
        });
    });
}

/// A saucer with an arm out to each weak point.
pub fn carrier(model: &mut ModelBuilder) {
    let (core, reach) = (ARMOUR_RADIUS, WEAK_POINT_DISTANCE);
    model.lathe(
        12,
        &[
            (-13.0, 0.0, LAMP),
            (-8.5, 3.4, LAMP),
            (-6.5, core * 0.6, STEEL),
            (-2.0, core * 1.1, ARMOUR),
            (-0.6, core * 1.14, LAMP),
            (1.6, core * 1.14, STEEL),
            (4.6, core * 0.72, PLATE),
            (5.4, core * 0.42, ARMOUR),
            (8.2, core * 0.36, STEEL),
            (9.4, core * 0.3, LAMP),
            (11.0, 1.0, ARMOUR),
            (19.0, 0.0, PLATE),
        ],
    );
    model.around(Vec3::Z, WEAK_POINTS as u32, |arm| {
        arm.hull(&[
            (9.0, 4.4, -2.6, 3.4, ARMOUR),
            (reach - 4.0, 2.4, -1.6, 1.8, ARMOUR),
            (reach - 1.0, 0.0, 0.0, 0.0, STEEL),
        ]);
        for up in [1.0, -1.0] {
            arm.blade(
                &[
                    [11.0, 0.0, 2.0 * up],
                    [16.0, 0.0, 8.5 * up],
                    [reach + 5.0, 0.0, 8.0 * up],
                    [17.0, 0.0, 5.0 * up],
                ],
                1.1,
                PLATE,
            );
        }
        arm.with(Affine3A::from_rotation_z(FRAC_PI_4), |spur| {
            spur.blade(&[[12.0, 3.6, 0.0], [21.0, 0.0, -3.5], [12.0, -3.6, 0.0]], 1.3, STEEL);
        });
    });
}

pub fn weak_point(model: &mut ModelBuilder) {
    let (radius, facet) = (WEAK_POINT_RADIUS * 0.85, glossy(0xffffff).glowing(0.75));
    model.lathe(
        6,
        &[
            (-radius, 0.0, facet),
            (-radius * 0.4, radius * 0.85, facet),
            (radius * 0.4, radius * 0.85, LAMP),
            (radius, 0.0, facet),
        ],
    );
}

/// A piece of wreckage, about 1 across, in the instance's colour on one side.
pub fn shard(model: &mut ModelBuilder) {
    model.lathe(
        3,
        &[(-0.25, 0.0, ARMOUR), (0.0, 0.7, ARMOUR), (0.9, 0.0, glossy(0x808080).glowing(0.7))],
    );
}
