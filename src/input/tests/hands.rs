//! Tests the ways that people really hold a phone: while walking, while lying down, and with a palm
//! on the screen.

use super::*;
use crate::sim::{DT, ticks};
use glam::{Quat, Vec3, vec2, vec3};
use std::f32::consts::TAU;

/// The time for two footsteps, in seconds.
const STRIDE: f32 = 1.05;

/// The phone of a walking player. The phone rocks with each stride, and without a gyroscope its
/// readings also include the jolt of each footstep.
#[derive(Clone, Copy)]
struct Walk {
    has_gyroscope: bool,
    roll: f32,
    seconds: f32,
}

impl Walk {
    fn all() -> impl Iterator<Item = Self> {
        let start = |n: u8| Self {
            has_gyroscope: n < 10,
            roll: 0.0,
            seconds: f32::from(n) * STRIDE / 10.0,
        };
        (0..20).map(start)
    }

    fn tick(&mut self, controls: &mut Controls) -> f32 {
        self.seconds += DT;
        let wave = |per_stride: f32| libm::sinf(TAU * per_stride * self.seconds / STRIDE);
        let gravity = held(self.roll + 4.0 * wave(1.0), 20.0 + 3.0 * wave(2.0)).gravity();
        let steps = gravity * (0.55 * wave(2.0) + 0.25 * wave(5.0))
            + vec3(0.06 * wave(1.0) + 0.1 * wave(3.0), 0.1 * wave(4.0), 0.0);
        controls.reading(Reading::of_gravity(if self.has_gyroscope {
            gravity
        } else {
            gravity + steps
        }));
        controls.command().steer
    }

    fn count_down(&mut self, controls: &mut Controls, seconds: f32) {
        for _ in 0..ticks(seconds) {
            self.tick(controls);
            controls.calibrate();
        }
    }

    /// The mean and the standard deviation of the steering over this many strides.
    fn steer(&mut self, controls: &mut Controls, strides: f32) -> (f32, f32) {
        let steers: Vec<f32> = (0..ticks(strides * STRIDE)).map(|_| self.tick(controls)).collect();
        let mean_of =
            |values: &mut dyn Iterator<Item = f32>| values.sum::<f32>() / steers.len() as f32;
        let mean = mean_of(&mut steers.iter().copied());
        (mean, mean_of(&mut steers.iter().map(|steer| (steer - mean).powi(2))).sqrt())
    }
}

#[test]
fn a_walker_flies_straight_wherever_in_a_stride_the_countdown_ends_and_can_still_steer() {
    for mut walk in Walk::all() {
        let mut controls = controls();
        walk.count_down(&mut controls, 2.5);
        let (bias, deviation) = walk.steer(&mut controls, 10.0);
        assert!(bias.abs() < 0.05 && deviation < 0.1, "{bias} ± {deviation}");

        walk.roll = 20.0;
        for _ in 0..ticks(0.5) {
            walk.tick(&mut controls);
        }
        let (steer, _) = walk.steer(&mut controls, 1.0);
        assert!(steer > 0.6, "{steer} over the stride after half a second");
    }
}

#[test]
fn a_walker_who_changes_pose_in_the_countdown_gets_the_new_one() {
    for mut walk in Walk::all() {
        let mut controls = controls();
        walk.count_down(&mut controls, 1.5);
        walk.roll = 30.0;
        walk.count_down(&mut controls, 1.0);
        let (bias, _) = walk.steer(&mut controls, 10.0);
        assert!(bias.abs() < 0.1, "{bias}");
    }
}

#[test]
fn calibration_includes_the_last_small_move_of_a_steady_hand() {
    let mut controls = controls();
    for tick in 0..ticks(2.5) {
        controls.reading(held(if tick < ticks(2.4) { 0.0 } else { 8.0 }, 60.0));
        controls.command();
        controls.calibrate();
    }
    assert_neutral(settle(&mut controls, held(8.0, 60.0)));
}

#[test]
fn steering_responds_quickly_again_after_a_walk() {
    let mut walk = Walk::all().last().unwrap();
    let mut controls = controls();
    walk.steer(&mut controls, 10.0);
    for _ in 0..2 {
        settle(&mut controls, held(0.0, 60.0));
    }
    controls.reading(held(20.0, 60.0));
    let early = after(&mut controls, 4).steer;
    assert!(early > 0.9 * settle(&mut controls, held(20.0, 60.0)).steer);
}

#[test]
fn lying_on_either_side_the_phone_still_steers_like_a_wheel() {
    for (roll, recline) in [(90.0, 90.0), (-90.0, 90.0), (70.0, 30.0), (-75.0, 170.0), (55.0, 90.0)]
    {
        let neutral = held(roll, recline).gravity();
        let command = |axis: Vec3, degrees: f32| {
            let mut controls = controls();
            controls.reading(Reading::of_gravity(neutral));
            controls.calibrate();
            let turned = Quat::from_axis_angle(axis, degrees.to_radians()) * neutral;
            settle(&mut controls, Reading::of_gravity(turned))
        };
        assert_neutral(command(Vec3::Z, 0.0));
        let level_axis = Vec3::Z.cross(neutral).normalize();
        for sign in [-1.0, 1.0] {
            let wheel = command(Vec3::Z, 20.0 * sign);
            let tip = command(level_axis, 20.0 * sign);
            assert!(wheel.steer * sign > 0.55, "{wheel:?} at {roll}°");
            assert_near(wheel.thrust, Command::CRUISE, 0.05);
            assert!(tip.steer == 0.0 && (tip.thrust - Command::CRUISE) * sign > 0.2, "{tip:?}");
        }
    }
}

#[test]
fn a_palm_at_the_edge_does_not_climb_even_if_it_slides_in() {
    let climbs = |fraction: glam::Vec2| {
        let mut controls = controls();
        let size = controls.layout().size;
        controls.touch(Touch { id: 0, phase: TouchPhase::Down, at: size * fraction });
        controls.touch(Touch { id: 0, phase: TouchPhase::Move, at: size / 2.0 });
        // A dive counts too, because a finger that has slid down to the middle of the screen dives
        // instead of climbing.
        controls.command().vertical() != 0.0
    };
    for (inward, expected) in [(0.0, false), (0.009, false), (0.012, true)] {
        let far = 1.0 - inward;
        for fraction in [vec2(inward, 0.5), vec2(far, 0.4), vec2(0.5, inward), vec2(0.5, far)] {
            assert_eq!(climbs(fraction), expected, "{fraction}");
        }
    }
}
