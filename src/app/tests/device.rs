//! Tests how the game reacts to what a device reports.

use super::*;
use crate::input::Tip;
use crate::platform::SensorKind;
use crate::screens::settings::diagnostics::DiagnosticsAction;
use crate::settings::Quality;

#[test]
fn a_hot_phone_lowers_quality_until_it_is_cool_and_paused_without_changing_the_setting() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().quality = Quality::High;
    app.play(Mode::Classic);
    app.wait_for("flight");
    let drawn = [Heat::Normal, Heat::Hot, Heat::VeryHot, Heat::Normal].map(|heat| {
        app.system.borrow_mut().heat = heat;
        app.wait(0.1);
        app.game.picture_settings().quality
    });
    assert_eq!(drawn, [Quality::High, Quality::Medium, Quality::Low, Quality::Low]);
    assert!(app.text("is hot").is_some());
    app.send(SystemEvent::Back);
    app.wait(0.1);
    assert_eq!(app.game.picture_settings().quality, Quality::High);
}

#[test]
fn unplugging_headphones_pauses() {
    let mut app = TestApp::on(PHONE);
    app.play(Mode::Classic);
    app.wait_for("flight");
    app.send(SystemEvent::HeadphonesOut);
    assert_eq!(app.screen(), "pause");
}

#[test]
fn the_settings_say_when_the_system_has_turned_haptics_off() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Controls));
    for is_off in [false, true] {
        app.system.borrow_mut().facts.haptics_are_off = is_off;
        assert_eq!(app.text("touch feedback").is_some(), is_off);
    }
}

#[test]
fn the_diagnostics_are_measured_and_copied_whole() {
    let mut app = TestApp::on(PHONE);
    let panic = format!("panicked at src/a.rs:1:2:\n{}", "a long story ".repeat(90));
    std::fs::write(app.folder.path().join("last-panic.txt"), &panic).unwrap();
    app.system.borrow_mut().facts.sensor = Some(SensorKind::Accelerometer);
    app.system.borrow_mut().display.refresh_rate = Some(90.0);
    app.sensor_reading = Some(Tip::default().reading());
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Display));
    app.tap(SettingsAction::OpenDiagnostics);
    app.wait(1.5);
    app.tap(DiagnosticsAction::Copy);
    let copied = &app.system.borrow().clipboard;
    for fact in ["accelerometer alone, 60 Hz", "display 90 Hz, game 60 Hz", "1280 × 720", &panic] {
        assert!(copied.contains(fact), "{fact} is not in {copied}");
    }
}

#[test]
fn the_diagnostics_show_no_false_frame_rate_after_the_focus_returns() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Display));
    app.tap(SettingsAction::OpenDiagnostics);
    app.wait(5.0);
    app.send(SystemEvent::FocusGained);
    app.wait(0.5);
    assert!(app.text("game 0 Hz").is_none());
    app.wait(1.0);
    assert!(app.text("game 60 Hz").is_some());
}

#[test]
fn a_desktop_that_simulates_a_phone_keeps_its_touch_buttons_while_keys_tilt_it() {
    for phone in [false, true] {
        let options = Options { phone, level: Some("classic".into()), ..Options::default() };
        let mut app = TestApp::launch(PHONE, Rc::new(TempDir::new().unwrap()), options);
        app.wait_for("flight");
        app.key("Right", true);
        app.wait(0.5);
        assert_eq!((app.command().steer, app.text("Space").is_none()), (1.0, phone));
    }
}

#[test]
fn a_phone_with_no_tilt_says_why_once_and_shows_the_touch_stick_as_on() {
    let mut app = TestApp::on(Device::Phone { has_tilt_sensor: false });
    app.system.borrow_mut().facts.tilt_obstacle = Some(crate::platform::TiltObstacle::Refused);
    app.play(Mode::Classic);
    app.wait_for("flight");
    app.wait(0.5);
    assert!(app.text("Motion access").is_some());
    app.send(SystemEvent::Back);
    app.wait(15.0);
    app.tap(PauseAction::Resume);
    app.wait(2.0);
    assert!(app.screen() == "flight" && app.text("Motion access").is_none());

    app.send(SystemEvent::Back);
    app.tap(PauseAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Controls));
    app.tap_text("there is no tilt");
    app.wait(0.5);
    assert!(app.text("Motion access").is_some());
    assert!(
        !app.game.context.settings().controls.touch_stick,
        "the saved setting must stay on tilt"
    );
}

#[test]
fn a_pad_does_nothing_while_the_game_lacks_the_focus() {
    let mut app = TestApp::on(Device::Desktop);
    app.play(Mode::Classic);
    app.wait_for("flight");
    app.send(SystemEvent::FocusLost);
    app.send(SystemEvent::Pad(PadEvent::Stick(Vec2::NEG_Y)));
    app.press_pad(PadButton::South);
    assert!(app.screen() == "pause" && !app.game.context.input.has_focus);
    app.send(SystemEvent::FocusGained);
    app.press_pad(PadButton::South);
    assert_eq!(app.screen(), "countdown");
}

#[test]
fn one_gesture_on_a_touchpad_turns_one_page() {
    let mut app = TestApp::on(Device::Desktop);
    for number in 0..40 {
        app.save_level(&format!("{number:02}.toml"), SPRINT);
    }
    app.tap(TitleAction::OpenLevels);
    for page in ["2 /", "3 /"] {
        for _ in 0..6 {
            app.send(SystemEvent::Wheel { forward: true });
            app.frame(FRAME);
        }
        app.wait(0.4);
        assert!(app.text(page).is_some(), "{page}");
    }
}
