//! The ribbons that stream from the ship's wingtips.

use crate::math::{ramp, smooth_ramp};
use crate::run::Pose;
use crate::sim::Ship;

use crate::view::palette::PLAYER;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::Vec3;
use std::collections::VecDeque;

/// In ticks.
const LENGTH: usize = 26;
/// The ticks that one straight piece spans.
const STRIDE: usize = 2;
/// In metres.
const HALF_WIDTH: f32 = 0.13;

#[derive(Default)]
pub struct Trails {
    /// Both wingtips and the trail's strength at each tick, newest first.
    marks: VecDeque<([Vec3; 2], f32)>,
}

fn wingtips(pose: Pose, ship: &Ship) -> [Vec3; 2] {
    let left = ship.spec().wingtip;
    [left, left.with_y(-left.y)].map(|tip| pose.position + pose.angles.matrix() * tip)
}

impl Trails {
    pub fn tick(&mut self, ship: &Ship) {
        let effort = 0.8 * ramp(15.0, ship.spec().top_speed, ship.velocity.length())
            + 0.4 * ship.turn_rate.abs() / ship.spec().turn_rate;
        let tips = wingtips(Pose { position: ship.position, angles: ship.angles }, ship);
        self.marks.truncate(LENGTH - 1);
        self.marks.push_front((tips, if ship.hull > 0 { effort.min(1.0) } else { 0.0 }));
    }

    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, ship: Pose) {
        // The ship is drawn short of its newest mark, so the ribbons start from where it is drawn.
        let mut from = wingtips(ship, &frame.world.state().ship);
        for (age, &(to, effort)) in self.marks.iter().enumerate().skip(STRIDE).step_by(STRIDE) {
            for (from, to) in from.into_iter().zip(to) {
                let strength = effort
                    * ramp(LENGTH as f32, 0.0, age as f32)
                    * smooth_ramp(5.0, 16.0, frame.lens.local(to).z);
                if strength > 0.02 {
                    let ink = Ink::light(PLAYER.lerp(Vec3::ONE, 0.55), strength);
                    scene.sprite(Sprite::between(
                        &frame.lens,
                        from,
                        to,
                        HALF_WIDTH,
                        ink,
                        Shape::BAR,
                    ));
                }
            }
            from = to;
        }
    }
}
