//! The interceptor: an enemy that flies ahead of the ship, stops, and lunges.

use super::finishes::{ARMOUR, PLATE};
use super::{Attack, Body, EnemySpec, EnemyVoice, Facing, Manner};
use crate::content::audio::Patch;
use crate::content::model::{LAMP, ModelBuilder};
use glam::vec3;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 4.0,
    health: 2,
    points: 250,
    top_speed: 60.0,
    acceleration: 150.0,
    sight: 300.0,
    stand_off: 0.0,
    lead: 2.0,
    is_massive: false,
    is_boss: false,
    flocks: false,
    body: Body::Plain,
    facing: Facing::Banks,
    attack: Some(Attack {
        manner: Manner::Lunge { speed: 105.0, seconds: 0.9 },
        range: 150.0,
        windup: 0.6,
        rest: 2.6,
    }),
    model,
    voice: EnemyVoice {
        patch: Patch::fm(1.41, 1.8, 0.6).vibrato(24.0, 0.7),
        pitch: 84.0,
        pace: 0.07,
        gain: 0.16,
    },
};

/// Builds a thin body with forward-swept wings.
fn model(model: &mut ModelBuilder) {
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
