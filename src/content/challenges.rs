//! What a level may ask of a win, besides its score.

use super::{Feat, ShipKind};

/// The most that a level may set.
pub const MOST_CHALLENGES: usize = 3;

/// A number is the least that meets it, but for `Time`'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// Within this many seconds.
    Time(u32),
    NoHits,
    NoShots,
    NoDash,
    NoPickups,
    /// At full thrust from start to finish.
    FlatOut,
    SideRings(u32),
    /// Rings in one chain.
    Chain(u32),
    Feat(Feat, u32),
    /// Enemies in one Snap.
    Pack(u32),
    Kills(u32),
    /// Enemies smashed in a Dash.
    Rams(u32),
    /// First in the race.
    First,
    /// The wards' health at the end, in per cent.
    Wards(u32),
    Ship(ShipKind),
}
