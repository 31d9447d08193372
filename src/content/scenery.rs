//! Scenery: animated decorations that nothing collides with.

use crate::content::table::table;

table! {
    pub enum SceneryKind {
        /// A flock that circles around a point.
        Birds = "birds",
        /// A boat that sails around a point.
        Boat = "boat",
        /// A stream that flows down the steepest slope from a point. In a landscape with lava, the
        /// stream is lava.
        Waterfall = "waterfall",
        Smoke = "smoke",
        /// A few low buildings with lit windows.
        Huts = "huts",
        /// A rotating beam of light.
        Searchlight = "searchlight",
        /// A shuttle that circles high in the sky.
        Shuttle = "shuttle",
        /// A large crater and a few small craters, with low rims.
        Craters = "craters",
    }
}

impl SceneryKind {
    /// Whether the scenery is in the air. Other scenery stands on the ground or floats on water.
    pub fn flies(self) -> bool {
        matches!(self, Self::Birds | Self::Shuttle)
    }
}
