//! Records the phone's recent poses, so that calibration can use the mean pose when the hand sways.

use crate::sim::ticks;
use glam::Vec3;

/// The number of ticks that are recorded. This covers the calibration during a countdown, and more
/// than two walking strides.
const HISTORY_TICKS: usize = ticks(2.5) as usize;
/// A hand is steady while gravity stays within this distance of one pose, in g. This is about 1.2°.
const STEADY_TOLERANCE: f32 = 0.02;
/// A hand must stay near one pose for this many ticks to count as steady.
const STEADY_TICKS: usize = ticks(0.4) as usize;
/// Only this many recent ticks are searched for a period when the hand was steady.
const RECENT_TICKS: usize = ticks(1.0) as usize;
/// A change of pose larger than this, in g, is deliberate, because walking never sways a phone so
/// far. This is about 13°.
const DELIBERATE_CHANGE: f32 = 0.22;
/// The ticks after a deliberate change of pose that the mean leaves out, while the hand and the
/// filters settle.
const SETTLING_TICKS: usize = ticks(0.2) as usize;

/// The direction of gravity at each recent tick, newest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct History {
    /// Gravity at each recent tick, as smoothed by the 1€ filter, which adds little lag.
    quick: [Vec3; RECENT_TICKS],
    /// Gravity at each recent tick, as smoothed by the slow low-pass filter. After that filter, a
    /// jolt does not look like a change of pose.
    slow: [Vec3; HISTORY_TICKS],
    count: usize,
}

impl Default for History {
    fn default() -> Self {
        Self { quick: [Vec3::ZERO; RECENT_TICKS], slow: [Vec3::ZERO; HISTORY_TICKS], count: 0 }
    }
}

impl History {
    pub fn push(&mut self, quick: Vec3, slow: Vec3) {
        for (poses, gravity) in [(&mut self.quick[..], quick), (&mut self.slow[..], slow)] {
            poses.rotate_right(1);
            poses[0] = gravity.normalize_or_zero();
        }
        self.count = (self.count + 1).min(HISTORY_TICKS);
    }

    /// Whether the hand has moved constantly for the last second, as when the player walks. If the
    /// hand was steady at some time in that second, its movements count as deliberate and not as
    /// swaying.
    pub fn is_swaying(&self) -> bool {
        let is_steady =
            |poses: &[Vec3]| poses.iter().all(|pose| pose.distance(poses[0]) < STEADY_TOLERANCE);
        self.count >= STEADY_TICKS
            && !self.quick[..self.count.min(RECENT_TICKS)].windows(STEADY_TICKS).any(is_steady)
    }

    /// The mean direction of gravity since the last deliberate change of pose.
    pub fn mean(&self) -> Option<Vec3> {
        let poses = &self.slow[..self.count];
        let mut sum = *poses.first()?;
        let change = poses.iter().position(|&pose| {
            let is_far = pose.distance(sum.normalize_or_zero()) > DELIBERATE_CHANGE;
            sum += pose;
            is_far
        });
        let held = change.map_or(self.count, |age| age.saturating_sub(SETTLING_TICKS).max(1));
        poses[..held].iter().sum::<Vec3>().try_normalize()
    }
}
