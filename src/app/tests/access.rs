//! Tests the game speed, the button editor, toggles and the gamepad's settings.

use super::*;
use crate::input::Key;
use crate::screens::settings::button_editor::ButtonEditorAction;

fn open_controls_tab(device: Device) -> TestApp {
    let mut app = TestApp::on(device);
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Controls));
    app
}

#[test]
fn half_speed_runs_half_the_ticks_and_marks_the_run_even_after_a_relaunch() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().game_speed = 0.5;
    app.fly_own_level(runs::ROAM);
    let start = app.state().tick;
    app.wait(2.0);
    assert_eq!(app.state().tick - start, ticks(1.0));
    app.send(SystemEvent::Back);
    app.game.context.settings_mut().game_speed = 1.0;
    app.frame(FRAME);

    let mut app = app.relaunch();
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::PlayLevel(0));
    app.wait_for("pause");
    assert!(app.state().player.is_assisted() && app.text("assisted").is_some());
}

#[test]
fn a_slowed_win_is_an_assisted_record_and_ghost_that_still_verifies() {
    use crate::storage::{Class, Recording, Replay};
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().game_speed = 0.9;
    app.fly_own_level(SPRINT);
    app.wait_for("result");
    let run = &app.game.context.activity.session().unwrap().run;
    assert!(Class::of(run).is_assisted);
    assert_eq!((run.summary().assisted, run.summary().medal), (false, None));

    let file = app.folder.path().join("flight");
    Recording::of(run).unwrap().write(&file).unwrap();
    let recording = Recording::read(&file).unwrap();
    assert!(recording.to_light_ghost().unwrap().is_assisted && !recording.summary.assisted);
    assert_eq!(recording.replay().unwrap(), Replay::Verified);
}

#[test]
fn a_tap_on_a_label_changes_no_setting() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenSettings);
    let before = app.game.context.settings().clone();
    for (tab, label) in
        [(Tab::Sound, "Effects"), (Tab::Display, "Quality"), (Tab::Assists, "No damage")]
    {
        app.tap(SettingsAction::SelectTab(tab));
        app.tap_text(label);
        assert_eq!(*app.game.context.settings(), before, "{label}");
    }
}

#[test]
fn frame_statistics_are_drawn_over_a_flight_and_not_over_the_settings() {
    let shows_figures = |app: &mut TestApp| {
        app.game.paint(&[("Triangles".into(), "1".into())]);
        app.game.canvas.lines.iter().any(|(line, _)| line == "Triangles")
    };
    let mut app = open_controls_tab(PHONE);
    assert!(!shows_figures(&mut app));
    app.back(1);
    app.fly_own_level(runs::ROAM);
    assert!(shows_figures(&mut app));
}

#[test]
fn a_dragged_and_enlarged_button_is_kept_until_it_is_reset() {
    let layout = |app: &TestApp| *app.game.context.input.controls.layout();
    let mut app = open_controls_tab(PHONE);
    app.tap(SettingsAction::OpenButtonEditor);
    let default = layout(&app);
    let middle = default.size / 2.0;
    app.game.router.double_tap.advance(1.0);
    app.touch(TouchPhase::Down, default.dash.centre);
    app.touch(TouchPhase::Move, middle);
    app.touch(TouchPhase::Up, middle);
    app.tap(ButtonEditorAction::Grow);
    app.frame(FRAME);

    let mut app = app.relaunch();
    let dash = layout(&app).dash;
    assert!(dash.centre.distance(middle) < 0.1 && dash.radius > default.dash.radius);
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Controls));
    app.tap(SettingsAction::OpenButtonEditor);
    app.tap(ButtonEditorAction::Reset);
    assert_eq!(layout(&app), default);
}

#[test]
fn a_rebound_pad_button_dives_and_the_old_one_does_nothing() {
    let mut app = open_controls_tab(Device::Desktop);
    app.tap(SettingsAction::OpenPage(SettingsPage::Gamepad));
    for (key, button) in [(Key::Dive, PadButton::LeftShoulder), (Key::Dash, PadButton::West)] {
        app.tap(SettingsAction::Rebind(key));
        app.press_pad(button);
    }
    app.back(2);
    app.fly_own_level(runs::ROAM);
    for (button, dives) in
        [(PadButton::LeftTrigger, false), (PadButton::East, false), (PadButton::LeftShoulder, true)]
    {
        app.press_pad(button);
        app.frame(FRAME);
        assert_eq!((app.screen(), app.command().dive), ("flight", dives));
    }
}

#[test]
fn a_hit_rumbles_the_pad_in_use_unless_rumble_is_off() {
    let mut app = TestApp::on(Device::Desktop);
    app.press_pad(PadButton::West);
    for is_on in [true, false] {
        app.game.context.settings_mut().rumble = is_on;
        app.game.context.haptic(Haptic::Thud);
        assert_eq!(app.system.borrow().rumbles, [Haptic::Thud]);
    }
}

#[test]
fn the_button_that_resumes_a_flight_does_not_toggle_climbing() {
    let mut app = TestApp::on(Device::Desktop);
    app.game.context.settings_mut().controls.toggle_climb = true;
    app.fly_own_level(runs::ROAM);
    app.press_pad(PadButton::Start);
    app.wait(1.0);
    app.send(SystemEvent::Pad(PadEvent::Button { button: PadButton::South, down: true }));
    app.wait_for("flight");
    app.send(SystemEvent::Pad(PadEvent::Button { button: PadButton::South, down: false }));
    app.wait(0.1);
    assert!(!app.command().climb);
    app.press_pad(PadButton::South);
    app.wait(0.5);
    assert!(app.command().climb);
}

#[test]
fn a_thumb_ticks_when_it_starts_to_dive_and_the_hud_names_diving() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(runs::ROAM);
    app.system.borrow_mut().haptics.clear();
    app.touch(TouchPhase::Down, DISPLAY.size * vec2(0.25, 0.6));
    assert!(app.text("Dive").is_some() || app.text("DIVE").is_some());
    for y in [0.62, 0.8, 0.85] {
        app.touch(TouchPhase::Move, DISPLAY.size * vec2(0.25, y));
    }
    assert_eq!(app.system.borrow().haptics, [Haptic::Tick; 2]);
}

#[test]
fn the_maker_dives_and_turns_and_lays_no_ring_inside_the_loop() {
    let mut app = TestApp::on(Device::Desktop);
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::Make);
    app.tap(SetupAction::Start);
    app.wait_for("flight");
    app.press("C");
    app.frame(FRAME);
    assert!(app.command().dive);
    let rings = |app: &TestApp| app.ring_count();
    app.wait(5.0);
    app.press("E");
    app.frame(FRAME);
    let before = rings(&app);
    assert!(app.state().player.ship.u_turn.is_some());
    while app.state().player.ship.u_turn.is_some() {
        assert_eq!(rings(&app), before);
        app.frame(FRAME);
    }
    app.wait(5.0);
    assert!(rings(&app) > before);
}
