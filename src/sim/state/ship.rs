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
    #[serde(default)]
    pub kind: ShipKind,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub dash: Dash,
    /// Ticks for which it has been too near lava.
    #[serde(default)]
    pub heat: u32,
    #[serde(default)]
    pub upgrades: Upgrades,
}

impl Ship {
    pub fn spec(&self) -> &'static ShipSpec {
        self.kind.spec()
    }

    /// At rest at `position`, as a level starts it.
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

    /// Gives back hits, unless it is already lost.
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
