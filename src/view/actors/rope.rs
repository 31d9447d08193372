//! Draws one length of rope. A rope sags while it is slack, and is straight and bright when it is taut.

use crate::math::{lerp, rgb, smooth_ramp};
use crate::view::palette::THREAT;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Sprite, Tint};
use glam::Vec3;
use std::f32::consts::PI;

const SEGMENTS: u32 = 10;
/// How far a slack rope sags, as a fraction of its length.
const SAG: f32 = 0.11;
/// The greatest sag, in metres. A long rope would otherwise lie on the ground, out of sight.
const MAX_SAG: f32 = 12.0;
const SLACK_COLOUR: Vec3 = rgb(0xc02040);
/// The colour of a slack leash in a cutscene, where the player does not need to notice the leash.
const CABLE_COLOUR: Vec3 = rgb(0x20141c);
const EDGE_COLOUR: Vec3 = rgb(0x180818);
const TAUT_COLOUR: Vec3 = rgb(0xffc848);

pub struct Rope {
    pub from: Vec3,
    /// The end that is nearer to the player. The rope's pieces are shortest there.
    pub to: Vec3,
    pub look: RopeLook,
}

#[derive(Clone, Copy)]
pub enum RopeLook {
    /// A harmless leash. `tension` and `whip`, the strength of its sideways swing, are from 0 to 1.
    Leash { tension: f32, whip: f32 },
    /// A thick, pulsing cable that damages or holds the ship.
    Dangerous,
}

impl Rope {
    pub fn show(self, scene: &mut Scene, frame: &FrameContext) {
        let Self { from, to, look } = self;
        let (tension, whip) = match look {
            RopeLook::Leash { tension, whip } => (tension, whip),
            RopeLook::Dangerous => (1.0, 0.0),
        };
        let length = from.distance(to);
        if !frame.lens.sees(from.midpoint(to), 0.6 * length + MAX_SAG) {
            return;
        }
        let aside = (to - from).cross(Vec3::Z).normalize_or_zero() + Vec3::Z * 0.6;
        let sag = (SAG * length).min(MAX_SAG) * (1.0 - tension);
        let point = |segment: u32| {
            let left = 1.0 - segment as f32 / SEGMENTS as f32;
            let fraction = 1.0 - left * left;
            let swing = whip * (1.0 - whip) * 0.12;
            let wave =
                if swing > 0.0 { (left * 4.0 * PI + frame.time * 24.0).sin() * swing } else { 0.0 };
            let offset = (aside * wave * length - Vec3::Z * sag) * (fraction * PI).sin();
            frame.sim.stage().terrain.lift(from.lerp(to, fraction) + offset, 0.5)
        };
        let mut start = point(0);
        for end in (1..=SEGMENTS).map(point) {
            look.show_piece(scene, frame, start, end);
            start = end;
        }
    }
}

impl RopeLook {
    pub const TAUT: Self = Self::Leash { tension: 1.0, whip: 0.0 };

    /// Draws one straight piece of a rope.
    pub fn show_piece(self, scene: &mut Scene, frame: &FrameContext, from: Vec3, to: Vec3) {
        let lens = &frame.lens;
        let distance = lens.eye.distance(from.midpoint(to));
        if !lens.sees(from.midpoint(to), from.distance(to) / 2.0 + 2.0 + distance * 0.02) {
            return;
        }
        let (thickness, outer, core) = match self {
            Self::Leash { tension, .. } if !frame.detail.has_aids => (
                lerp(0.6, 1.5, tension),
                CABLE_COLOUR.lerp(THREAT, tension),
                Tint::blended(TAUT_COLOUR, tension),
            ),
            Self::Leash { tension, .. } => (
                lerp(1.0, 1.5, tension),
                SLACK_COLOUR.lerp(THREAT, tension),
                Tint::blended(TAUT_COLOUR, tension),
            ),
            Self::Dangerous => {
                let pulse = (frame.time * 9.0 + (from.x + from.y) * 0.1).sin();
                (2.6, THREAT, Tint::blended(Vec3::ONE, 0.85 + 0.15 * pulse))
            }
        };
        let width = (0.2 + distance * 0.0022 / lens.zoom) * thickness;
        let fade_in = smooth_ramp(8.0, 20.0, distance);
        let line = |width: f32, tint: Tint| Sprite::bar(lens, from, to, width, tint.faded(fade_in));
        if matches!(self, Self::Dangerous) {
            // A dark edge keeps the red cable visible against red rock and lava.
            scene.backdrop(line(width * 2.3, Tint::blended(EDGE_COLOUR, 0.8)));
        }
        scene.backdrop(line(width * 1.5, Tint::blended(outer, 0.95)));
        if core.shows() {
            scene.backdrop(line(width * 0.65, core));
        }
    }
}
