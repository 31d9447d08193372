//! The ships, paints and trails that the player can unlock, and the number of stars that unlocks
//! each item. Each medal and each challenge earns one star.

use super::{ShipKind, ShipPaint, Trail};
use serde::{Deserialize, Serialize};

/// The ship, paint and trail that the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outfit {
    pub ship: ShipKind,
    pub paint: ShipPaint,
    pub trail: Trail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Ship(ShipKind),
    Paint(ShipPaint),
    Trail(Trail),
}

/// The stars that each item needs. Playing the campaign once earns two or three stars per mission,
/// which is enough for every ship. The later items need missions to be replayed. Never raise a
/// number after a release, because players would lose an unlocked item.
const UNLOCK_STARS: [(u32, Unlock); 15] = [
    (4, Unlock::Paint(ShipPaint::Lagoon)),
    (10, Unlock::Ship(ShipKind::Wren)),
    (16, Unlock::Trail(Trail::Aurora)),
    (23, Unlock::Ship(ShipKind::Swift)),
    (30, Unlock::Paint(ShipPaint::Rescue)),
    (37, Unlock::Ship(ShipKind::Condor)),
    (44, Unlock::Trail(Trail::Morse)),
    (51, Unlock::Paint(ShipPaint::Cobalt)),
    (58, Unlock::Trail(Trail::Comet)),
    (68, Unlock::Paint(ShipPaint::Blossom)),
    (80, Unlock::Paint(ShipPaint::Venom)),
    (95, Unlock::Trail(Trail::Stardust)),
    (110, Unlock::Paint(ShipPaint::Midnight)),
    (130, Unlock::Trail(Trail::Spectrum)),
    (150, Unlock::Paint(ShipPaint::Gilt)),
];

impl Unlock {
    pub fn stars(self) -> u32 {
        UNLOCK_STARS.iter().find(|(_, unlock)| *unlock == self).map_or(0, |&(stars, _)| stars)
    }

    /// The items that are still locked for a player with this many stars, cheapest first.
    pub fn beyond(stars: u32) -> impl Iterator<Item = Self> {
        UNLOCK_STARS
            .into_iter()
            .filter(move |&(needed, _)| needed > stars)
            .map(|(_, unlock)| unlock)
    }
}

impl Outfit {
    pub fn with(self, part: Unlock) -> Self {
        match part {
            Unlock::Ship(ship) => Self { ship, ..self },
            Unlock::Paint(paint) => Self { paint, ..self },
            Unlock::Trail(trail) => Self { trail, ..self },
        }
    }

    pub fn parts(self) -> [Unlock; 3] {
        [Unlock::Ship(self.ship), Unlock::Paint(self.paint), Unlock::Trail(self.trail)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::campaign::MISSIONS;

    #[test]
    fn only_the_first_outfit_is_unlocked_at_the_start_and_the_campaign_alone_unlocks_the_rest() {
        let ships = ShipKind::ALL.map(Unlock::Ship).into_iter();
        let all =
            ships.chain(ShipPaint::ALL.map(Unlock::Paint)).chain(Trail::ALL.map(Unlock::Trail));
        let unlocked: Vec<_> = all.filter(|unlock| unlock.stars() == 0).collect();
        assert_eq!(unlocked, Outfit::default().parts());
        assert!(UNLOCK_STARS.is_sorted_by(|a, b| a.0 < b.0));
        assert_eq!(Unlock::beyond(6 * MISSIONS.len() as u32).next(), None);
    }

    #[test]
    fn at_two_and_a_half_stars_per_mission_something_unlocks_at_least_every_third_mission() {
        let next_after = |missions: usize| Unlock::beyond(missions as u32 * 5 / 2).next();
        for missions in 0..=MISSIONS.len() - 3 {
            assert_ne!(next_after(missions), next_after(missions + 3), "after {missions}");
        }
    }
}
