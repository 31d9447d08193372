//! Small maths functions that several rules use.

pub use crate::math::{lerp, ramp, smooth_ramp};

use super::DT;
use glam::Vec3;
use quad_rand::RandGenerator;

/// The golden angle, in radians. A spiral of points that turns by this angle covers a disc evenly.
pub const GOLDEN_ANGLE: f32 = 2.399_963;

/// Moves `value` towards `target` for one tick, at `rate` times their difference per second.
pub fn ease(value: f32, target: f32, rate: f32) -> f32 {
    let eased = lerp(value, target, rate * DT);
    // Snap to the target, because otherwise the difference would shrink into denormal numbers,
    // which are slow.
    if (eased - target).abs() < 1e-6 { target } else { eased }
}

/// The fraction of the path from `from` to `to` at which the path first touches a sphere.
pub fn sweep(from: Vec3, to: Vec3, centre: Vec3, radius: f32) -> Option<f32> {
    let path = to - from;
    let offset = from - centre;
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(path);
    let discriminant = closing * closing - path.length_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    Some((closing - discriminant.sqrt()) / path.length_squared())
        .filter(|&fraction| fraction <= 1.0)
}

/// The point on the segment from `from` to `to` that is nearest to `point`.
pub fn nearest_on_line(from: Vec3, to: Vec3, point: Vec3) -> Vec3 {
    let line = to - from;
    from + line * ((point - from).dot(line) / line.length_squared().max(1e-6)).clamp(0.0, 1.0)
}

/// Creates a random generator for a single use. A generator's state cannot be saved, so each use
/// seeds a new generator from values that are saved.
pub fn generator(seed: u64, stream: u64) -> RandGenerator {
    let generator = RandGenerator::new();
    generator.srand(
        seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ stream.wrapping_mul(0xd6e8_feb8_6659_fd93),
    );
    generator
}

/// A uniformly distributed random point in the unit ball.
pub fn random_in_ball(random: &RandGenerator) -> Vec3 {
    loop {
        let point = Vec3::from_array([(); 3].map(|()| random.gen_range(-1.0, 1.0)));
        if point.length_squared() <= 1.0 {
            return point;
        }
    }
}
