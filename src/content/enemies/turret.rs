//! The turret: an enemy that does not move, and shoots when it can see its target.

use super::finishes::{ARMOUR, PLATE, STEEL};
use super::{Attack, Body, EnemySpec, EnemyVoice, Facing, Manner, chaser};
use crate::content::ProjectileKind;
use crate::content::model::{LAMP, ModelBuilder};
use glam::Vec3;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 5.0,
    health: 6,
    points: 300,
    top_speed: 0.0,
    sight: 320.0,
    stand_off: 290.0,
    is_massive: true,
    body: Body::Fixed,
    facing: Facing::Banks,
    attack: Some(Attack {
        manner: Manner::Shoot { projectile: ProjectileKind::Plasma, speed: 120.0 },
        range: 290.0,
        windup: 0.9,
        rest: 1.6,
    }),
    model,
    voice: EnemyVoice { pitch: 56.0, pace: 0.13, gain: 0.18, ..chaser::SPEC.voice },
    ..chaser::SPEC
};

/// Builds a drum on a wide base, with two long guns.
fn model(model: &mut ModelBuilder) {
    model.lathe(
        6,
        &[
            (-6.0, 5.0, ARMOUR),
            (-2.4, 2.2, ARMOUR),
            (-1.8, 3.8, STEEL),
            (1.6, 3.4, PLATE),
            (2.4, 1.6, ARMOUR),
            (3.8, 0.0, LAMP),
        ],
    );
    model.mirrored(|side| {
        side.at(Vec3::Y * 1.7, |gun| {
            gun.barrel(4, &[(7.4, 0.0, LAMP), (7.0, 0.8, LAMP), (2.0, 0.9, STEEL)])
        })
    });
}
