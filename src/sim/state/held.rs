//! The state of a leash that holds the ship.

use crate::sim::geometry::Snag;
use crate::sim::stage::hazard::WARNING_SECONDS;
use crate::sim::ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    /// The index of the solid that holds the leash.
    pub holder: usize,
    /// The ticks left in which the holder takes aim. The leash catches the ship when this is 0.
    pub aiming_ticks: u32,
    /// The greatest distance that the ship can now go from the holder, in metres.
    pub length: f32,
    /// The ticks for which the ship has pulled against a leash that reels it in.
    pub strain: u32,
    /// The pillar or other solid that the ship's leash is bent round, if there is one.
    pub snag: Option<Snag>,
}

impl Held {
    pub const AIMING_TICKS: u32 = ticks(WARNING_SECONDS);
    /// The ship breaks free when `strain` reaches this value.
    pub const BREAKING_STRAIN: u32 = ticks(1.2);

    pub fn has_caught(&self) -> bool {
        self.aiming_ticks == 0
    }
}
