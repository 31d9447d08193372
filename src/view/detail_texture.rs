//! Generates the land's detail texture. Each of its four channels is a tiling pattern with a mean
//! of 0.5.

use crate::math::{ramp, scatter, smooth_ramp};
use glam::{IVec2, Vec2};
use std::array;
use std::f32::consts::TAU;

const SIDE: usize = 256;
/// The number of Voronoi cells along each side of the texture.
const CELLS: usize = 7;

/// The texture's RGBA texels. Red is cracked rock, green is wave crests, blue is lava crust, and
/// alpha is ripples in snow or sand.
pub fn texels() -> Vec<[u8; 4]> {
    let cells = Cells::new();
    // Every wave fits the texture a whole number of times, so one table has all their values.
    let sines: [f32; SIDE] = array::from_fn(|step| (TAU * step as f32 / SIDE as f32).sin());
    let places =
        (0..SIDE * SIDE).map(|index| IVec2::new((index % SIDE) as i32, (index / SIDE) as i32));
    let patterns = Vec::from_iter(places.map(|texel| patterns_at(texel, &cells, &sines)));
    let mean = |channel: usize| {
        patterns.iter().map(|texel| texel[channel]).sum::<f32>() / patterns.len() as f32
    };
    let means = [0, 1, 2, 3].map(mean);
    let centred = |texel: &[f32; 4]| {
        array::from_fn(|channel| ((texel[channel] - means[channel] + 0.5) * 255.0) as u8)
    };
    patterns.iter().map(centred).collect()
}

fn patterns_at(texel: IVec2, cells: &Cells, sines: &[f32; SIDE]) -> [f32; 4] {
    let at = texel.as_vec2() / SIDE as f32;
    let wave = |across: i32, up: i32| {
        sines[(texel.x * across + texel.y * up).rem_euclid(SIDE as i32) as usize]
    };
    let slow = Vec2::new(wave(1, 2), wave(-3, 1));
    let quick = Vec2::new(wave(4, -9), wave(11, 5));
    let (edge, shade) = cells.at(at + slow * 0.02);
    let (wavy_edge, _) = cells.at(at + slow * 0.03 + quick * 0.011);
    let rock = 0.55 * shade - 0.4 * ramp(0.05, 0.015, edge) + 0.12 * ramp(0.14, 0.05, edge);
    let crests = smooth_ramp(0.1, 0.03, wavy_edge)
        * smooth_ramp(-0.7, 0.9, slow.x * slow.y + wave(5, 3) * 0.5);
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

/// A tiling Voronoi pattern. Each grid square holds the position of its cell's centre and the
/// cell's random shade, from 0 to 1. The grid holds the pattern three times each way, so that a
/// search need not wrap round.
struct Cells([[(Vec2, f32); 3 * CELLS]; 3 * CELLS]);

impl Cells {
    fn new() -> Self {
        let cell = |x: usize, y: usize| {
            let draw = |salt| scatter(IVec2::new((x % CELLS) as i32, (y % CELLS) as i32), salt);
            (Vec2::new(x as f32, y as f32) + (Vec2::new(draw(80), draw(81)) * 0.8 + 0.1), draw(82))
        };
        Self(array::from_fn(|y| array::from_fn(|x| cell(x, y))))
    }

    /// Returns a measure of the distance from a point to the edge of its cell, and the shade of
    /// that cell.
    fn at(&self, at: Vec2) -> (f32, f32) {
        // The point is shifted by one whole tile, so that the neighbouring squares never have
        // negative indices.
        let at = (at + 1.0) * CELLS as f32;
        let column = at.x as usize;
        let row = at.y as usize;
        let mut nearest = f32::MAX;
        let mut second = f32::MAX;
        let mut shade = 0.0;
        for cells in &self.0[row - 1..row + 2] {
            for &(centre, number) in &cells[column - 1..column + 2] {
                let squared = at.distance_squared(centre);
                if squared < nearest {
                    (second, nearest, shade) = (nearest, squared, number);
                } else if squared < second {
                    second = squared;
                }
            }
        }
        (second.sqrt() - nearest.sqrt(), shade)
    }
}
