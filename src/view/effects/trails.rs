//! The trails behind the ship's wingtips.

use crate::content::ships::{Trail, TrailPattern};
use crate::math::{ramp, smooth_ramp};
use crate::run::Pose;
use crate::sim::Ship;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::Vec3;
use std::collections::VecDeque;
use std::f32::consts::TAU;

/// The length of a trail, in ticks.
const LENGTH: usize = 26;
/// The length of one straight segment of a trail, in ticks.
const STRIDE: usize = 2;

#[derive(Default)]
pub struct Trails {
    /// One sample for each recent tick, newest first.
    samples: VecDeque<TrailSample>,
}

#[derive(Clone, Copy)]
struct TrailSample {
    wingtips: [Vec3; 2],
    /// The trail's strength, from 0 to 1. High speed and sharp turns make the trail stronger.
    effort: f32,
}

pub(super) fn wingtips(pose: Pose, ship: &Ship) -> [Vec3; 2] {
    let left = ship.spec().wingtip;
    [left, left.with_y(-left.y)].map(|tip| pose.position + pose.angles.matrix() * tip)
}

impl Trails {
    pub fn tick(&mut self, ship: &Ship) {
        let effort = 0.8 * ramp(15.0, ship.spec().top_speed, ship.velocity.length())
            + 0.4 * ship.turn_rate.abs() / ship.spec().turn_rate;
        let tips = wingtips(Pose { position: ship.position, angles: ship.angles }, ship);
        self.samples.truncate(LENGTH - 1);
        let effort = if ship.hull > 0 { effort.min(1.0) } else { 0.0 };
        self.samples.push_front(TrailSample { wingtips: tips, effort });
    }

    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, ship: Pose, trail: Trail) {
        let spec = trail.spec();
        let lens = &frame.lens;
        let state = frame.sim.state();
        // The trails start at the ship's interpolated position, which is slightly behind the newest
        // sample.
        let mut from = wingtips(ship, &state.player.ship);
        for (age, &sample) in self.samples.iter().enumerate().skip(STRIDE).step_by(STRIDE) {
            let TrailSample { wingtips: to, effort } = sample;
            let fraction = age as f32 / LENGTH as f32;
            let colour = spec.colours[0].lerp(spec.colours[1], (3.0 * fraction).min(1.0));
            for (from, to) in from.into_iter().zip(to) {
                let strength = effort * (1.0 - fraction) * smooth_ramp(5.0, 16.0, lens.local(to).z);
                if strength <= 0.02 {
                    continue;
                }
                let bar = |to, tint| Sprite::bar(lens, from, to, spec.half_width, tint);
                scene.sprite(match spec.pattern {
                    TrailPattern::Vapour => {
                        bar(to, Tint::light(colour.lerp(Vec3::ONE, 0.55), strength))
                    }
                    TrailPattern::Ribbon => bar(to, Tint::blended(colour, strength)),
                    TrailPattern::Dashes => {
                        bar(from.lerp(to, 0.45), Tint::blended(colour, strength))
                    }
                    TrailPattern::Rainbow => {
                        bar(to, Tint::blended(hue(2.5 * fraction - 0.4 * frame.time), strength))
                    }
                    TrailPattern::Sparks => {
                        let scatter = Vec3::from(
                            [1.7, 2.9, 4.3].map(|rate| (age as f32 * rate + frame.time).sin()),
                        );
                        let at = to + scatter * 3.0 * fraction;
                        let tint = Tint::blended(colour, (2.0 * strength).min(1.0));
                        Sprite::facing(lens, at, spec.half_width, tint, Shape::PUFF)
                    }
                });
            }
            from = to;
        }
    }
}

/// A bright rainbow colour. Adding 1 to `turns` goes once around the colour wheel.
fn hue(turns: f32) -> Vec3 {
    Vec3::from([0.0, 1.0, 2.0].map(|third| 0.6 + 0.4 * (TAU * (turns - third / 3.0)).cos()))
}
