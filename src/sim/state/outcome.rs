//! The outcome of a flight, and the reasons why an objective can become impossible.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}

/// Why an objective can no longer be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeadEnd {
    /// The objective needed its targets to respawn, but the solid that held their leashes was
    /// destroyed, which stops respawning.
    AnchorCut,
    /// Targets or rings were destroyed with the vehicle that carried them.
    Wrecked,
    /// An armoured target is damaged only by pulling its leashed enemies into it, and too few of
    /// those enemies are left.
    NoGuards,
    /// Too few targets are left, or they are under the ground, or they will never arrive.
    NoTargets,
    /// The vehicle to be escorted will never reach its goal.
    Stranded,
    /// The objective is free flight, which has no end of its own, and no trigger can end it. The
    /// next objective can therefore never start.
    NoExit,
}
