//! The rover: an enemy that drives over the ground and shoots upward.

use super::finishes::{ARMOUR, PLATE, STEEL, TYRE};
use super::{Attack, Body, EnemySpec, EnemyVoice, Facing, Manner, Wheels};
use crate::content::ProjectileKind;
use crate::content::audio::Patch;
use crate::content::model::{LAMP, ModelBuilder};
use glam::{Affine3A, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

// These sizes are in metres.
const WHEEL_RADIUS: f32 = 1.7;
const RIDE_HEIGHT: f32 = 3.0;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 5.5,
    health: 3,
    points: 300,
    top_speed: 16.0,
    acceleration: 30.0,
    sight: 280.0,
    stand_off: 110.0,
    lead: 0.0,
    is_massive: true,
    is_boss: false,
    flocks: false,
    body: Body::Wheeled(Wheels {
        radius: WHEEL_RADIUS,
        ride_height: RIDE_HEIGHT,
        turn_rate: 1.6,
        steepest: 0.75,
        axles: &[
            vec3(2.9, 0.0, WHEEL_RADIUS - RIDE_HEIGHT),
            vec3(-2.9, 0.0, WHEEL_RADIUS - RIDE_HEIGHT),
        ],
        model: axle,
    }),
    facing: Facing::Banks,
    attack: Some(Attack {
        manner: Manner::Shoot { projectile: ProjectileKind::Plasma, speed: 115.0 },
        range: 250.0,
        windup: 0.8,
        rest: 2.0,
    }),
    model,
    voice: EnemyVoice {
        patch: Patch::fm(3.1, 3.5, 0.5).tremolo(19.0, 0.9),
        pitch: 55.0,
        pace: 0.12,
        gain: 0.15,
    },
};

/// Builds a tank with a raised gun. The function `axle` builds its wheels.
fn model(model: &mut ModelBuilder) {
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

/// Builds two wheels that rotate about Y. A bar across each hub makes the rotation visible.
fn axle(model: &mut ModelBuilder) {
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
