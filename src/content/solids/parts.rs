//! Turns a list of parts into a solid's convex pieces.
//!
//! A part's coordinates are fractions of the solid's size: X and Y run from −0.5 to 0.5, and Z runs
//! from 0 to 1. The parts of a modelled shape are in metres instead.

use super::piece::{Piece, Surface};
use crate::content::model::At;
use Part::{Around, Block, Mirrored, Rod, Round, Strut, Turned};
use glam::{Mat3, Vec3};
use std::f32::consts::TAU;

/// One part of a shape. Radii and thicknesses are fractions of the solid's shortest side.
pub(super) enum Part {
    /// A box between two opposite corners.
    Block(At, At, Surface),
    /// A rectangular bar between two points, with its horizontal width and its depth.
    Strut(At, At, [f32; 2], Surface),
    /// A round rod between two points, with its radius at each end.
    Rod(At, At, [f32; 2], Surface),
    /// An upright shape of revolution at an X and a Y. Each row is (height, radius, surface).
    Turned([f32; 2], &'static [(f32, f32, Surface)]),
    /// The listed parts, and their mirror images across Y = 0.
    Mirrored(&'static [Part]),
    /// This many copies of the listed parts, rotated about the X axis through the solid's centre.
    Round(u32, &'static [Part]),
    /// This many copies of the listed parts, rotated about the solid's vertical axis.
    Around(u32, &'static [Part]),
}

pub(super) fn pieces(parts: &[Part], size: Vec3) -> Vec<Piece> {
    let mut pieces = Vec::new();
    add(&mut pieces, parts, size, size.min_element());
    pieces
}

/// Adds the pieces of `parts` to `pieces`. A negative `size.y` mirrors the parts.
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
            Mirrored(parts) => {
                add(pieces, parts, size, unit);
                add(pieces, parts, size.with_y(-size.y), unit);
            }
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
