//! What the game makes of what a device reports.

use super::*;
use crate::input::Tip;
use crate::platform::SensorKind;
use crate::screens::settings::diagnostics::DiagnosticsAction;
use crate::settings::Quality;

#[test]
fn a_hot_phone_draws_less_until_it_is_cool_and_on_the_ground_and_the_setting_is_kept() {
    let mut player = Player::on(PHONE);
    player.game.context.settings_mut().quality = Quality::High;
    player.play(Mode::Classic);
    player.wait_for("flight");
    let drawn = [Heat::Normal, Heat::Hot, Heat::VeryHot, Heat::Normal].map(|heat| {
        player.machine.borrow_mut().heat = heat;
        player.wait(0.1);
        player.game.picture_settings().quality
    });
    assert_eq!(drawn, [Quality::High, Quality::Medium, Quality::Low, Quality::Low]);
    assert!(player.text("is hot").is_some());
    player.send(SystemEvent::Back);
    player.wait(0.1);
    assert_eq!(player.game.picture_settings().quality, Quality::High);
}

#[test]
fn unplugging_headphones_pauses() {
    let mut player = Player::on(PHONE);
    player.play(Mode::Classic);
    player.wait_for("flight");
    player.send(SystemEvent::HeadphonesOut);
    assert_eq!(player.screen(), "pause");
}

#[test]
fn the_settings_say_when_the_system_has_turned_haptics_off() {
    let mut player = Player::on(PHONE);
    player.tap(TitleAction::OpenSettings);
    player.tap(SettingsAction::SelectTab(Tab::Controls));
    for is_off in [false, true] {
        player.machine.borrow_mut().facts.haptics_are_off = is_off;
        assert_eq!(player.text("touch feedback").is_some(), is_off);
    }
}

#[test]
fn the_diagnostics_are_measured_and_copied_whole() {
    let mut player = Player::on(PHONE);
    let panic = format!("panicked at src/a.rs:1:2:\n{}", "a long story ".repeat(90));
    std::fs::write(player.folder.path().join("last-panic.txt"), &panic).unwrap();
    player.machine.borrow_mut().facts.sensor = Some(SensorKind::Accelerometer);
    player.machine.borrow_mut().display.refresh_rate = Some(90.0);
    player.holding = Some(Tip::default().reading());
    player.tap(TitleAction::OpenSettings);
    player.tap(SettingsAction::SelectTab(Tab::Display));
    player.tap(SettingsAction::OpenDiagnostics);
    player.wait(1.5);
    player.tap(DiagnosticsAction::Copy);
    let copied = &player.machine.borrow().clipboard;
    for fact in ["accelerometer alone, 60 Hz", "display 90 Hz, game 60 Hz", "1280 × 720", &panic] {
        assert!(copied.contains(fact), "{fact} is not in {copied}");
    }
}

#[test]
fn a_desktop_that_poses_as_a_phone_keeps_its_touch_buttons_while_keys_tip_it() {
    for phone in [false, true] {
        let options = Options { phone, level: Some("classic".into()), ..Options::default() };
        let mut player = Player::launch(PHONE, Rc::new(TempDir::new().unwrap()), options);
        player.wait_for("flight");
        player.key("Right", true);
        player.wait(0.5);
        assert_eq!((player.command().steer, player.text("Space").is_none()), (1.0, phone));
    }
}

#[test]
fn a_phone_with_no_tilt_says_why_once_and_shows_the_touch_stick_as_on() {
    let mut player = Player::on(Device::Phone { has_tilt_sensor: false });
    player.machine.borrow_mut().facts.tilt_obstacle = Some(crate::platform::TiltObstacle::Refused);
    player.play(Mode::Classic);
    player.wait_for("flight");
    player.wait(0.5);
    assert!(player.text("Motion access").is_some());
    player.send(SystemEvent::Back);
    player.wait(15.0);
    player.tap(PauseAction::Resume);
    player.wait(2.0);
    assert!(player.screen() == "flight" && player.text("Motion access").is_none());

    player.send(SystemEvent::Back);
    player.tap(PauseAction::OpenSettings);
    player.tap(SettingsAction::SelectTab(Tab::Controls));
    player.tap_text("there is no tilt");
    player.wait(0.5);
    assert!(player.text("Motion access").is_some());
    assert!(!player.game.context.settings().controls.touch_stick, "tilt steers once it is back");
}

#[test]
fn a_pad_does_nothing_while_the_game_lacks_the_focus() {
    let mut player = Player::on(Device::Desktop);
    player.play(Mode::Classic);
    player.wait_for("flight");
    player.send(SystemEvent::FocusLost);
    player.send(SystemEvent::Pad(PadEvent::Stick(Vec2::NEG_Y)));
    player.press_pad(PadButton::South);
    assert!(player.screen() == "pause" && !player.game.context.has_focus);
    player.send(SystemEvent::FocusGained);
    player.press_pad(PadButton::South);
    assert_eq!(player.screen(), "countdown");
}

#[test]
fn one_gesture_on_a_touchpad_turns_one_page() {
    let mut player = Player::on(Device::Desktop);
    (0..40).for_each(|number| player.save_level(&format!("{number:02}.toml"), SPRINT));
    player.tap(TitleAction::OpenLevels);
    for page in ["2 /", "3 /"] {
        for _ in 0..6 {
            player.send(SystemEvent::Wheel { forward: true });
            player.frame(FRAME);
        }
        player.wait(0.4);
        assert!(player.text(page).is_some(), "{page}");
    }
}
