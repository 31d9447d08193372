//! The carrier: a large enemy that spins slowly, has weak points around its rim, and launches
//! swarmers.

use super::finishes::{ARMOUR, PLATE, STEEL};
use super::{Armour, Attack, Body, Brood, EnemyKind, EnemySpec, EnemyVoice, Facing, Manner};
use crate::content::audio::Band::Low;
use crate::content::audio::Patch;
use crate::content::audio::Wave::TwinSaw;
use crate::content::model::{LAMP, ModelBuilder, glossy};
use glam::{Affine3A, Vec2, Vec3};
use std::f32::consts::FRAC_PI_4;

const WEAK_POINTS: &[Vec2] = &[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
// These sizes are in metres.
const WEAK_POINT_RADIUS: f32 = 5.5;
const WEAK_POINT_DISTANCE: f32 = 22.0;
const ARMOUR_RADIUS: f32 = 13.0;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 28.0,
    health: 24,
    points: 2500,
    top_speed: 14.0,
    acceleration: 20.0,
    sight: 480.0,
    stand_off: 210.0,
    lead: 0.0,
    is_massive: true,
    is_boss: true,
    flocks: false,
    body: Body::Armoured(Armour {
        radius: ARMOUR_RADIUS,
        weak_points: WEAK_POINTS,
        weak_point_distance: WEAK_POINT_DISTANCE,
        weak_point_radius: WEAK_POINT_RADIUS,
        model: weak_point,
    }),
    facing: Facing::Spins(0.3),
    attack: Some(Attack {
        manner: Manner::Launch(Brood {
            kind: EnemyKind::Swarmer,
            count: 18,
            at_once: 6,
            extra_leash: 320.0,
        }),
        range: 440.0,
        windup: 1.4,
        rest: 6.0,
    }),
    model,
    voice: EnemyVoice {
        patch: Patch::new(TwinSaw).tremolo(7.0, 0.3).filter(Low, 1500.0, 700.0, 0.5, 3.0),
        pitch: 41.0,
        pace: 0.32,
        gain: 0.25,
    },
};

/// Builds a saucer with an arm that reaches to each weak point.
fn model(model: &mut ModelBuilder) {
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
    model.around(Vec3::Z, WEAK_POINTS.len() as u32, |arm| {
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

fn weak_point(model: &mut ModelBuilder) {
    let radius = WEAK_POINT_RADIUS * 0.85;
    let facet = glossy(0xffffff).glowing(0.75);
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
