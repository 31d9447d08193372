//! The ship's weapons.

use super::audio::Band::{Low, Middle};
use super::audio::Patch;
use super::audio::Wave::{Noise, Saw, TwinSaw};
use super::audio::instruments::{BLIP, PUFF};
use super::table::table;

pub const MAX_POWER: u8 = 3;

table! {
    pub enum WeaponKind: WeaponSpec {
        Bolt = "bolt" => BOLT,
        Spread = "spread" => SPREAD,
        Homing = "homing" => HOMING,
        Lance = "lance" => LANCE,
    }
}

impl WeaponKind {
    /// The weapon's figures at a power level. `power` counts from 1.
    pub fn at_power(self, power: u8) -> &'static PowerLevel {
        &self.spec().powers[usize::from(power.clamp(1, MAX_POWER) - 1)]
    }
}

pub struct WeaponSpec {
    powers: [PowerLevel; MAX_POWER as usize],
    /// The aim assist picks a target up to this far to the left or right of the ship's heading, as
    /// the tangent of the angle.
    pub aim_width: f32,
    /// How fast the shots turn towards their target, in 1/s, or `None` if they fly straight.
    pub homing: Option<f32>,
    /// Whether the shots pass through enemies. Armour, shields and weak points still stop them.
    pub pierces: bool,
    /// A shot's drawn radius before the power level is added, in metres.
    pub drawn_radius: f32,
    /// The extra drawn radius for each power level, in metres.
    pub drawn_radius_per_power: f32,
    /// The length of a shot's trail, in seconds of flight.
    pub tail: f32,
    pub sound: &'static [FiringNote],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PowerLevel {
    pub damage: u8,
    /// The time between volleys, in seconds.
    pub interval: f32,
    /// The speed of a shot, in m/s.
    pub speed: f32,
    /// The range of a shot, in metres.
    pub range: f32,
    /// The number of shots in a volley.
    pub volley: u8,
    /// The colour of a shot, as 0xRRGGBB.
    pub colour: u32,
}

/// One note of a sound effect. The pitch is a MIDI note number, and the times are in seconds.
pub struct FiringNote {
    pub patch: Patch,
    pub pitch: f32,
    pub delay: f32,
    pub length: f32,
    pub gain: f32,
}

const fn level(
    damage: u8,
    interval: f32,
    speed: f32,
    range: f32,
    volley: u8,
    colour: u32,
) -> PowerLevel {
    PowerLevel { damage, interval, speed, range, volley, colour }
}

const fn note(patch: Patch, pitch: f32, length: f32, gain: f32) -> FiringNote {
    FiringNote { patch, pitch, delay: 0.0, length, gain }
}

#[rustfmt::skip]
const BOLT: WeaponSpec = WeaponSpec {
    powers: [
        //    damage interval speed  range volley colour
        level(1,    0.20,    320.0, 380.0, 1,    0xff3b30),
        level(1,    0.13,    350.0, 400.0, 1,    0xff5a36),
        level(2,    0.15,    380.0, 420.0, 1,    0xff7a45),
    ],
    aim_width: 0.14,
    homing: None,
    pierces: false,
    drawn_radius: 1.0,
    drawn_radius_per_power: 0.12,
    tail: 0.06,
    sound: &[note(Patch::fm(1.0, 1.6, 0.05).struck(0.05).bend(22.0, 0.0, 0.04), 69.0, 0.1, 0.2)],
};

const PELLET: Patch =
    Patch::new(Saw).struck(0.04).bend(14.0, 0.0, 0.025).filter(Low, 4500.0, 1500.0, 0.04, 0.9);

#[rustfmt::skip]
const SPREAD: WeaponSpec = WeaponSpec {
    powers: [
        //    damage interval speed  range volley colour
        level(1,    0.36,    280.0, 240.0, 3,    0x6dff8a),
        level(1,    0.36,    290.0, 260.0, 5,    0x8dff7a),
        level(1,    0.30,    300.0, 280.0, 7,    0xb4ff6e),
    ],
    sound: &[
        note(PELLET, 66.0, 0.0144, 0.22),
        FiringNote { delay: 0.018, ..note(PELLET, 69.0, 0.0144, 0.22) },
        note(PUFF.struck(0.04), 0.0, 0.04, 0.3),
    ],
    ..BOLT
};

const RUSH: Patch =
    Patch::new(Noise).attack(0.03).struck(0.08).filter(Middle, 600.0, 3500.0, 0.18, 3.0);

#[rustfmt::skip]
const HOMING: WeaponSpec = WeaponSpec {
    powers: [
        //    damage interval speed  range volley colour
        level(2,    0.55,    190.0, 420.0, 1,    0xb58cff),
        level(2,    0.60,    200.0, 440.0, 2,    0xc49bff),
        level(2,    0.55,    210.0, 460.0, 3,    0xd6b0ff),
    ],
    aim_width: 0.7,
    homing: Some(9.0),
    sound: &[note(RUSH, 0.0, 0.1, 1.1), note(BLIP.struck(0.06).bend(-7.0, 7.0, 0.1), 70.0, 0.1, 0.17)],
    ..BOLT
};

const BEAM: Patch =
    Patch::new(TwinSaw).struck(0.1).bend(12.0, 0.0, 0.02).filter(Middle, 5000.0, 600.0, 0.09, 2.5);

#[rustfmt::skip]
const LANCE: WeaponSpec = WeaponSpec {
    powers: [
        //    damage interval speed  range volley colour
        level(3,    0.65,    720.0, 520.0, 1,    0x5ff0ff),
        level(4,    0.55,    810.0, 560.0, 1,    0x8ff5ff),
        level(6,    0.50,    900.0, 600.0, 1,    0xc4fbff),
    ],
    pierces: true,
    drawn_radius: 1.2,
    drawn_radius_per_power: 0.0,
    tail: 0.09,
    sound: &[note(BEAM, 52.0, 0.1, 0.9), note(Patch::fm(3.5, 1.0, 0.06).struck(0.07), 88.0, 0.1, 0.07)],
    ..BOLT
};
