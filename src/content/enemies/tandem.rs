//! The tandem: an enemy that flies in pairs. A pair sweeps the beam between its two enemies across
//! the ship.

use super::finishes::{ARMOUR, PLATE, STEEL};
use super::{Body, EnemySpec, EnemyVoice, Facing, chaser};
use crate::content::model::{LAMP, ModelBuilder};
use glam::Vec3;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 4.0,
    health: 3,
    points: 250,
    top_speed: 44.0,
    body: Body::Paired,
    facing: Facing::Banks,
    model,
    voice: EnemyVoice { pitch: 68.0, pace: 0.1, ..chaser::SPEC.voice },
    ..chaser::SPEC
};

/// Builds an upright spindle, with a lamp in its middle where the beam starts.
fn model(model: &mut ModelBuilder) {
    model.lathe(
        4,
        &[
            (-5.4, 0.0, PLATE),
            (-2.0, 2.0, PLATE),
            (-0.9, 1.0, ARMOUR),
            (0.0, 1.7, LAMP),
            (0.9, 1.0, LAMP),
            (2.0, 2.0, ARMOUR),
            (5.4, 0.0, PLATE),
        ],
    );
    model.around(Vec3::Z, 2, |prong| prong.barrel(3, &[(3.6, 0.0, STEEL), (1.0, 0.6, STEEL)]));
}
