//! The serpent: a shielded head whose leash is its own neck. The head strikes at the ship until the
//! neck is straight, and that stuns the head.

use super::{Attack, Body, EnemySpec, EnemyVoice, Facing, Manner, carrier, serpent_model};

pub const SPEC: EnemySpec = EnemySpec {
    radius: 16.0,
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
    model: serpent_model::head,
    voice: EnemyVoice { pitch: 43.0, ..carrier::SPEC.voice },
};
