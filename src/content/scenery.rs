//! Life that is only for show. Nothing can hit it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SceneryKind {
    /// A flock that wheels round a point.
    Birds,
    /// It sails round a point.
    Boat,
    /// From a point, down the steepest way. In a molten world it is lava.
    Waterfall,
    Smoke,
    /// A few low buildings with lit windows.
    Huts,
    /// A beam that sweeps round.
    Searchlight,
    /// It circles high up.
    Shuttle,
}
