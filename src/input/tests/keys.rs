use super::*;
use glam::{Vec2, vec2};

#[test]
fn a_key_steers_at_once_steers_fully_in_a_fifth_of_a_second_and_returns_faster() {
    let mut controls = controls();
    after(&mut controls, 5);
    controls.key(Key::Right, true);
    assert!(after(&mut controls, 2).steer > 0.0);
    assert_eq!(after(&mut controls, 10).steer, 1.0);
    assert!(controls.feedback().is_virtual && controls.feedback().tip.roll > 20.0);
    after(&mut controls, 30);
    controls.key(Key::Right, false);
    assert_neutral(after(&mut controls, 6));
}

#[test]
fn keys_reach_every_extreme_in_both_schemes() {
    for scheme in [Scheme::Tilt, Scheme::Classic] {
        for (keys, sign) in [([Key::Right, Key::Up], 1.0), ([Key::Left, Key::Down], -1.0)] {
            let mut controls = controls_with(|settings| settings.scheme = scheme);
            for key in keys {
                controls.key(key, true);
            }
            let command = after(&mut controls, 40);
            assert_near(command.steer, sign, 0.01);
            assert_near(command.thrust, sign, 0.01);
        }
    }
}

#[test]
fn a_level_phone_does_not_cancel_a_held_key() {
    for recline in [0.0, 60.0] {
        let mut controls = controls();
        controls.key(Key::Left, true);
        assert_eq!(settle(&mut controls, held(0.0, recline)).steer, -1.0);
        controls.calibrate();
        assert_eq!(settle(&mut controls, held(0.0, recline)).steer, -1.0);
    }
}

#[test]
fn sources_are_summed_and_clamped() {
    let tilted = Tip::for_command(0.5, Command::CRUISE).reading();
    let mut controls = controls();
    controls.key(Key::Left, true);
    assert_near(settle(&mut controls, tilted).steer, -0.5, 1e-3);
    controls.key(Key::Left, false);
    controls.pad_stick(Vec2::X);
    assert_eq!(settle(&mut controls, tilted).steer, 1.0);
}

#[test]
fn a_key_tapped_within_one_tick_counts() {
    let mut controls = controls();
    controls.key(Key::Fire, true);
    controls.key(Key::Fire, false);
    assert_eq!([controls.command().fire, controls.command().fire], [true, false]);
}

#[test]
fn a_resting_or_faulty_stick_does_nothing() {
    for position in [vec2(0.1, -0.1), Vec2::NAN] {
        let mut controls = controls();
        controls.pad_stick(position);
        assert_neutral(controls.command());
    }
}

#[test]
fn the_mouse_tips_the_phone_only_when_asked_to() {
    for (mouse_steering, expected) in [(false, (0.0, Command::CRUISE)), (true, (1.0, 1.0))] {
        let mut controls = controls_with(|settings| settings.mouse_steering = mouse_steering);
        controls.mouse(vec2(1000.0, 50.0));
        let command = after(&mut controls, 30);
        assert_eq!((command.steer, command.thrust), expected);
    }
}
