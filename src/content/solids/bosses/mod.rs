//! The models of the bosses. A boss moves along +X and looks back at the player, so its face is
//! towards −X. Each part that can break off is a separate shape.

pub(super) mod carrier;
pub(super) mod carrier_parts;
pub(super) mod dust_devil;
pub(super) mod dust_devil_parts;
pub(super) mod icebreaker;
pub(super) mod icebreaker_parts;
pub mod leviathan;
pub(super) mod tether;
pub(super) mod tether_parts;

use super::parts::Part;
use super::piece::Surface::Plain;
use crate::content::model::{At, Finish, ModelBuilder, matt};
use glam::Vec3;

const BLACK: Finish = matt(0x0e0c16).glowing(0.7);
const IRON: Finish = matt(0x2c2a3c).glowing(0.5);
const STEEL: Finish = matt(0x9ca4c0).glowing(0.4);
const IVORY: Finish = matt(0xfff4dc).glowing(0.6);
const GLARE: Finish = matt(0xff2438).glowing(1.0);
const WHITE_HOT: Finish = matt(0xffe8e0).glowing(1.0);
const EMBER: Finish = matt(0x780c1c).glowing(0.8);
const WEAK: Finish = matt(0x582838).glowing(0.5).weak_point();

/// The direction from a boss to the player.
const FACING: At = [-1.0, 0.0, 0.0];
const LEFT: At = [0.0, 1.0, 0.0];
const UP: At = [0.0, 0.0, 1.0];

const fn block(low: At, high: At) -> Part {
    Part::Block(low, high, Plain)
}

const fn rod(from: At, to: At, radii: [f32; 2]) -> Part {
    Part::Rod(from, to, radii, Plain)
}

const fn strut(from: At, to: At, width: f32, depth: f32) -> Part {
    Part::Strut(from, to, [width, depth], Plain)
}

/// Adds a glowing eye that looks towards −X, in a black socket with this outline.
fn glaring_eye(model: &mut ModelBuilder, socket: &[At]) {
    let centre = socket.iter().copied().map(Vec3::from).sum::<Vec3>() / socket.len() as f32;
    for (scale, rise, finish) in [(1.0, 2.0, BLACK), (0.78, 4.0, GLARE), (0.3, 6.0, WHITE_HOT)] {
        let scaled = |&corner: &At| centre.lerp(corner.into(), scale).to_array();
        let outline = Vec::from_iter(socket.iter().map(scaled));
        model.plate(&outline, [-rise, 0.0, 0.0], 0.9, finish, finish);
    }
}
