use super::*;
use glam::{Quat, Vec3, vec3};
use quad_rand::RandGenerator;

const NEUTRAL_RECLINES: [f32; 6] = [0.0, 45.0, 60.0, 90.0, 135.0, 179.0];
const ROTATIONS: [Rotation; 4] =
    [Rotation::Deg0, Rotation::Deg90, Rotation::Deg180, Rotation::Deg270];

fn calibrated(roll: f32, recline: f32) -> Controls {
    let mut controls = controls();
    controls.reading(held(roll, recline));
    controls.calibrate();
    controls
}

/// The reading that a device reports when its screen is rotated by `rotation` and gravity in screen
/// coordinates is `screen`.
fn reported(screen: Vec3, units: SensorUnits, rotation: Rotation) -> Reading {
    let turn = 90.0 * ROTATIONS.iter().position(|&each| each == rotation).unwrap() as f32;
    let device = Quat::from_rotation_z(-turn.to_radians()) * screen;
    let scale = if units == SensorUnits::Android { -9.806_65 } else { 1.0 };
    Reading { accel: device * scale, units, rotation }
}

/// Sends samples at `rate` Hz, and returns the command of each tick.
fn stream(
    controls: &mut Controls,
    rate: u32,
    ticks: u32,
    mut sample: impl FnMut() -> Reading,
) -> Vec<Command> {
    let mut sent = 0;
    let mut tick = |tick: u32| {
        while sent * TICKS_PER_SECOND < (tick + 1) * rate {
            controls.reading(sample());
            sent += 1;
        }
        controls.command()
    };
    (0..ticks).map(&mut tick).collect()
}

/// Adds Gaussian noise of 0.02 g to each axis.
fn noisy(reading: Reading, random: &RandGenerator) -> Reading {
    let noise = || 0.02 * ((0..12).map(|_| random.gen_range(0.0f32, 1.0)).sum::<f32>() - 6.0);
    Reading { accel: reading.accel + vec3(noise(), noise(), noise()), ..reading }
}

#[test]
fn an_upright_phone_reads_as_gravity_down_the_screen_at_every_rotation() {
    let upright =
        [vec3(0.0, 9.81, 0.0), vec3(9.81, 0.0, 0.0), vec3(0.0, -9.81, 0.0), vec3(-9.81, 0.0, 0.0)];
    for (accel, rotation) in upright.into_iter().zip(ROTATIONS) {
        let android = Reading { accel, units: SensorUnits::Android, rotation };
        let ios = Reading { accel: accel / -9.81, units: SensorUnits::Ios, rotation };
        assert!(android.gravity().abs_diff_eq(Vec3::NEG_Y, 1e-3));
        assert!(ios.gravity().abs_diff_eq(Vec3::NEG_Y, 1e-3));
    }
}

#[test]
fn one_pose_gives_one_command_on_both_platforms_at_all_rotations() {
    let pose = held(12.0, 45.0);
    let expected = settle(&mut controls(), pose);
    assert!(expected.steer > 0.2 && expected.thrust > Command::CRUISE + 0.1);
    for units in [SensorUnits::Android, SensorUnits::Ios] {
        for rotation in ROTATIONS {
            let command = settle(&mut controls(), reported(pose.gravity(), units, rotation));
            assert_near(command.steer, expected.steer, 1e-4);
            assert_near(command.thrust, expected.thrust, 1e-4);
        }
    }
}

#[test]
fn a_flip_from_90_to_270_in_flight_changes_nothing() {
    let mut controls = calibrated(4.0, 40.0);
    let pose = held(19.0, 30.0).gravity();
    let before = settle(&mut controls, reported(pose, SensorUnits::Android, Rotation::Deg90));
    let flipped = reported(pose, SensorUnits::Android, Rotation::Deg270);
    for command in stream(&mut controls, 100, 30, || flipped) {
        assert_near(command.steer, before.steer, 1e-3);
        assert_near(command.thrust, before.thrust, 1e-3);
    }
}

#[test]
fn neutral_is_60_degrees_from_flat_until_calibrated() {
    assert_neutral(settle(&mut controls(), held(0.0, 60.0)));
    assert_eq!(settle(&mut controls(), held(0.0, 0.0)).thrust, 1.0);
    assert_eq!(settle(&mut controls(), held(0.0, 90.0)).thrust, -1.0);
}

#[test]
fn at_any_neutral_1_5_degrees_has_no_effect_and_30_degrees_has_the_full_effect() {
    for recline in NEUTRAL_RECLINES {
        let at =
            |roll, pitch: f32| settle(&mut calibrated(0.0, recline), held(roll, recline - pitch));
        for sign in [-1.0, 1.0] {
            assert_neutral(at(1.5 * sign, 1.5 * sign));
            assert_eq!(at(30.0 * sign, 0.0).steer, sign);
            assert_eq!(at(0.0, 30.0 * sign).thrust, sign);
            assert_eq!(at(0.0, 30.0 * sign).steer, 0.0);
        }
    }
}

#[test]
fn the_response_is_continuous_and_rising() {
    let at = |step: i32| {
        let degrees = step as f32 / 10.0;
        settle(&mut controls(), Tip { roll: degrees, pitch: degrees }.reading())
    };
    for step in -350..350 {
        let (low, high) = (at(step), at(step + 1));
        let rises = [high.steer - low.steer, high.thrust - low.thrust];
        assert!(rises.iter().all(|rise| (0.0..0.025).contains(rise)), "{step}: {rises:?}");
        if (20..250).contains(&step.abs()) {
            assert!(rises.iter().all(|&rise| rise > 0.0), "{step}: {rises:?}");
        }
    }
}

#[test]
fn pulling_back_brakes_then_hovers_then_reverses() {
    let thrust = |pitch: f32| settle(&mut controls(), Tip { roll: 0.0, pitch }.reading()).thrust;
    assert!((0.2..0.5).contains(&thrust(-9.0)));
    assert_near(thrust(-17.0), 0.0, 0.03);
    assert_near(thrust(-19.0), 0.0, 0.03);
    assert!(thrust(-23.0) < -0.3);
}

#[test]
fn steering_by_25_degrees_hardly_moves_thrust_however_the_wrists_turn() {
    for recline in NEUTRAL_RECLINES {
        let neutral = held(0.0, recline).gravity();
        let level_axis = Vec3::X.cross(neutral);
        for axis in [level_axis, Vec3::Y, Vec3::Z] {
            let turned = Quat::from_axis_angle(axis, 25f32.to_radians()) * neutral;
            let command = settle(&mut calibrated(0.0, recline), Reading::of_gravity(turned));
            assert_near(command.thrust, Command::CRUISE, 0.05);
        }
    }
}

#[test]
fn a_20_degree_step_is_90_percent_done_within_70_ms_at_any_sample_rate() {
    const TICKS_IN_70_MS: usize = 4;
    for rate in [3, 50, 60, 100, 200] {
        for (roll, pitch) in [(20.0, 0.0), (0.0, 20.0), (0.0, -20.0)] {
            let mut controls = controls();
            settle(&mut controls, Tip::default().reading());
            let commands = stream(&mut controls, rate, 120, || Tip { roll, pitch }.reading());
            let effect = |command: Command| command.steer + command.thrust - Command::CRUISE;
            let done = effect(commands[TICKS_IN_70_MS - 1]) / effect(commands[119]);
            assert!((0.9..=1.0).contains(&done), "{done} at {rate} Hz");
        }
    }
}

#[test]
fn a_steady_hand_steers_steadily_through_sensor_noise() {
    let random = RandGenerator::new();
    for roll in [0.0, 5.0, 10.0, 15.0, 20.0, 24.0] {
        let commands = stream(&mut controls(), 100, 3600, || noisy(held(roll, 60.0), &random));
        let steers: Vec<f32> = commands[30..].iter().map(|command| command.steer).collect();
        let mean = steers.iter().sum::<f32>() / steers.len() as f32;
        let squares: f32 = steers.iter().map(|steer| (steer - mean).powi(2)).sum();
        let deviation = (squares / steers.len() as f32).sqrt();
        assert!(deviation < 0.02, "{deviation} at {roll}°");
    }
}

#[test]
fn calibration_removes_a_sideways_bias() {
    let unbiased = settle(&mut calibrated(0.0, 50.0), held(10.0, 40.0));
    let mut controls = calibrated(-14.0, 50.0);
    assert_neutral(settle(&mut controls, held(-14.0, 50.0)));
    let biased = settle(&mut controls, held(-4.0, 40.0));
    assert_near(biased.steer, unbiased.steer, 1e-3);
    assert_near(biased.thrust, unbiased.thrust, 1e-3);
}

#[test]
fn calibrating_just_after_a_move_takes_the_new_pose() {
    for degrees in [3.0, 40.0] {
        let mut controls = controls();
        settle(&mut controls, held(0.0, 60.0));
        controls.reading(held(degrees, 60.0 + degrees));
        controls.calibrate();
        for _ in 0..25 {
            assert_neutral(controls.command());
        }
    }
}

#[test]
fn calibration_is_not_biased_by_one_noisy_sample() {
    let random = RandGenerator::new();
    for _ in 0..200 {
        let mut controls = controls();
        stream(&mut controls, 100, 60, || noisy(held(0.0, 45.0), &random));
        controls.calibrate();
        assert_neutral(settle(&mut controls, held(0.0, 45.0)));
    }
}

#[test]
fn no_sensor_means_neutral_and_calibrates_nothing() {
    let mut controls = controls();
    controls.calibrate();
    assert_neutral(after(&mut controls, 10));
    assert_eq!(settle(&mut controls, held(30.0, 60.0)).steer, 1.0);
}

#[test]
fn one_reading_holds_for_half_a_second() {
    let mut controls = controls();
    controls.reading(held(30.0, 60.0));
    for _ in 0..30 {
        assert_eq!(controls.command().steer, 1.0);
    }
    assert_neutral(controls.command());
}

#[test]
fn bad_samples_are_dropped_and_a_run_of_them_means_neutral() {
    for accel in [Vec3::ZERO, Vec3::splat(0.05), Vec3::NAN, Vec3::INFINITY, Vec3::splat(1e30)] {
        let (good, bad) = (held(15.0, 60.0), Reading::of_gravity(accel));
        let mut controls = controls();
        let steering = settle(&mut controls, good);
        controls.reading(bad);
        assert_eq!(controls.command(), steering);
        assert_neutral(*stream(&mut controls, 100, 3, || bad).last().unwrap());
        controls.calibrate();
        assert_eq!(settle(&mut controls, good), steering);
    }
}

#[test]
fn the_classic_scheme_uses_gravity_without_calibration() {
    let classic = || controls_with(|settings| settings.scheme = Scheme::Classic);
    for (recline, thrust) in [(0.0, 1.0), (60.0, 0.0), (90.0, -1.0), (150.0, -1.0)] {
        assert_near(settle(&mut classic(), held(0.0, recline)).thrust, thrust, 1e-5);
    }
    let mut controls = classic();
    assert_near(controls.command().thrust, 0.0, 1e-6);
    controls.reading(Reading::of_gravity(vec3(0.01, -0.6, -0.7)));
    controls.calibrate();
    let command = controls.command();
    assert_near(command.steer, 0.01, 1e-6);
    assert_near(command.thrust, 0.4, 1e-6);
}

#[test]
fn each_axis_has_its_own_sensitivity_and_inversion() {
    let tip = Tip { roll: 14.0, pitch: 14.0 }.reading();
    let plain = settle(&mut controls(), tip);
    let sensitive = settle(&mut controls_with(|settings| settings.steer.sensitivity = 2.0), tip);
    assert_eq!((sensitive.steer, sensitive.thrust), (1.0, plain.thrust));
    let inverted = settle(&mut controls_with(|settings| settings.thrust.inverted = true), tip);
    assert!(inverted.steer == plain.steer && inverted.thrust < Command::CRUISE - 0.2);
    let damaged = settle(&mut controls_with(|settings| settings.steer.sensitivity = f32::NAN), tip);
    assert_eq!(damaged, plain);
}

#[test]
fn the_tip_for_a_command_gives_that_command() {
    for step in -10..=10 {
        let (steer, thrust) = (step as f32 / 10.0, step as f32 / -10.0);
        let command = settle(&mut controls(), Tip::for_command(steer, thrust).reading());
        assert_near(command.steer, steer, 1e-3);
        assert_near(command.thrust, thrust, 1e-3);
    }
}
