//! A ghost, in the form that the view and the HUD draw.

use super::Pose;
use crate::content::ShipKind;
use crate::content::ships::ShipPaint;
use glam::Vec3;

/// The ship of an earlier flight, as it is drawn during the current flight.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub ship: ShipKind,
    /// The pilot's paint. The player's own ghost has none, and is violet all over.
    pub paint: Option<ShipPaint>,
    /// The colour of the ghost's glow, trail and tag, as `0xRRGGBB`.
    pub colour: u32,
    /// The name to show above the ghost.
    pub tag: Option<String>,
    pub pose: Pose,
    /// The ghost's current position, and then its earlier positions at intervals of
    /// `TICKS_PER_MARK` ticks.
    pub track: [Vec3; 9],
}

impl Ghost {
    pub const TICKS_PER_MARK: f32 = 10.0;

    /// Returns the ghost at a time in ticks, or `None` if `pose_at` has no pose for that time.
    pub fn at(
        tick: f32,
        ship: ShipKind,
        colour: u32,
        pose_at: impl Fn(f32) -> Option<Pose>,
    ) -> Option<Self> {
        let pose = pose_at(tick)?;
        let mark = |back: usize| pose_at((tick - back as f32 * Self::TICKS_PER_MARK).max(0.0));
        let track = std::array::from_fn(|back| mark(back).unwrap_or(pose).position);
        Some(Self { ship, paint: None, colour, tag: None, pose, track })
    }
}
