//! How the phone has been held of late, so that a swaying hand's neutral pose is its mean one.

use crate::sim::ticks;
use glam::Vec3;

/// As long as a countdown takes neutral for, which is over two strides.
const LENGTH: usize = ticks(2.5) as usize;
/// A hand that has kept this near one pose, in g, for this many ticks is steady: about 1.2°.
const STEADY: (f32, usize) = (0.02, ticks(0.4) as usize);
/// Steadiness longer ago than this many ticks says nothing of the hand now.
const STEADY_WITHIN: usize = ticks(1.0) as usize;
/// No stride sways a phone this far, in g: about 13°.
const DELIBERATE: f32 = 0.22;
/// The ticks after such a change in which the hand and the filters are still arriving.
const SETTLING: usize = ticks(0.2) as usize;

/// Gravity at each tick, newest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct History {
    quick: [Vec3; STEADY_WITHIN],
    /// As the slow filter gave it, so that no jolt passes for a change of pose.
    slow: [Vec3; LENGTH],
    count: usize,
}

impl Default for History {
    fn default() -> Self {
        Self { quick: [Vec3::ZERO; STEADY_WITHIN], slow: [Vec3::ZERO; LENGTH], count: 0 }
    }
}

impl History {
    pub fn push(&mut self, quick: Vec3, slow: Vec3) {
        for (poses, gravity) in [(&mut self.quick[..], quick), (&mut self.slow[..], slow)] {
            poses.rotate_right(1);
            poses[0] = gravity.normalize_or_zero();
        }
        self.count = (self.count + 1).min(LENGTH);
    }

    /// Whether the hand never comes to rest. If it does, its every move is meant.
    pub fn is_swaying(&self) -> bool {
        let (reach, span) = STEADY;
        let is_steady = |poses: &[Vec3]| poses.iter().all(|pose| pose.distance(poses[0]) < reach);
        self.count >= span
            && !self.quick[..self.count.min(STEADY_WITHIN)].windows(span).any(is_steady)
    }

    /// The mean pose since the last deliberate change.
    pub fn mean(&self) -> Option<Vec3> {
        let poses = &self.slow[..self.count];
        let mut sum = *poses.first()?;
        let change = poses.iter().position(|&pose| {
            let is_far = pose.distance(sum.normalize_or_zero()) > DELIBERATE;
            sum += pose;
            is_far
        });
        let held = change.map_or(self.count, |age| age.saturating_sub(SETTLING).max(1));
        poses[..held].iter().sum::<Vec3>().try_normalize()
    }
}
