//! Small helpers for interpolation, colours and hashing, which every layer may use.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

use glam::{BVec3, IVec2, Vec3};

/// Returns 0 when `value` is at `from`, 1 when it is at `to`, and interpolates linearly between
/// them. The result is clamped to 0..1.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Smoothstep: the same as `ramp`, but eased at both ends.
pub fn smooth_ramp(from: f32, to: f32, value: f32) -> f32 {
    let fraction = ramp(from, to, value);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

pub fn lerp(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// Converts 0xRRGGBB to a colour with components from 0 to 1.
pub const fn rgb(hex: u32) -> Vec3 {
    Vec3::new(
        (hex >> 16 & 0xff) as f32 / 255.0,
        (hex >> 8 & 0xff) as f32 / 255.0,
        (hex & 0xff) as f32 / 255.0,
    )
}

/// Interpolates between two colours that are given as 0xRRGGBB.
pub fn blend(from: u32, to: u32, fraction: f32) -> Vec3 {
    rgb(from).lerp(rgb(to), fraction)
}

/// Hashes a grid cell and a `salt` to a pseudo-random number from 0 to 1.
pub fn scatter(cell: IVec2, salt: u32) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x8da6_b343)
        ^ (cell.y as u32).wrapping_mul(0xd816_3841)
        ^ salt.wrapping_mul(0x9e37_79b1);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Hashes a list index and a `salt` to a pseudo-random number from 0 to 1.
pub fn scatter_nth(index: u32, salt: u32) -> f32 {
    scatter(IVec2::new(index as i32, 7), salt)
}

pub fn box_corners(low: Vec3, high: Vec3) -> impl Iterator<Item = Vec3> {
    (0..8).map(move |n| Vec3::select(BVec3::new(n & 1 == 0, n & 2 == 0, n & 4 == 0), low, high))
}
