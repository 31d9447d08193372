//! The gunship: an enemy that keeps its distance and shoots.

use super::finishes::{ARMOUR, PLATE, STEEL};
use super::{Attack, Body, EnemySpec, EnemyVoice, Facing, Manner};
use crate::content::ProjectileKind;
use crate::content::audio::Band::Middle;
use crate::content::audio::Patch;
use crate::content::audio::Wave::TwinSaw;
use crate::content::model::{LAMP, ModelBuilder};
use glam::vec3;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 6.0,
    health: 5,
    points: 350,
    top_speed: 28.0,
    acceleration: 70.0,
    sight: 320.0,
    stand_off: 140.0,
    lead: 0.0,
    is_massive: false,
    is_boss: false,
    flocks: false,
    body: Body::Plain,
    facing: Facing::Banks,
    attack: Some(Attack {
        manner: Manner::Shoot { projectile: ProjectileKind::Plasma, speed: 105.0 },
        range: 270.0,
        windup: 0.8,
        rest: 1.9,
    }),
    model,
    voice: EnemyVoice {
        patch: Patch::new(TwinSaw).filter(Middle, 600.0, 1300.0, 0.2, 1.5),
        pitch: 53.0,
        pace: 0.14,
        gain: 0.65,
    },
};

/// Builds a heavy hull between two fans, with a gun under its nose.
fn model(model: &mut ModelBuilder) {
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
