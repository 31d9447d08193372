//! What a player asks of the ship for one tick.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// The steering, from −1 (left) to 1 (right).
    pub steer: f32,
    /// The thrust, from −1 (slow reverse) through 0 (rest) to 1 (top speed).
    pub thrust: f32,
    pub climb: bool,
    /// Whether to descend at the full rate. `climb` takes priority.
    pub dive: bool,
    /// Whether height uses one-touch control: unless `climb` is set, the ship descends at full
    /// speed instead of gliding.
    pub one_touch: bool,
    /// Whether the U-turn button is held.
    pub turn: bool,
    pub fire: bool,
    pub dash: bool,
    /// The height to hold, from 0 (the lowest flying height) to 1 (the ceiling). When set, this
    /// replaces `climb` and `dive`.
    pub altitude: Option<f32>,
    /// The index of the upgrade to take from the current offer.
    pub choice: Option<u8>,
    pub assists: Assists,
}

/// The settings that make the game easier. The player can change them during a flight, so every
/// command includes them and a replay reproduces the changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assists {
    /// Whether the ship is pulled gently towards the next ring's height.
    pub ring_pull: bool,
    /// Whether hits are only counted, and do no damage.
    pub invulnerable: bool,
    /// Whether the game runs slower than real time. This flag only marks the flight as assisted,
    /// and does not change the simulation.
    #[serde(default)]
    pub slowed: bool,
}

impl Command {
    /// The thrust that holds cruising speed. A phone in its neutral pose gives this thrust.
    pub const CRUISE: f32 = 0.61;

    /// What the player asks for: 1 for a climb, −1 for a dive and 0 for neither.
    pub fn vertical(&self) -> f32 {
        if self.climb {
            1.0
        } else if self.dive || (self.one_touch && self.altitude.is_none()) {
            -1.0
        } else {
            0.0
        }
    }

    /// Returns this command with every number finite and clamped to its range.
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
