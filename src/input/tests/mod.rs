//! Tests the controls with the events that a platform sends.

mod hands;
mod height;
mod keys;
mod placement;
mod tilt;
mod touch;

use super::pose::Attitude;
use super::*;
use crate::sim::{Command, TICKS_PER_SECOND};

fn controls() -> Controls {
    Controls::new(ControlSettings::default())
}

fn controls_with(change: impl FnOnce(&mut ControlSettings)) -> Controls {
    let mut settings = ControlSettings::default();
    change(&mut settings);
    Controls::new(settings)
}

/// The reading of a phone that is rolled to the right and reclined from flat by these angles, in
/// degrees.
fn held(roll: f32, recline: f32) -> Reading {
    Reading::of_gravity(Attitude { roll, recline }.gravity())
}

/// Sends `reading` for one second, and returns the last command.
fn settle(controls: &mut Controls, reading: Reading) -> Command {
    for _ in 0..TICKS_PER_SECOND {
        controls.reading(reading);
        controls.command();
    }
    controls.feedback().command
}

/// Advances by `ticks` ticks, and returns the last command.
fn after(controls: &mut Controls, ticks: u32) -> Command {
    (0..ticks).map(|_| controls.command()).last().unwrap()
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}

#[track_caller]
fn assert_neutral(command: Command) {
    assert_eq!((command.steer, command.thrust), (0.0, Command::CRUISE));
}
