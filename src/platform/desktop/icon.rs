//! The window's icon, which `cargo xtask icons` draws.

use image::{RgbaImage, imageops};
use macroquad::miniquad::conf::Icon;

const PNG: &[u8] = include_bytes!("../../../assets/icon.png");

pub fn load() -> Option<Icon> {
    let image = image::load_from_memory(PNG).ok()?.into_rgba8();
    Some(Icon { small: sized(&image, 16)?, medium: sized(&image, 32)?, big: sized(&image, 64)? })
}

fn sized<const BYTES: usize>(image: &RgbaImage, side: u32) -> Option<[u8; BYTES]> {
    imageops::thumbnail(image, side, side).into_raw().try_into().ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_size_is_the_same_picture() {
        let icon = super::load().unwrap();
        // The icon's sky is dark at the top and bright at the horizon, so its two halves differ in
        // red.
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
