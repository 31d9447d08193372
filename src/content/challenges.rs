//! Challenges: optional extra conditions, such as taking no hits, that the player can meet while
//! winning a level.

use super::{Feat, ShipKind};

/// The greatest number of challenges in one level.
pub const MOST_CHALLENGES: usize = 3;

/// A condition that earns a star. Each number is a minimum, except that `Time` is a maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// Win within this many seconds.
    Time(u32),
    NoHits,
    NoShots,
    NoDash,
    NoPickups,
    /// Fly at full thrust from start to finish.
    FlatOut,
    SideRings(u32),
    /// Take this many rings in quick succession.
    Chain(u32),
    Feat(Feat, u32),
    /// Snap this many enemies at once: lead them to the ends of their leashes, which stuns them.
    Pack(u32),
    Kills(u32),
    /// Destroy this many enemies by dashing into them.
    Rams(u32),
    /// Finish first in the race.
    First,
    /// Finish with at least this percentage of health left in the wards, the objects that the
    /// player must protect.
    Wards(u32),
    Ship(ShipKind),
}
