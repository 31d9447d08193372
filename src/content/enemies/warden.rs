//! The warden: a ramming enemy with a shield that stops shots. To beat a warden, the player must
//! stun it at the end of its leash (a Snap), make it crash (a Lure), or dash through it.

use super::finishes::{ARMOUR, PLATE, STEEL};
use super::{Body, EnemySpec, EnemyVoice, Facing, chaser};
use crate::content::model::{LAMP, ModelBuilder};
use glam::Vec3;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 5.0,
    health: 3,
    points: 400,
    top_speed: 50.0,
    body: Body::Shielded,
    facing: Facing::Banks,
    model,
    voice: EnemyVoice { pitch: 62.0, pace: 0.12, ..chaser::SPEC.voice },
    ..chaser::SPEC
};

/// Builds a wide six-sided shield, with an eye at its centre.
fn model(model: &mut ModelBuilder) {
    model.barrel(
        6,
        &[
            (2.6, 0.0, LAMP),
            (2.2, 1.4, LAMP),
            (1.6, 2.0, STEEL),
            (0.6, 5.0, PLATE),
            (-0.4, 5.0, ARMOUR),
            (-1.2, 2.0, ARMOUR),
            (-3.6, 0.0, STEEL),
        ],
    );
    model.around(Vec3::X, 3, |fin| {
        fin.blade(&[[0.0, 2.0, 0.0], [-1.0, 4.4, 0.0], [-3.8, 1.0, 0.0]], 0.4, ARMOUR)
    });
}
