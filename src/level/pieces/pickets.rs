//! The pickets: small threats that are added to a course of set pieces. The pickets decide how
//! dangerous the course is.

use super::{CRUISING_HEIGHT, CentreLine};
use crate::content::solids::SolidKind;
use crate::content::{EnemyKind, HazardKind};
use crate::level::doc::{EnemiesDoc, HazardDoc, LevelDoc, SolidDoc, Whole};
use glam::{Vec3, vec3};
use quad_rand::RandGenerator;

/// The distance from the centre line to a pillar that carries a gun, in metres.
const PILLAR_DISTANCE: f32 = 62.0;
const PILLAR_SIZE: Vec3 = vec3(20.0, 20.0, 38.0);
const PILLAR_FOOT: f32 = -8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picket {
    /// Two crossed tethers.
    Tripwire,
    /// A gun that fires shells at a ship nearby.
    Mortar,
    Turrets,
    Mines,
    /// Wardens on leashes that are long enough for several attacks.
    Wardens,
    Gunships,
    Interceptors,
    Tandem,
}

/// Adds one picket at each of `places`, which are distances along `track`. `deck` lists the pickets
/// to choose from. They are taken in random order, and places are left empty at random if the deck
/// is too small.
pub fn add_pickets(
    level: &mut LevelDoc,
    deck: &[Picket],
    extra: Whole,
    track: &CentreLine,
    places: &[f32],
    random: &RandGenerator,
) {
    let mut cards = Vec::from_iter((0..deck.len().max(places.len())).map(|it| deck.get(it)));
    cards.sort_by_cached_key(|_| random.rand());
    for (&along, card) in places.iter().zip(cards) {
        if let Some(picket) = card {
            picket.add(extra, level, track, along);
        }
    }
}

impl Picket {
    /// Adds the picket `along` metres along `track`. A pack of drones grows with `extra`.
    pub fn add(self, extra: Whole, level: &mut LevelDoc, track: &CentreLine, along: f32) {
        let place = |ahead: f32, left: f32, rise: f32| {
            track.place(vec3(along + ahead, left, CRUISING_HEIGHT + rise))
        };
        let pack = |kind, count: Whole, position, leash| EnemiesDoc {
            kind: Some(kind),
            position,
            count: Some(count),
            leash: Some(leash),
            ..EnemiesDoc::default()
        };
        // Adds a pillar, and returns the middle of its top.
        let mut pillar = |ahead: f32, side: f32| {
            let position = place(ahead, PILLAR_DISTANCE * side, 0.0).with_z(PILLAR_FOOT);
            let kind = SolidKind::Pillar;
            level.solids.push(SolidDoc {
                kind,
                position,
                size: PILLAR_SIZE,
                ..SolidDoc::default()
            });
            position + Vec3::Z * (PILLAR_SIZE.z + 4.0)
        };
        let sides = [1.0, -1.0];
        match self {
            Self::Tripwire => level.enemies.extend(sides.map(|side| EnemiesDoc {
                position: place(0.0, 44.0 * side, 5.0),
                tied_to: Some(place(0.0, -52.0 * side, -5.0)),
                ..EnemiesDoc::default()
            })),
            Self::Mortar => level.hazards.push(HazardDoc {
                kind: HazardKind::Shell,
                position: pillar(-26.0, sides[along as usize / 2 % 2]),
                range: Some(340.0),
                every: Some(2.6),
                ..HazardDoc::default()
            }),
            Self::Turrets => level.enemies.extend(sides.map(|side| EnemiesDoc {
                kind: Some(EnemyKind::Turret),
                position: pillar(26.0, side),
                ..EnemiesDoc::default()
            })),
            Self::Mines => level.enemies.extend(
                [(-30.0, 22.0), (0.0, -22.0), (30.0, 22.0)]
                    .map(|(ahead, left)| pack(EnemyKind::Mine, 1, place(ahead, left, 0.0), 40.0)),
            ),
            Self::Wardens => {
                level.enemies.push(pack(EnemyKind::Warden, 3 + extra, place(0.0, 0.0, 22.0), 480.0))
            }
            Self::Gunships => level.enemies.extend(sides.map(|side| {
                pack(EnemyKind::Gunship, 1 + extra / 2, place(0.0, 70.0 * side, 25.0), 260.0)
            })),
            Self::Interceptors => level.enemies.push(pack(
                EnemyKind::Interceptor,
                2 + extra,
                place(0.0, 0.0, 40.0),
                420.0,
            )),
            Self::Tandem => level.enemies.push(pack(
                EnemyKind::Tandem,
                1 + extra / 2,
                place(0.0, 0.0, 14.0),
                300.0,
            )),
        }
    }
}
