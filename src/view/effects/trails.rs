//! The ribbons that stream from the ship's wingtips.

use crate::content::ships::{Trail, TrailPattern};
use crate::math::{ramp, smooth_ramp};
use crate::run::Pose;
use crate::sim::Ship;
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::Vec3;
use std::collections::VecDeque;
use std::f32::consts::TAU;

/// In ticks.
const LENGTH: usize = 26;
/// The ticks that one straight piece spans.
const STRIDE: usize = 2;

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

    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, ship: Pose, trail: Trail) {
        let (spec, lens, state) = (trail.spec(), &frame.lens, frame.sim.state());
        // The ship is drawn short of its newest mark, so the ribbons start from where it is drawn.
        let mut from = wingtips(ship, &state.player.ship);
        for (age, &(to, effort)) in self.marks.iter().enumerate().skip(STRIDE).step_by(STRIDE) {
            let share = age as f32 / LENGTH as f32;
            let colour = spec.colours[0].lerp(spec.colours[1], (3.0 * share).min(1.0));
            for (from, to) in from.into_iter().zip(to) {
                let strength = effort * (1.0 - share) * smooth_ramp(5.0, 16.0, lens.local(to).z);
                if strength <= 0.02 {
                    continue;
                }
                let bar = |to, ink| Sprite::bar(lens, from, to, spec.half_width, ink);
                scene.sprite(match spec.pattern {
                    TrailPattern::Vapour => {
                        bar(to, Ink::light(colour.lerp(Vec3::ONE, 0.55), strength))
                    }
                    TrailPattern::Ribbon => bar(to, Ink::solid(colour, strength)),
                    TrailPattern::Dashes => bar(from.lerp(to, 0.45), Ink::solid(colour, strength)),
                    TrailPattern::Rainbow => {
                        bar(to, Ink::solid(hue(2.5 * share - 0.4 * frame.time), strength))
                    }
                    TrailPattern::Sparks => {
                        let scatter = Vec3::from(
                            [1.7, 2.9, 4.3].map(|rate| (age as f32 * rate + frame.time).sin()),
                        );
                        let (at, ink) = (
                            to + scatter * 3.0 * share,
                            Ink::solid(colour, (2.0 * strength).min(1.0)),
                        );
                        Sprite::facing(lens, at, spec.half_width, ink, Shape::PUFF)
                    }
                });
            }
            from = to;
        }
    }
}

/// A bright colour, this many turns round the spectrum.
fn hue(turns: f32) -> Vec3 {
    Vec3::from([0.0, 1.0, 2.0].map(|third| 0.6 + 0.4 * (TAU * (turns - third / 3.0)).cos()))
}
