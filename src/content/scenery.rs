//! Scenery: animated decorations that nothing collides with.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SceneryKind {
    /// A flock that circles around a point.
    Birds,
    /// A boat that sails around a point.
    Boat,
    /// A stream that flows down the steepest slope from a point. In a landscape with lava, the
    /// stream is lava.
    Waterfall,
    Smoke,
    /// A few low buildings with lit windows.
    Huts,
    /// A rotating beam of light.
    Searchlight,
    /// A shuttle that circles high in the sky.
    Shuttle,
    /// A large crater and a few small craters, with low rims.
    Craters,
}
