//! Turns a list of parts into a solid's convex pieces.
//!
//! A part's coordinates are fractions of the solid's size: X and Y run from −0.5 to 0.5, and Z runs
//! from 0 to 1.

use super::piece::{Piece, Surface};
use Part::{Around, Block, Mirrored, Rod, Round, Strut, Turned};
use glam::{Mat3, Vec3};
use std::f32::consts::TAU;

type At = [f32; 3];

/// Radii and thicknesses are shares of the solid's shortest side.
pub(super) enum Part {
    /// Between two corners.
    Block(At, At, Surface),
    /// Between two points: its width, which is level, and its depth.
    Strut(At, At, [f32; 2], Surface),
    /// Between two points, with its radius at each.
    Rod(At, At, [f32; 2], Surface),
    /// Upright at an X and a Y, from rows of height, radius and surface.
    Turned([f32; 2], &'static [(f32, f32, Surface)]),
    /// These, and their mirror images across Y = 0.
    Mirrored(&'static [Part]),
    /// So many copies of these, about the axis along X through the solid's middle.
    Round(u32, &'static [Part]),
    /// The same, about its upright axis.
    Around(u32, &'static [Part]),
}

pub(super) fn pieces(parts: &[Part], size: Vec3) -> Vec<Piece> {
    let mut pieces = Vec::new();
    add(&mut pieces, parts, size, size.min_element());
    pieces
}

/// A negative size along Y mirrors them.
fn add(pieces: &mut Vec<Piece>, parts: &[Part], size: Vec3, unit: f32) {
    let place = |at: At| Vec3::from(at) * size;
    for part in parts {
        match *part {
            Block(low, high, surface) => {
                let (low, high) = (place(low), place(high));
                pieces
                    .push(Piece::cuboid(low.lerp(high, 0.5), (high - low).abs()).showing(surface));
            }
            Strut(from, to, [width, depth], surface) => pieces.push(
                Piece::bar(place(from), place(to), width * unit, depth * unit).showing(surface),
            ),
            Rod(from, to, radii, surface) => pieces.push(
                Piece::cone(place(from), place(to), radii.map(|radius| radius * unit))
                    .showing(surface),
            ),
            Turned([x, y], profile) => {
                for rows in profile.windows(2).filter(|rows| rows[1].0 > rows[0].0) {
                    let [(foot, bottom, _), (head, top, surface)] = [rows[0], rows[1]];
                    add(
                        pieces,
                        &[Rod([x, y, foot], [x, y, head], [bottom, top], surface)],
                        size,
                        unit,
                    );
                }
            }
            Mirrored(parts) => [size, size.with_y(-size.y)]
                .into_iter()
                .for_each(|size| add(pieces, parts, size, unit)),
            Round(count, copied) | Around(count, copied) => {
                let axis = if matches!(part, Round(..)) { Vec3::X } else { Vec3::Z };
                let middle = Vec3::Z * size.z / 2.0;
                for copy in 0..count {
                    let turn = Mat3::from_axis_angle(axis, TAU * copy as f32 / count as f32);
                    let first = pieces.len();
                    add(pieces, copied, size, unit);
                    for piece in &mut pieces[first..] {
                        piece.placement.origin = middle + turn * (piece.placement.origin - middle);
                        piece.placement.rotation = turn * piece.placement.rotation;
                    }
                }
            }
        }
    }
}
