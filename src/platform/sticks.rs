//! Combines the sticks of all connected pads into one stick.
//!
//! Some devices that are not pads report themselves as pads, and rest with an axis at its maximum.
//! An axis therefore counts only after it has been near its centre or has moved, and only the most
//! recently used pad is read.

use glam::Vec2;
use std::collections::BTreeMap;

/// The smallest change of an axis, on its range from −1 to 1, that counts as the player's movement
/// and not as noise.
const MIN_MOVEMENT: f32 = 0.25;

#[derive(Default)]
pub struct Sticks {
    /// Every known axis. The key is the pad's number and the axis's index: 0 for x and 1 for y.
    axes: BTreeMap<(usize, usize), StickAxis>,
    last_used: Option<usize>,
}

struct StickAxis {
    value: f32,
    /// The axis's value at its last real movement, or its first value if it has not moved.
    settled: f32,
    /// Whether the axis has been near its centre or has moved, which shows that it is not stuck.
    is_trusted: bool,
}

impl Sticks {
    pub fn set_axis(&mut self, pad: usize, axis: usize, value: f32) {
        let new = StickAxis { value, settled: value, is_trusted: value.abs() < MIN_MOVEMENT };
        let axis = self.axes.entry((pad, axis)).or_insert(new);
        axis.value = value;
        if (value - axis.settled).abs() > MIN_MOVEMENT {
            axis.settled = value;
            axis.is_trusted = true;
            self.last_used = Some(pad);
        } else if axis.is_trusted && value != 0.0 {
            self.last_used.get_or_insert(pad);
        }
    }

    pub fn remove(&mut self, pad: usize) {
        self.axes.retain(|&(owner, _), _| owner != pad);
        self.last_used.take_if(|last| *last == pad);
    }

    pub fn position(&self) -> Vec2 {
        let value = |axis| {
            let axis = self.last_used.and_then(|pad| self.axes.get(&(pad, axis)));
            axis.filter(|axis| axis.is_trusted).map_or(0.0, |axis| axis.value)
        };
        Vec2::new(value(0), value(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn a_stuck_device_does_nothing_and_the_pad_used_last_is_followed() {
        let mut sticks = Sticks::default();
        let mut set = |pad, [x, y]: [f32; 2]| {
            sticks.set_axis(pad, 0, x);
            sticks.set_axis(pad, 1, y);
            sticks.position()
        };
        assert_eq!(set(0, [-1.0, -1.0]), Vec2::ZERO);
        assert_eq!([set(1, [0.0, 0.0]), set(1, [0.1, 0.0])], [Vec2::ZERO, vec2(0.1, 0.0)]);
        assert_eq!([set(1, [1.0, 0.0]), set(0, [-0.98, -1.0])], [Vec2::X; 2]);
        assert_eq!([set(2, [0.0, 0.0]), set(2, [0.0, 0.6])], [Vec2::X, vec2(0.0, 0.6)]);
        assert_eq!(set(0, [0.5, -1.0]), vec2(0.5, 0.0), "only the axis that has moved counts");
        sticks.remove(0);
        assert_eq!(sticks.position(), Vec2::ZERO);
    }
}
