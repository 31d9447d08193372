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
    /// Whether the player has climbed or dived away from the line of rings. The ship is then not
    /// pulled towards the next ring's height.
    #[serde(default)]
    pub has_left_trail: bool,
    #[serde(default)]
    pub u_turn: Option<UTurn>,
    /// Whether the U-turn button was held in the last tick. Holding the button makes only one turn.
    #[serde(default)]
    pub was_turn_pressed: bool,
}

/// A U-turn that is in progress.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct UTurn {
    pub ticks_done: u32,
    /// The ship's yaw when the turn began, in radians.
    pub start_yaw: f32,
    /// The ship's speed at the start and at the end of the turn, in m/s.
    pub speed: f32,
    pub is_to_right: bool,
}

impl UTurn {
    pub const TICKS: u32 = crate::sim::ticks(1.0);

    pub fn final_yaw(self) -> f32 {
        axes::wrap(self.start_yaw + std::f32::consts::PI)
    }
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
            has_left_trail: false,
            u_turn: None,
            was_turn_pressed: false,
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

    /// Uses an upgrade to cancel a hit, if the ship has one that is ready. Returns that upgrade.
    pub fn absorb_hit(&mut self, is_crash: bool) -> Option<Upgrade> {
        const SECOND_WIND_HULL: u8 = 2;
        let is_dash_full = self.dash.charges() == Dash::MAX_CHARGES;
        if is_crash && is_dash_full && self.upgrades.has(Upgrade::Bumper) {
            self.dash.quarters = 0;
            Some(Upgrade::Bumper)
        } else if std::mem::take(&mut self.upgrades.effects.has_ring_shield) {
            Some(Upgrade::RingShield)
        } else if self.hull == 1 && self.upgrades.has(Upgrade::SecondWind) {
            self.upgrades.set_level(Upgrade::SecondWind, 0);
            self.hull = SECOND_WIND_HULL.min(self.full_hull());
            Some(Upgrade::SecondWind)
        } else {
            None
        }
    }

    /// Whether the ship cuts the taut tethers that it touches.
    pub fn cuts_tethers(&self) -> bool {
        /// The Razor upgrade works above this fraction of the ship's top speed.
        const RAZOR_SPEED_FRACTION: f32 = 0.85;
        let least_speed = RAZOR_SPEED_FRACTION * self.spec().top_speed;
        self.dash.is_on()
            || (self.upgrades.has(Upgrade::Razor)
                && self.velocity.truncate().length() > least_speed)
    }

    pub fn can_u_turn(&self) -> bool {
        self.u_turn.is_none() && self.hull > 0
    }

    /// The yaw that the ship will have when its U-turn ends, or its current yaw if it is not turning.
    pub fn yaw_after_u_turn(&self) -> f32 {
        self.u_turn.map_or(self.angles.yaw, UTurn::final_yaw)
    }

    /// The position of the drone that fights for the player, while there is such a drone.
    pub fn ally(&self) -> Option<Vec3> {
        const PLACE: Vec3 = Vec3::new(7.0, -11.0, 4.0);
        let offset = self.heading().rotate(PLACE.truncate()).extend(PLACE.z);
        (self.upgrades.effects.ally_ticks > 0).then_some(self.position + offset)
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
