//! The menus, worked by keys, a pad and the mouse.

use super::*;
use crate::input::Key;
use crate::settings::Quality;

#[test]
fn a_gamepad_alone_reaches_a_mission_flies_it_and_pauses() {
    let mut player = Player::on(Device::Desktop);
    let push = |player: &mut Player, way: Vec2| {
        [way * 0.7, way, Vec2::ZERO]
            .into_iter()
            .for_each(|at| player.send(SystemEvent::Pad(PadEvent::Stick(at))));
    };
    push(&mut player, Vec2::NEG_Y);
    (0..5).for_each(|_| player.press_pad(PadButton::Left));
    player.press_pad(PadButton::Right);
    while player.focus().as_deref() != Some("OpenMissions") {
        push(&mut player, Vec2::NEG_X);
    }
    player.press_pad(PadButton::South);
    assert_eq!(player.screen(), "missions");
    player.press_pad(PadButton::South);
    player.wait_for("flight");

    player.send(SystemEvent::Pad(PadEvent::Stick(Vec2::X)));
    player.send(SystemEvent::Pad(PadEvent::Button { button: PadButton::RightTrigger, down: true }));
    player.wait(0.1);
    assert_eq!((player.command().steer, player.command().fire), (1.0, true));
    player.press_pad(PadButton::Start);
    assert_eq!(player.screen(), "pause");
    player.press_pad(PadButton::East);
    player.wait_for("flight");
    player.send(SystemEvent::Pad(PadEvent::Disconnected));
    assert_eq!(player.screen(), "pause");
}

#[test]
fn the_mouse_clicks_through_menus_fires_and_pauses() {
    let mut player = Player::on(Device::Desktop);
    let click = |player: &mut Player, at: Vec2| {
        [true, false]
            .into_iter()
            .for_each(|down| player.game.input(SystemEvent::MouseButton { at, down }));
    };
    let play = player.text("Play").unwrap();
    click(&mut player, play);
    player.wait_for("flight");
    click(&mut player, play);
    player.frame(FRAME);
    assert!(player.command().fire && !player.command().climb);
    let pause = player.game.context.controls.layout().pause.centre;
    click(&mut player, pause);
    assert_eq!(player.screen(), "pause");
}

#[test]
fn settings_changed_by_keys_in_one_frame_take_effect_and_are_kept() {
    let mut player = Player::on(Device::Desktop);
    player.tap(TitleAction::OpenSettings);
    player.press("Right Right Down Left Left PageDown Down Right Right Right Escape");
    let player = player.relaunch();
    assert_eq!(
        (player.game.context.settings().music_volume, player.game.context.settings().quality),
        (0.5, Quality::High)
    );
}

#[test]
fn a_slider_follows_a_finger_past_its_ends() {
    let mut player = Player::on(PHONE);
    player.tap(TitleAction::OpenSettings);
    player.tap(SettingsAction::SelectTab(Tab::Sound));
    player.wait(0.1);
    let row = player.game.stack.widgets().0.into_iter().find(|row| row.action == "Cycle(music)");
    let row = row.unwrap().rect;
    let track = Rect { min: row.at(0.585, 0.0), max: row.at(0.985, 1.0) };
    for (phase, across, volume) in [
        (TouchPhase::Down, 0.5, 0.5),
        (TouchPhase::Move, -2.0, 0.0),
        (TouchPhase::Move, 3.0, 1.0),
        (TouchPhase::Up, 3.0, 1.0),
    ] {
        player.touch(phase, track.at(across, 0.5));
        assert_eq!(player.game.context.settings().music_volume, volume);
    }
}

#[test]
fn a_rebound_key_flies_the_ship_and_the_old_one_does_not() {
    let mut player = Player::on(Device::Desktop);
    player.tap(TitleAction::OpenSettings);
    player.tap(SettingsAction::SelectTab(Tab::Controls));
    for (key, names) in [(Key::Fire, "Escape"), (Key::Fire, "F3"), (Key::Climb, "P")] {
        player.tap(SettingsAction::Rebind(key));
        player.press(names);
    }
    assert_eq!(player.game.context.settings().keys.names(Key::Fire), ["F", "Ctrl"]);
    player.press("Escape Enter");
    player.wait_for("flight");
    for (name, climbs) in [("Space", false), ("P", true)] {
        player.press(name);
        player.frame(FRAME);
        assert_eq!((player.screen(), player.command().climb), ("flight", climbs));
    }
}

#[test]
fn a_control_with_two_keys_is_held_until_both_are_let_go() {
    let mut player = Player::on(Device::Desktop);
    player.press("Enter");
    player.key("A", true);
    player.key("Left", true);
    player.wait_for("flight");
    player.key("A", false);
    player.wait(0.5);
    assert_eq!(player.command().steer, -1.0);
}
