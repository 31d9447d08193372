//! The player's ship.

use super::axes::{self, Angles};
use super::prizes::RING_REACH;
use super::{Stage, WeaponKind, flight};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// About the time that it takes to notice a miss and turn side-on.
const OVERSHOOT_SECONDS: f32 = 1.5;
/// The cosine of the widest bearing that is an easy turn from close by.
const OVERSHOOT_CONE: f32 = 0.4;
/// The share of its turn rate that a player gets, with the time taken to tip the phone.
const EASY_TURN: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Only the yaw steers; pitch and roll are for show.
    pub angles: Angles,
    /// In rad/s, anticlockwise.
    pub turn_rate: f32,
    /// The engine's output, which lags the command's thrust.
    pub throttle: f32,
    /// The hits it can still take.
    pub hull: u8,
    pub weapon: WeaponKind,
    /// The weapon's power level, from 1.
    pub power: u8,
    /// Ticks until it can fire again.
    pub cooldown: u32,
    /// Ticks for which nothing can harm it.
    pub shield: u32,
    /// Ticks for which it draws in rings from afar.
    pub magnet: u32,
    /// Whether it is heading for the arena's edge and close to it.
    pub near_edge: bool,
    /// Ticks until another scrape is reported.
    pub scrape: u32,
}

impl Ship {
    /// In metres.
    pub const RADIUS: f32 = 3.0;
    pub const FULL_HULL: u8 = 5;

    pub(super) fn at_start(stage: &Stage) -> Self {
        Self {
            position: flight::confine(stage.start.position, stage),
            velocity: Vec3::ZERO,
            angles: Angles::level(axes::wrap(stage.start.yaw)),
            turn_rate: 0.0,
            throttle: 0.0,
            hull: Self::FULL_HULL,
            weapon: stage.start.weapon,
            power: stage.start.power,
            cooldown: 0,
            shield: 0,
            magnet: 0,
            near_edge: false,
            scrape: 0,
        }
    }

    pub fn heading(&self) -> Vec2 {
        axes::heading(self.angles.yaw)
    }

    /// Whether a point is so near, and so far off the nose, that only a loop would reach it.
    /// A player who loops for one ring comes out askew for the next, and so loops for them all.
    pub(super) fn overshoots(&self, point: Vec3) -> bool {
        let offset = (point - self.position).truncate();
        let distance = offset.length();
        distance < self.velocity.truncate().length() * OVERSHOOT_SECONDS
            && offset.dot(self.heading()) < distance * OVERSHOOT_CONE
    }

    /// Roughly the metres that it must fly to reach a point, the turn included.
    pub(super) fn way_to(&self, point: Vec3) -> f32 {
        let (level, heading) = ((point - self.position).truncate(), self.heading());
        let radius = self.velocity.truncate().length() / (flight::TURN_RATE * EASY_TURN);
        let aside = level.perp_dot(heading).abs() - RING_REACH / 2.0;
        let is_inside_turn = level.length_squared() < 2.0 * radius * aside;
        let turn =
            if is_inside_turn { TAU } else { (1.0 - level.normalize_or_zero().dot(heading)) * PI };
        point.distance(self.position) + turn * radius / 2.0
    }

    pub(super) fn count_down(&mut self) {
        for timer in [&mut self.cooldown, &mut self.shield, &mut self.magnet, &mut self.scrape] {
            *timer = timer.saturating_sub(1);
        }
    }
}
