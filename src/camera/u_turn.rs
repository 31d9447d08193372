//! The camera's path during a U-turn. The camera circles the ship at a steady rate, and so sees the
//! loop from the side.

use crate::sim::DT;
use crate::sim::state::ship::UTurn;
use std::f32::consts::PI;

/// The camera's orbit accelerates during this fraction of the U-turn at the start, and decelerates
/// during the same fraction at the end.
const EASING: f32 = 0.22;

/// The camera's orbit at one tick of a U-turn.
pub struct Orbit {
    /// The camera is placed behind the ship as if the ship had this yaw, in radians.
    pub yaw: f32,
    /// The rate of change of `yaw`, in rad/s.
    pub spin: f32,
    /// How much the camera looks at the ship instead of ahead of it, from 0 to 1.
    pub side_view: f32,
}

impl Orbit {
    pub fn of(turn: UTurn) -> Self {
        let fraction = |ticks: u32| ticks as f32 / UTurn::TICKS as f32;
        let half_circle = if turn.is_to_right { -PI } else { PI };
        let angle = |ticks: u32| half_circle * eased(fraction(ticks));
        let now = angle(turn.ticks_done);
        Self {
            yaw: turn.start_yaw + now,
            spin: (now - angle(turn.ticks_done.saturating_sub(1))) / DT,
            side_view: libm::sinf(PI * fraction(turn.ticks_done)),
        }
    }
}

/// An easing curve from 0 to 1, with a constant slope in the middle. The curve's steepest slope is
/// lower than that of a smoothstep.
fn eased(fraction: f32) -> f32 {
    let from_end = fraction.min(1.0 - fraction);
    let area = if from_end < EASING {
        from_end * from_end / (2.0 * EASING)
    } else {
        from_end - EASING / 2.0
    };
    let progress = area / (1.0 - EASING);
    if fraction < 0.5 { progress } else { 1.0 - progress }
}
