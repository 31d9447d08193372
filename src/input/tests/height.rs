//! Tests climbing, diving, the U-turn and the toggles.

use super::*;
use TouchPhase::{Down, Move, Up};
use glam::{Vec2, vec2};

/// Sends a touch at a position in fractions of the screen, as a script does.
fn touch(controls: &mut Controls, id: u64, phase: TouchPhase, at: Vec2) -> Option<Control> {
    controls.touch(Touch { id, phase, at: at * controls.layout().size })
}

fn tap(controls: &mut Controls, at: Vec2) {
    for phase in [Down, Up] {
        touch(controls, 9, phase, at);
    }
}

const SKY: Vec2 = vec2(0.25, 0.6);
const FIRE: Vec2 = vec2(0.88, 0.8);

#[test]
fn a_thumb_climbs_slides_down_to_dive_and_back_up_to_climb() {
    let mut controls = controls();
    assert_eq!(controls.command().vertical(), 0.0);
    for (phase, y, vertical) in [
        (Down, 0.6, 1.0),
        (Move, 0.64, 1.0),
        (Move, 0.85, -1.0),
        (Move, 0.82, -1.0),
        (Move, 0.7, 1.0),
        (Up, 0.7, 0.0),
    ] {
        touch(&mut controls, 0, phase, SKY.with_y(y));
        assert_eq!(controls.command().vertical(), vertical, "{phase:?} at {y}");
    }
}

#[test]
fn the_places_that_scripts_touch_climb_and_fire_on_every_screen() {
    let screens =
        [(1280.0, 720.0, 1.75), (1024.0, 768.0, 1.5), (840.0, 360.0, 1.0), (640.0, 360.0, 1.0)];
    for (width, height, dp) in screens {
        let mut controls = controls();
        controls.set_screen(vec2(width, height), Insets::default(), dp);
        assert_eq!(touch(&mut controls, 0, Down, SKY), Some(Control::Climb));
        assert_eq!(touch(&mut controls, 1, Down, FIRE), Some(Control::Fire));
        touch(&mut controls, 0, Move, SKY + Vec2::Y * 0.25);
        touch(&mut controls, 1, Move, FIRE - Vec2::Y * 0.25);
        let command = controls.command();
        assert!(command.dive && command.fire && !command.climb);
    }
}

#[test]
fn under_the_one_touch_rule_any_touch_climbs_and_no_touch_sinks() {
    let changes: [fn(&mut ControlSettings); 2] =
        [|settings| settings.one_touch = true, |settings| settings.scheme = Scheme::Classic];
    for change in changes {
        let mut controls = controls_with(change);
        assert_eq!(controls.command().vertical(), -1.0);
        touch(&mut controls, 0, Down, SKY);
        touch(&mut controls, 0, Move, SKY + Vec2::Y * 0.25);
        assert_eq!(controls.command().vertical(), 1.0);
    }
}

#[test]
fn the_dive_key_overrides_climbing() {
    let mut controls = controls();
    controls.key(Key::Climb, true);
    controls.key(Key::Dive, true);
    assert_eq!(controls.command().vertical(), -1.0);
    controls.key(Key::Dive, false);
    assert_eq!(controls.command().vertical(), 1.0);
}

#[test]
fn a_short_tap_on_u_turn_counts_once_and_does_not_climb() {
    let mut controls = controls();
    let layout = *controls.layout();
    tap(&mut controls, layout.turn.centre / layout.size);
    let command = controls.command();
    assert!(command.turn && !command.climb && !controls.command().turn);
}

#[test]
fn toggled_fire_lasts_until_the_next_press() {
    let mut controls = controls_with(|settings| settings.toggle_fire = true);
    tap(&mut controls, FIRE);
    assert!(after(&mut controls, 60).fire);
    controls.key(Key::Fire, true);
    controls.key(Key::Fire, true);
    assert!(!controls.command().fire && !controls.command().fire);
    tap(&mut controls, FIRE);
    controls.release_all();
    assert!(!controls.command().fire);
}

#[test]
fn a_toggled_climb_ends_with_a_press_or_a_dive() {
    let mut controls = controls_with(|settings| settings.toggle_climb = true);
    for vertical in [1.0, 0.0, 1.0] {
        tap(&mut controls, SKY);
        assert_eq!(after(&mut controls, 30).vertical(), vertical);
    }
    controls.key(Key::Dive, true);
    assert_eq!(controls.command().vertical(), -1.0);
    controls.key(Key::Dive, false);
    assert_eq!(controls.command().vertical(), 0.0);
}

#[test]
fn two_thumbs_steer_fire_climb_and_dive_with_the_touch_stick() {
    let mut controls = controls_with(|settings| settings.touch_stick = true);
    let layout = *controls.layout();
    let stick = layout.stick.unwrap();
    touch(&mut controls, 0, Down, (stick.centre + Vec2::X * stick.radius) / layout.size);
    for (phase, slide, vertical) in
        [(Down, 0.0, 0.0), (Move, -0.1, 1.0), (Move, 0.02, 0.0), (Move, 0.1, -1.0)]
    {
        touch(&mut controls, 1, phase, FIRE + Vec2::Y * slide);
        let command = controls.command();
        assert_eq!((command.vertical(), command.fire), (vertical, true));
        assert!(command.steer > 0.9);
    }
}
