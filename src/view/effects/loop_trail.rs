//! The two bright ribbons that draw the shape of a U-turn in the air.

use super::trails::wingtips;
use crate::math::{ramp, smooth_ramp};
use crate::run::Pose;
use crate::sim::Ship;
use crate::sim::state::ship::UTurn;
use crate::view::palette::PLAYER;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Sprite, Tint};
use glam::Vec3;

/// The length of one straight segment of a ribbon, in ticks.
const STRIDE: u32 = 2;
/// A segment has faded out after this many ticks.
const LIFE_TICKS: u32 = UTurn::TICKS;
/// Half the width of a ribbon, in metres.
const HALF_WIDTH: f32 = 0.55;

#[derive(Default)]
pub struct LoopTrail {
    /// The positions of the wingtips during the latest U-turn, one pair for every `STRIDE` ticks.
    wingtips: Vec<[Vec3; 2]>,
    /// The ticks since the latest U-turn began.
    age: u32,
}

impl LoopTrail {
    pub fn tick(&mut self, ship: &Ship) {
        self.age = self.age.saturating_add(1);
        let Some(turn) = ship.u_turn else { return };
        if turn.ticks_done < self.age {
            self.wingtips.clear();
        }
        self.age = turn.ticks_done;
        if turn.ticks_done % STRIDE == 1 {
            let pose = Pose { position: ship.position, angles: ship.angles };
            self.wingtips.push(wingtips(pose, ship));
        }
    }

    pub fn show(&self, scene: &mut Scene, frame: &FrameContext) {
        let lens = &frame.lens;
        for (index, pair) in self.wingtips.windows(2).enumerate() {
            let age = self.age.saturating_sub(index as u32 * STRIDE);
            let freshness = ramp(LIFE_TICKS as f32, 0.4 * LIFE_TICKS as f32, age as f32);
            for (from, to) in pair[0].into_iter().zip(pair[1]) {
                let strength = freshness * smooth_ramp(6.0, 16.0, lens.local(from).z);
                let tint = Tint::blended(PLAYER.lerp(Vec3::ONE, 0.3), strength);
                scene.backdrop(Sprite::bar(lens, from, to, HALF_WIDTH, tint));
            }
        }
    }
}
