//! The mine: an enemy that drifts on a short leash, and explodes when the ship comes near.

use super::finishes::{ARMOUR, PLATE, STEEL};
use super::{Attack, EnemySpec, EnemyVoice, Facing, Manner, chaser};
use crate::content::model::{LAMP, ModelBuilder};
use glam::Vec3;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 3.5,
    health: 1,
    points: 100,
    top_speed: 22.0,
    acceleration: 60.0,
    sight: 150.0,
    facing: Facing::Spins(0.8),
    attack: Some(Attack {
        manner: Manner::Explode { radius: 29.0 },
        range: 36.0,
        windup: 0.7,
        rest: 0.0,
    }),
    model,
    voice: EnemyVoice { pitch: 86.0, pace: 0.06, ..chaser::SPEC.voice },
    ..chaser::SPEC
};

/// Builds a ball with spikes.
fn model(model: &mut ModelBuilder) {
    model.lathe(
        6,
        &[
            (-4.4, 0.0, STEEL),
            (-2.0, 0.8, STEEL),
            (-1.0, 2.2, ARMOUR),
            (-0.3, 2.4, PLATE),
            (0.3, 2.4, LAMP),
            (1.0, 2.2, PLATE),
            (2.0, 0.8, ARMOUR),
            (4.4, 0.0, STEEL),
        ],
    );
    model.around(Vec3::Z, 4, |spike| spike.barrel(3, &[(4.6, 0.0, PLATE), (2.0, 0.8, PLATE)]));
}
