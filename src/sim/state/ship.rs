//! The player's ship.

use super::dash::Dash;
use super::upgrades::Upgrades;
use crate::content::ships::ShipSpec;
use crate::content::{Difficulty, ShipKind, Upgrade, WeaponKind};
use crate::sim::axes::{self, Angles};
use crate::sim::stage::Start;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub position: Vec3,
    pub velocity: Vec3,
    /// The ship's orientation. Only the yaw affects flight. The pitch and roll are only drawn.
    pub angles: Angles,
    /// The turn rate in rad/s. Positive is anticlockwise.
    pub turn_rate: f32,
    /// The engine's output, which follows the command's thrust with a delay.
    pub throttle: f32,
    /// The number of hits that the ship can still take.
    pub hull: u8,
    pub weapon: WeaponKind,
    /// The weapon's power level, from 1.
    pub power: u8,
    /// The ticks until the ship can fire again.
    pub cooldown: u32,
    /// The ticks left in which the ship takes no damage.
    pub shield: u32,
    /// The ticks left in which the ship collects rings from a greater distance.
    pub magnet: u32,
    /// Whether the ship is close to the arena's edge and flying towards it.
    pub near_edge: bool,
    /// The ticks until the ship can scrape again.
    pub scrape: u32,
    #[serde(default)]
    pub kind: ShipKind,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub dash: Dash,
    /// The heat that the ship has gathered near lava, in ticks.
    #[serde(default)]
    pub heat: u32,
    #[serde(default)]
    pub upgrades: Upgrades,
}

impl Ship {
    pub fn spec(&self) -> &'static ShipSpec {
        self.kind.spec()
    }

    /// Creates the ship that a level starts with, at rest at `position`.
    pub fn new(start: &Start, position: Vec3) -> Self {
        let kind = start.ship.unwrap_or_default();
        Self {
            position,
            velocity: Vec3::ZERO,
            angles: Angles::level(axes::wrap(start.yaw)),
            turn_rate: 0.0,
            throttle: 0.0,
            hull: kind.spec().hull,
            weapon: start.weapon,
            power: start.power,
            cooldown: 0,
            shield: crate::sim::ticks(start.shield),
            magnet: 0,
            near_edge: false,
            scrape: 0,
            kind,
            difficulty: Difficulty::default(),
            dash: Dash::default(),
            heat: 0,
            upgrades: Upgrades::default(),
        }
    }

    pub fn full_hull(&self) -> u8 {
        let hull = self.spec().hull.saturating_add_signed(self.difficulty.spec().extra_hull);
        hull.max(1).saturating_add(self.upgrades.level(Upgrade::Plating))
    }

    /// Restores this many of the ship's health points, unless the ship is already destroyed.
    pub fn repair(&mut self, hits: u8) {
        if self.hull > 0 {
            self.hull = self.hull.saturating_add(hits).min(self.full_hull());
        }
    }

    pub fn heading(&self) -> Vec2 {
        axes::heading(self.angles.yaw)
    }

    pub fn count_down(&mut self) {
        for timer in [&mut self.cooldown, &mut self.shield, &mut self.magnet, &mut self.scrape] {
            *timer = timer.saturating_sub(1);
        }
    }
}
