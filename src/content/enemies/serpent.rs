//! The serpent: a shielded head whose leash is its own neck. The head strikes at the ship until the
//! neck is straight, and that stuns the head.

use super::{Attack, Body, EnemySpec, EnemyVoice, Facing, Manner, carrier, serpent_model};
use crate::content::model::ModelBuilder;
use glam::{Affine3A, Vec3};

pub const SPEC: EnemySpec = EnemySpec {
    radius: 17.0,
    health: 60,
    points: 2500,
    top_speed: 110.0,
    acceleration: 200.0,
    sight: 420.0,
    stand_off: 120.0,
    lead: 0.0,
    is_massive: true,
    is_boss: true,
    flocks: false,
    body: Body::Necked(serpent_model::neck),
    facing: Facing::Banks,
    attack: Some(Attack {
        manner: Manner::Lunge { speed: 90.0, seconds: 3.0 },
        range: 280.0,
        windup: 1.3,
        rest: 1.5,
    }),
    model,
    voice: EnemyVoice { pitch: 47.0, pace: 0.24, ..carrier::SPEC.voice },
};

/// Builds the head at the size that fits the enemy's radius.
fn model(model: &mut ModelBuilder) {
    model.with(Affine3A::from_scale(Vec3::splat(0.86)), serpent_model::head);
}
