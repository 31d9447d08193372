//! The swarmer: a small enemy that rams the ship in large numbers.

use super::finishes::{ARMOUR, PLATE};
use super::{Body, EnemySpec, EnemyVoice, Facing};
use crate::content::audio::Band::Middle;
use crate::content::audio::Patch;
use crate::content::audio::Wave::Saw;
use crate::content::model::{LAMP, ModelBuilder};
use glam::vec3;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 1.6,
    health: 1,
    points: 20,
    top_speed: 40.0,
    acceleration: 110.0,
    sight: 190.0,
    stand_off: 0.0,
    lead: 0.0,
    is_massive: false,
    is_boss: false,
    flocks: true,
    body: Body::Plain,
    facing: Facing::Banks,
    attack: None,
    model,
    voice: EnemyVoice {
        patch: Patch::new(Saw).vibrato(47.0, 1.5).filter(Middle, 2800.0, 2800.0, 1.0, 1.0),
        pitch: 88.0,
        pace: 0.045,
        gain: 0.2,
    },
};

/// Builds a dart. The model has few triangles, because a level may have thousands of swarmers.
fn model(model: &mut ModelBuilder) {
    model.barrel(3, &[(1.9, 0.0, LAMP), (0.7, 0.75, LAMP), (-1.7, 0.0, ARMOUR)]);
    model.mirrored(|side| {
        let elbow = vec3(0.2, 1.4, 0.8);
        side.leaf([vec3(0.7, 0.3, 0.1), elbow, vec3(-1.0, 0.1, 0.0)], ARMOUR);
        side.leaf([elbow, vec3(1.2, 2.3, -0.5), vec3(-0.5, 0.8, 0.45)], PLATE);
    });
}
