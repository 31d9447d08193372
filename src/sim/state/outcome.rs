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
    /// The hunt needed its targets to respawn, but their anchor was destroyed.
    AnchorCut,
    /// Targets or rings were destroyed with the vehicle that carried them.
    Wrecked,
    /// An armoured target has too few guards left to destroy it.
    NoGuards,
    /// Too few targets are left, or they are under the ground, or they will never arrive.
    NoTargets,
    /// The vehicle to be escorted will never reach its goal.
    Stranded,
    /// Free flight comes before another objective, and no trigger can end it.
    NoExit,
}
