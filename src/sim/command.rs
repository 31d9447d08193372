//! What a player asks of the ship for one tick.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// From −1 (left) to 1 (right).
    pub steer: f32,
    /// From −1 (slow reverse) through 0 (rest) to 1 (top speed).
    pub thrust: f32,
    pub climb: bool,
    pub fire: bool,
    pub dash: bool,
    /// The height to hold in place of `climb`, from 0 (the lowest) to 1 (the ceiling).
    pub altitude: Option<f32>,
    /// The place, from 0, of the upgrade to take from those on offer.
    pub choice: Option<u8>,
    pub assists: Assists,
}

/// Help that the player can switch in mid-run. It rides with each command so that a replay sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assists {
    /// A gentle pull to the next ring's height.
    pub ring_pull: bool,
    /// Hits are counted but do no damage.
    pub invulnerable: bool,
}

impl Command {
    /// The thrust that holds cruising speed, which a phone at its neutral pose gives.
    pub const CRUISE: f32 = 0.61;

    /// The same command with every number finite and in range.
    pub(super) fn sanitised(self) -> Self {
        let within =
            |value: f32, low: f32| if value.is_nan() { 0.0 } else { value.clamp(low, 1.0) };
        Self {
            steer: within(self.steer, -1.0),
            thrust: within(self.thrust, -1.0),
            altitude: self.altitude.map(|altitude| within(altitude, 0.0)),
            ..self
        }
    }
}
