//! The window's icon, which `cargo xtask icons` draws.

use macroquad::miniquad::conf::Icon;

const PNG: &[u8] = include_bytes!("../../../assets/icon.png");
const SIDE: usize = 64;

pub fn load() -> Option<Icon> {
    let mut rgb = vec![0; SIDE * SIDE * 3];
    png::Decoder::new(PNG).read_info().ok()?.next_frame(&mut rgb).ok()?;
    Some(Icon { small: shrunk(&rgb), medium: shrunk(&rgb), big: shrunk(&rgb) })
}

/// A square of RGBA, in which each pixel is the mean of those that it covers.
fn shrunk<const BYTES: usize>(rgb: &[u8]) -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let step = SIDE / side;
    std::array::from_fn(|byte| {
        let (x, y, channel) = (byte / 4 % side * step, byte / 4 / side * step, byte % 4);
        if channel == 3 {
            return u8::MAX;
        }
        let covered = (0..step * step).map(|n| (y + n / step) * SIDE + x + n % step);
        let sum: usize = covered.map(|pixel| usize::from(rgb[pixel * 3 + channel])).sum();
        (sum / (step * step)) as u8
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_size_is_the_same_picture() {
        let icon = super::load().unwrap();
        // The sky is dark above and bright at the horizon.
        let red_by_half = |rgba: &[u8]| {
            let mean = |half: &[u8]| {
                half.iter().step_by(4).map(|&red| usize::from(red)).sum::<usize>() * 4 / half.len()
            };
            let (top, bottom) = rgba.split_at(rgba.len() / 2);
            (mean(top), mean(bottom))
        };
        let (top, bottom) = red_by_half(&icon.big);
        assert!(top > 0 && top < bottom);
        for smaller in [red_by_half(&icon.medium), red_by_half(&icon.small)] {
            assert!(smaller.0.abs_diff(top) <= 1 && smaller.1.abs_diff(bottom) <= 1);
        }
    }
}
