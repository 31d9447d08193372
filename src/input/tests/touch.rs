use super::*;
use crate::input::layout::Slider;
use TouchPhase::{Cancel, Down, Move, Up};
use glam::{Vec2, vec2};

const SKY: Vec2 = vec2(0.25 * 1280.0, 0.6 * 720.0);
const FIRE: Vec2 = vec2(0.88 * 1280.0, 0.8 * 720.0);

fn touch(controls: &mut Controls, id: u64, phase: TouchPhase, at: Vec2) -> Option<Control> {
    controls.touch(Touch { id, phase, at })
}

fn climb_and_fire(controls: &mut Controls) -> [bool; 2] {
    let command = controls.command();
    [command.climb, command.fire]
}

#[test]
fn two_fingers_lift_in_either_order_and_a_cancel_is_a_release() {
    for release in [Up, Cancel] {
        for first in [0, 1] {
            let mut controls = controls();
            assert_eq!(touch(&mut controls, 0, Down, SKY), Some(Control::Climb));
            assert_eq!(touch(&mut controls, 1, Down, FIRE), Some(Control::Fire));
            assert_eq!(climb_and_fire(&mut controls), [true, true]);
            touch(&mut controls, first, release, Vec2::NAN);
            assert_eq!(climb_and_fire(&mut controls), [first != 0, first != 1]);
            assert_eq!(controls.feedback().holds(Control::Fire), first != 1);
            touch(&mut controls, 1 - first, release, SKY);
            assert_eq!(climb_and_fire(&mut controls), [false, false]);
        }
    }
}

#[test]
fn climbing_lasts_until_the_last_finger_lifts() {
    let mut controls = controls();
    touch(&mut controls, 0, Down, SKY);
    touch(&mut controls, 1, Down, SKY + 50.0);
    touch(&mut controls, 0, Up, SKY);
    assert!(after(&mut controls, 5).climb);
}

#[test]
fn a_tap_shorter_than_a_tick_counts_once() {
    let mut controls = controls();
    for (id, at) in [(0, SKY), (1, FIRE)] {
        touch(&mut controls, id, Down, at);
        touch(&mut controls, id, Up, at);
    }
    assert_eq!(climb_and_fire(&mut controls), [true, true]);
    assert_eq!(climb_and_fire(&mut controls), [false, false]);
}

#[test]
fn a_finger_keeps_the_role_it_landed_with() {
    let mut controls = controls();
    let pause = controls.layout().pause.centre;
    touch(&mut controls, 7, Down, SKY);
    for (at, vertical) in [(pause, 1.0), (FIRE, -1.0)] {
        assert_eq!(touch(&mut controls, 7, Move, at), None);
        let command = controls.command();
        assert_eq!((command.vertical(), command.fire), (vertical, false));
    }
    assert_eq!(touch(&mut controls, 7, Up, pause), None);
    assert_eq!(touch(&mut controls, 7, Down, pause), Some(Control::Pause));
    assert_eq!(climb_and_fire(&mut controls), [false, false]);
}

#[test]
fn recentre_makes_the_current_pose_neutral() {
    let mut controls = controls();
    assert!(settle(&mut controls, held(20.0, 20.0)).steer > 0.5);
    let button = controls.layout().recentre.unwrap().centre;
    touch(&mut controls, 0, Down, button);
    assert_neutral(controls.command());
}

#[test]
fn releasing_everything_lifts_fingers_and_keys() {
    let mut controls = controls();
    touch(&mut controls, 0, Down, SKY);
    controls.key(Key::Left, true);
    after(&mut controls, 20);
    controls.key(Key::Fire, true);
    controls.release_all();
    touch(&mut controls, 0, Move, SKY);
    assert_eq!(controls.command(), Command { thrust: Command::CRUISE, ..Command::default() });
}

#[test]
fn the_left_handed_layout_is_a_mirror_image() {
    let mut controls = controls_with(|settings| settings.left_handed = true);
    assert_eq!(touch(&mut controls, 0, Down, FIRE), Some(Control::Climb));
    assert_eq!(touch(&mut controls, 1, Down, vec2(1280.0 - FIRE.x, FIRE.y)), Some(Control::Fire));
}

#[test]
fn auto_fire_needs_no_finger() {
    assert!(controls_with(|settings| settings.auto_fire = true).command().fire);
}

#[test]
fn the_touch_stick_replaces_tilt() {
    let mut controls = controls_with(|settings| settings.touch_stick = true);
    assert_neutral(settle(&mut controls, held(30.0, 0.0)));
    let Circle { centre, radius } = controls.layout().stick.unwrap();
    touch(&mut controls, 0, Down, centre);
    touch(&mut controls, 0, Move, centre + vec2(-3.0, -1.0) * radius);
    let command = controls.command();
    assert_eq!((command.steer, command.thrust, command.climb), (-1.0, 1.0, false));
    touch(&mut controls, 0, Up, centre);
    assert_neutral(controls.command());
}

#[test]
fn the_slider_sets_an_altitude_that_outlasts_the_finger() {
    let mut controls = controls_with(|settings| settings.altitude_slider = true);
    let Slider { top, bottom, .. } = controls.layout().slider.unwrap();
    touch(&mut controls, 0, Down, top);
    assert_eq!(controls.command().altitude, Some(1.0));
    touch(&mut controls, 0, Move, top.lerp(bottom, 0.75) + vec2(300.0, 0.0));
    touch(&mut controls, 0, Up, top);
    assert_eq!(touch(&mut controls, 1, Down, vec2(640.0, 360.0)), None);
    assert_eq!(after(&mut controls, 5).altitude, Some(0.25));
    controls.key(Key::Climb, true);
    assert_eq!(controls.command().altitude, None);
}

#[test]
fn controls_are_48_dp_wide_apart_and_clear_of_cut_outs() {
    let insets = Insets { left: 110.0, top: 10.0, right: 60.0, bottom: 40.0 };
    for (size, dp) in [(vec2(2520.0, 1080.0), 3.0), (vec2(2048.0, 1536.0), 3.0)] {
        for options in 0..8 {
            let mut controls = controls_with(|settings| {
                settings.left_handed = options & 1 != 0;
                settings.touch_stick = options & 2 != 0;
                settings.altitude_slider = options & 4 != 0;
            });
            controls.set_screen(size, insets, dp);
            let TouchLayout { fire, dash, turn, pause, recentre, stick, slider, .. } =
                *controls.layout();
            let mut circles: Vec<_> =
                [Some(fire), Some(dash), Some(turn), Some(pause), recentre, stick]
                    .into_iter()
                    .flatten()
                    .collect();
            if let Some(Slider { top, bottom, half_width }) = slider {
                circles.extend([top, bottom].map(|centre| Circle { centre, radius: half_width }));
            }
            for (index, &Circle { centre, radius }) in circles.iter().enumerate() {
                assert!(radius >= 24.0 * dp);
                assert!((centre - radius).cmpge(vec2(insets.left, insets.top)).all());
                assert!((centre + radius).cmple(size - vec2(insets.right, insets.bottom)).all());
                for other in &circles[..index] {
                    assert!(centre.distance(other.centre) >= radius + other.radius);
                }
            }
        }
    }
}
