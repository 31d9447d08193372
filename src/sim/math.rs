//! Small sums that several rules share.

pub use crate::math::{lerp, ramp, smooth_ramp};

use super::DT;
use glam::Vec3;
use quad_rand::RandGenerator;

/// Seeds in a sunflower turn by this many radians, and so cover a disc evenly.
pub const GOLDEN_ANGLE: f32 = 2.399_963;

/// One tick of closing on `target`, at `rate` times the gap each second.
pub fn ease(value: f32, target: f32, rate: f32) -> f32 {
    let eased = lerp(value, target, rate * DT);
    // Left alone, the gap would dwindle into denormal numbers, which are slow.
    if (eased - target).abs() < 1e-6 { target } else { eased }
}

/// How far along the path from `from` to `to`, 0 to 1, it first touches a sphere.
pub fn sweep(from: Vec3, to: Vec3, centre: Vec3, radius: f32) -> Option<f32> {
    let (path, offset) = (to - from, from - centre);
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(path);
    let discriminant = closing * closing - path.length_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    Some((closing - discriminant.sqrt()) / path.length_squared()).filter(|&share| share <= 1.0)
}

/// The point between `from` and `to` that is nearest to `point`.
pub fn nearest_on_line(from: Vec3, to: Vec3, point: Vec3) -> Vec3 {
    let line = to - from;
    from + line * ((point - from).dot(line) / line.length_squared().max(1e-6)).clamp(0.0, 1.0)
}

/// A generator for one use. Its state cannot be saved, so each use seeds its own from what can be.
pub fn generator(seed: u64, stream: u64) -> RandGenerator {
    let generator = RandGenerator::new();
    generator.srand(
        seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ stream.wrapping_mul(0xd6e8_feb8_6659_fd93),
    );
    generator
}

/// A point in the unit ball, every part as likely as any other.
pub fn random_in_ball(random: &RandGenerator) -> Vec3 {
    loop {
        let point = Vec3::from_array([(); 3].map(|()| random.gen_range(-1.0, 1.0)));
        if point.length_squared() <= 1.0 {
            return point;
        }
    }
}
