//! A sector's place in its run, and what follows from that place.

use crate::content::expedition::{Plan, RankRule, SECTORS_PER_WORLD, SectorKind, WORLDS};
use crate::content::{Biome, EnemyKind, Hour};
use crate::level::pieces::{PackStrength, Picket};
use crate::sim::math;
use EnemyKind::{Chaser, Interceptor, Swarmer, Warden};
use quad_rand::RandGenerator;

const HOURS: [Hour; 4] = [Hour::Dawn, Hour::Noon, Hour::Sunset, Hour::Night];
const PACK_STRENGTHS: [PackStrength; WORLDS.len()] = [
    PackStrength { extra_drones: 0, kinds: &[Chaser, Chaser, Chaser, Swarmer] },
    PackStrength { extra_drones: 1, kinds: &[Chaser, Chaser, Warden, Swarmer] },
    PackStrength { extra_drones: 2, kinds: &[Chaser, Chaser, Warden, Swarmer, Interceptor] },
    PackStrength { extra_drones: 3, kinds: &[Chaser, Warden, Swarmer, Interceptor] },
    PackStrength { extra_drones: 4, kinds: &[Chaser, Warden, Warden, Swarmer, Interceptor] },
];

/// The decks of pickets in each world. Each deck gives at most one picket to each place where two set
/// pieces meet. The calmer sectors leave out the last decks.
const PICKETS: [&[&[Picket]]; WORLDS.len()] = {
    use Picket::*;
    [
        &[&[Tripwire, Mortar, Turrets, Mines, Wardens], &[Mortar, Gunships]],
        &[
            &[Tripwire, Tripwire, Tripwire, Turrets],
            &[Mortar, Mortar, Mortar, Gunships],
            &[Wardens, Interceptors],
        ],
        &[
            &[Tripwire, Turrets, Mines, Wardens],
            &[Mortar, Mortar, Wardens, Interceptors],
            &[Interceptors, Interceptors, Tandem, Gunships],
        ],
        &[
            &[Tripwire, Turrets, Wardens, Interceptors],
            &[Mortar, Mortar, Gunships, Interceptors],
            &[Interceptors, Interceptors, Tandem, Wardens],
            &[Interceptors, Tandem, Tandem],
        ],
        &[
            &[Tripwire, Turrets, Wardens, Interceptors],
            &[Mortar, Mortar, Tandem, Interceptors],
            &[Interceptors, Interceptors, Gunships, Wardens],
            &[Interceptors, Interceptors, Tandem, Wardens],
        ],
    ]
};

#[derive(Clone, Copy)]
pub struct Site {
    pub plan: Plan,
    /// The number of sectors before this sector.
    pub number: usize,
    pub kind: SectorKind,
}

/// What a random generator is used for. Each use has its own generator, so that the player's choice
/// of exits does not change the set pieces, the hours or the later exits.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The order of a world's set pieces.
    Pieces,
    /// The hour at which a world begins.
    Hour,
    Exits,
    /// Everything inside one sector.
    Layout,
}

impl Site {
    /// The index of the sector's world, from 0.
    pub fn world(self) -> usize {
        self.number / SECTORS_PER_WORLD
    }

    /// The number of sectors before this sector in its world.
    pub fn step(self) -> usize {
        self.number % SECTORS_PER_WORLD
    }

    pub fn biome(self) -> Biome {
        WORLDS[self.world()]
    }

    pub fn random(self, purpose: Purpose) -> RandGenerator {
        let index = match purpose {
            Purpose::Pieces | Purpose::Hour => self.world(),
            Purpose::Exits => self.number,
            Purpose::Layout => self.number * SectorKind::ALL.len() + self.kind as usize,
        };
        math::generator(self.plan.seed, ((purpose as u64 + 1) << 32) | index as u64)
    }

    /// The time of day, which advances with each sector.
    pub fn hour(self) -> Hour {
        HOURS
            [(self.random(Purpose::Hour).rand() as usize % HOURS.len() + self.step()) % HOURS.len()]
    }

    pub fn pickets(self) -> &'static [&'static [Picket]] {
        PICKETS[self.world()]
    }

    pub fn strength(self) -> PackStrength {
        let mut strength = PACK_STRENGTHS[self.world()];
        strength.extra_drones += i64::from(self.plan.has(RankRule::Crowds));
        if self.plan.has(RankRule::Wardens) {
            strength.kinds = &[Warden, Warden, Interceptor];
        }
        strength
    }
}
