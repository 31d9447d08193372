//! The one texture: four patterns that tile, each with a mean of a half.

use crate::math::{ramp, scatter, smooth_ramp};
use glam::{IVec2, Vec2};
use std::array;
use std::f32::consts::TAU;

const SIDE: usize = 256;
/// Cells of the patterns along each side.
const CELLS: usize = 7;

/// Red is cracked rock, green is the crests of waves, blue is crust on lava and alpha is ripples in snow or sand.
pub fn texels() -> Vec<[u8; 4]> {
    let places = (0..SIDE * SIDE)
        .map(|index| Vec2::new((index % SIDE) as f32, (index / SIDE) as f32) / SIDE as f32);
    let cells = Cells::new();
    let patterns = Vec::from_iter(places.map(|at| patterns_at(at, &cells)));
    let mean = |channel: usize| {
        patterns.iter().map(|texel| texel[channel]).sum::<f32>() / patterns.len() as f32
    };
    let means = [0, 1, 2, 3].map(mean);
    let centred = |texel: &[f32; 4]| {
        array::from_fn(|channel| ((texel[channel] - means[channel] + 0.5) * 255.0) as u8)
    };
    patterns.iter().map(centred).collect()
}

fn patterns_at(at: Vec2, cells: &Cells) -> [f32; 4] {
    let wave = |across: f32, up: f32| (TAU * (at.x * across + at.y * up)).sin();
    let (slow, quick) =
        (Vec2::new(wave(1.0, 2.0), wave(-3.0, 1.0)), Vec2::new(wave(4.0, -9.0), wave(11.0, 5.0)));
    let (edge, shade) = cells.at(at + slow * 0.02);
    let (wavy_edge, _) = cells.at(at + slow * 0.03 + quick * 0.011);
    let rock = 0.55 * shade - 0.4 * ramp(0.05, 0.015, edge) + 0.12 * ramp(0.14, 0.05, edge);
    let crests = smooth_ramp(0.1, 0.03, wavy_edge)
        * smooth_ramp(-0.7, 0.9, slow.x * slow.y + wave(5.0, 3.0) * 0.5);
    let crust = smooth_ramp(0.02, 0.2 + 0.3 * shade, wavy_edge.min(edge + 0.1));
    let ripple =
        (at.x * 9.0 + at.y * 5.0 + slow.x * 0.7 + slow.y * 0.35 + quick.x * 0.12).rem_euclid(1.0);
    [
        rock,
        crests * 0.55 + 0.1 * shade,
        crust * 1.1,
        (ripple * ramp(1.0, 0.9, ripple) - 0.45) * (0.7 + 0.3 * slow.y) + 0.3 * shade,
    ]
}

/// Each cell's centre within its square of the grid, and a number from 0 to 1 for it.
struct Cells([[(Vec2, f32); CELLS]; CELLS]);

impl Cells {
    fn new() -> Self {
        let cell = |x: usize, y: usize| {
            let draw = |salt| scatter(IVec2::new(x as i32, y as i32), salt);
            (Vec2::new(draw(80), draw(81)) * 0.8 + 0.1, draw(82))
        };
        Self(array::from_fn(|y| array::from_fn(|x| cell(x, y))))
    }

    /// How far a point is from its cell's edge, and that cell's number.
    fn at(&self, at: Vec2) -> (f32, f32) {
        // A tile further on, so that the squares round it are never negative.
        let at = (at + 1.0) * CELLS as f32;
        let (column, row) = (at.x as usize, at.y as usize);
        let (mut nearest, mut second, mut shade) = (f32::MAX, f32::MAX, 0.0);
        for y in row - 1..row + 2 {
            for x in column - 1..column + 2 {
                let (centre, number) = self.0[y % CELLS][x % CELLS];
                let squared = at.distance_squared(Vec2::new(x as f32, y as f32) + centre);
                second = second.min(nearest.max(squared));
                if squared < nearest {
                    (nearest, shade) = (squared, number);
                }
            }
        }
        (second.sqrt() - nearest.sqrt(), shade)
    }
}
