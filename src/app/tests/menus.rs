//! Tests using the menus with keys, a gamepad and the mouse.

use super::*;
use crate::input::Key;
use crate::settings::Quality;

#[test]
fn a_gamepad_alone_reaches_a_mission_flies_it_and_pauses() {
    let mut app = TestApp::on(Device::Desktop);
    let push = |app: &mut TestApp, direction: Vec2| {
        for at in [direction * 0.7, direction, Vec2::ZERO] {
            app.send(SystemEvent::Pad(PadEvent::Stick(at)));
        }
    };
    push(&mut app, Vec2::NEG_Y);
    for _ in 0..5 {
        app.press_pad(PadButton::Left);
    }
    app.press_pad(PadButton::Right);
    while app.focus().as_deref() != Some("OpenMissions") {
        push(&mut app, Vec2::NEG_X);
    }
    app.press_pad(PadButton::South);
    assert_eq!(app.screen(), "missions");
    app.press_pad(PadButton::South);
    app.wait_for("flight");

    app.send(SystemEvent::Pad(PadEvent::Stick(Vec2::X)));
    app.send(SystemEvent::Pad(PadEvent::Button { button: PadButton::RightTrigger, down: true }));
    app.wait(0.1);
    assert_eq!((app.command().steer, app.command().fire), (1.0, true));
    app.press_pad(PadButton::Start);
    assert_eq!(app.screen(), "pause");
    app.press_pad(PadButton::East);
    app.wait_for("flight");
    app.send(SystemEvent::Pad(PadEvent::Disconnected));
    assert_eq!(app.screen(), "pause");
}

#[test]
fn the_mouse_clicks_through_menus_fires_and_pauses() {
    let mut app = TestApp::on(Device::Desktop);
    let click = |app: &mut TestApp, at: Vec2| {
        for down in [true, false] {
            app.game.input(SystemEvent::MouseButton { at, down });
        }
    };
    let play = app.text("Play").unwrap();
    click(&mut app, play);
    app.wait_for("flight");
    click(&mut app, play);
    app.frame(FRAME);
    assert!(app.command().fire && !app.command().climb);
    let pause = app.game.context.input.controls.layout().pause.centre;
    click(&mut app, pause);
    assert_eq!(app.screen(), "pause");
}

#[test]
fn settings_changed_by_keys_in_one_frame_take_effect_and_are_kept() {
    let mut app = TestApp::on(Device::Desktop);
    app.tap(TitleAction::OpenSettings);
    app.press("Right Right Down Left Left PageDown Down Right Right Right Escape");
    let app = app.relaunch();
    assert_eq!(
        (app.game.context.settings().music_volume, app.game.context.settings().quality),
        (0.5, Quality::High)
    );
}

#[test]
fn a_slider_follows_a_finger_past_its_ends() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Sound));
    app.wait(0.1);
    let row = app.game.stack.widgets().0.into_iter().find(|row| row.action == "Cycle(music)");
    let row = row.unwrap().rect;
    let track = Rect { min: row.at(0.585, 0.0), max: row.at(0.985, 1.0) };
    for (phase, across, volume) in [
        (TouchPhase::Down, 0.5, 0.5),
        (TouchPhase::Move, -2.0, 0.0),
        (TouchPhase::Move, 3.0, 1.0),
        (TouchPhase::Up, 3.0, 1.0),
    ] {
        app.touch(phase, track.at(across, 0.5));
        assert_eq!(app.game.context.settings().music_volume, volume);
    }
}

#[test]
fn a_rebound_key_flies_the_ship_and_the_old_one_does_not() {
    let mut app = TestApp::on(Device::Desktop);
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Controls));
    app.tap(SettingsAction::OpenPage(SettingsPage::Keyboard));
    for (key, names) in [(Key::Fire, "Escape"), (Key::Fire, "F3"), (Key::Climb, "P")] {
        app.tap(SettingsAction::Rebind(key));
        app.press(names);
    }
    assert_eq!(app.game.context.settings().keys.names(Key::Fire), ["F", "Ctrl"]);
    app.press("Escape Escape Enter");
    app.wait_for("flight");
    for (name, climbs) in [("Space", false), ("P", true)] {
        app.press(name);
        app.frame(FRAME);
        assert_eq!((app.screen(), app.command().climb), ("flight", climbs));
    }
}

#[test]
fn a_control_with_two_keys_is_held_until_both_are_released() {
    let mut app = TestApp::on(Device::Desktop);
    app.press("Enter");
    app.key("A", true);
    app.key("Left", true);
    app.wait_for("flight");
    app.key("A", false);
    app.wait(0.5);
    assert_eq!(app.command().steer, -1.0);
}

#[test]
fn the_mission_map_stays_cheap_to_draw_in_an_extremely_thin_window() {
    let mut app = TestApp::on(Device::Desktop);
    app.tap(TitleAction::OpenMissions);
    app.resize(vec2(8192.0, 1.0));
    app.wait(1.0);
    let (_, triangles) = app.game.canvas.cost();
    assert!(triangles < 100_000, "the map has {triangles} triangles");
}
