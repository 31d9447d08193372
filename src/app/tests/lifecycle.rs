//! Tests pausing, leaving and returning to the game, and the game's requests to a phone.

use super::*;
use crate::input::Tip;

fn flying(device: Device) -> TestApp {
    let mut app = TestApp::on(device);
    app.play(Mode::Classic);
    app.wait_for("flight");
    app.wait(0.5);
    app
}

fn tipped(roll: f32, pitch: f32) -> Option<Reading> {
    Some(Tip { roll, pitch }.reading())
}

#[test]
fn back_pauses_then_steps_back_through_the_menus_then_leaves() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenMissions);
    app.tap(MapAction::PlayMission(0));
    app.wait_for("flight");
    app.send(SystemEvent::Back);
    app.tap(PauseAction::OpenSettings);
    for screen in ["settings", "pause", "missions", "title"] {
        assert_eq!((app.screen(), app.system.borrow().has_quit), (screen, false));
        app.send(SystemEvent::Back);
    }
    assert!(app.system.borrow().has_quit);
}

#[test]
fn suspending_pauses_at_once_and_releases_all_input_and_the_game_resumes_paused() {
    let mut app = flying(PHONE);
    app.touch(TouchPhase::Down, vec2(300.0, 400.0));
    app.key("Left", true);
    app.wait(0.2);
    assert!(app.command().climb && app.system.borrow().screen_kept_on);

    let tick = app.state().tick;
    app.send(SystemEvent::Suspend);
    assert!(app.game.router.is_suspended && !app.system.borrow().screen_kept_on);
    assert_eq!((app.game.music(), app.game.engine()), (None, None));
    app.send(SystemEvent::Resume);
    app.frame(36_000.0);
    assert_eq!((app.screen(), app.state().tick), ("pause", tick));

    app.tap_at(app.game.frame.size * vec2(0.5, 0.62));
    app.wait_for("flight");
    app.wait(0.1);
    assert_eq!((app.command().climb, app.command().steer), (false, 0.0));
}

#[test]
fn the_neutral_pose_is_taken_in_the_countdown_on_resuming_and_by_recentre() {
    let is_neutral = |app: &mut TestApp| {
        app.wait(0.3);
        (app.command().steer, app.command().thrust) == (0.0, Command::CRUISE)
    };
    let mut app = TestApp::on(PHONE);
    app.sensor_reading = tipped(-10.0, 50.0);
    app.play(Mode::Classic);
    app.wait_for("flight");
    assert!(is_neutral(&mut app));

    app.sensor_reading = tipped(10.0, -100.0);
    assert!(!is_neutral(&mut app));
    app.tap_at(app.game.context.input.controls.layout().pause.centre);
    app.tap(PauseAction::Resume);
    app.wait_for("flight");
    assert!(is_neutral(&mut app));

    app.sensor_reading = tipped(0.0, 0.0);
    assert!(!is_neutral(&mut app));
    app.tap_at(app.game.context.input.controls.layout().recentre.unwrap().centre);
    assert!(is_neutral(&mut app));
}

#[test]
fn a_paused_run_outlives_the_process_and_is_offered_as_continue() {
    let mut app = flying(PHONE);
    app.send(SystemEvent::Suspend);
    let state = app.state().clone();
    assert!(app.system.borrow().log.iter().any(|line| line.starts_with("paused {\"t\":0.5")));

    let mut app = app.relaunch();
    app.tap_text("Continue");
    app.wait_for("countdown");
    assert_eq!(*app.state(), state);

    app.send(SystemEvent::Back);
    app.tap(PauseAction::Restart);
    assert!(app.relaunch().text("Continue").is_none());
}

#[test]
fn a_level_that_finishes_loading_in_the_background_waits_paused() {
    let mut app = TestApp::on(PHONE);
    app.play(Mode::Classic);
    assert_eq!(app.screen(), "loading");
    app.send(SystemEvent::Suspend);
    app.wait(0.1);
    assert_eq!(app.screen(), "pause");
}

#[test]
fn nothing_is_drawn_while_paused_or_behind_another_window() {
    let mut app = flying(Device::Desktop);
    assert!(!app.game.is_still());
    app.press("Escape");
    app.sensor_reading = tipped(5.0, 5.0);
    app.wait(1.0);
    assert!(app.game.is_still());
    app.press("Down");
    assert!(!app.game.is_still());

    app.tap(PauseAction::Back);
    app.back(2);
    app.send(SystemEvent::FocusLost);
    app.wait(1.0);
    assert!(app.screen() == "title" && app.game.is_still());
    app.game.input(SystemEvent::FocusGained);
    assert!(!app.game.is_still());
}

#[test]
fn a_phone_with_no_sensor_gets_the_touch_stick() {
    assert!(flying(PHONE).game.context.input.controls.layout().stick.is_none());
    let mut app = flying(Device::Phone { has_tilt_sensor: false });
    let stick = app.game.context.input.controls.layout().stick.unwrap();
    app.touch(TouchPhase::Down, stick.centre + Vec2::X * stick.radius);
    app.wait(0.1);
    assert_eq!(app.command().steer, 1.0);
}

#[test]
fn touches_and_hits_vibrate_unless_haptics_are_off() {
    let ambush = SPRINT.replace("[60, 0, 3]", "[-300, 0, 50]")
        + "[[enemies]]\nkind = \"chaser\"\nposition = [70, 0, 3]\n";
    for haptics in [true, false] {
        let mut app = TestApp::on(PHONE);
        if !haptics {
            app.tap(TitleAction::OpenSettings);
            app.tap(SettingsAction::SelectTab(Tab::Controls));
            app.flip("haptics");
            app.send(SystemEvent::Back);
        }
        app.fly_own_level(&ambush);
        app.system.borrow_mut().haptics.clear();
        app.sensor_reading = Some(Tip::for_command(0.0, 0.0).reading());
        app.tap_at(vec2(300.0, 400.0));
        while app.state().player.hits_taken == 0 && app.state().seconds() < 60.0 {
            app.frame(FRAME);
        }
        let felt = if haptics { &[Haptic::Tick, Haptic::Thud][..] } else { &[] };
        assert_eq!(app.system.borrow().haptics, felt);
    }
}

#[test]
fn a_damaged_profile_is_reported_on_screen() {
    let app = TestApp::on(PHONE);
    std::fs::write(app.folder.path().join("profile.save"), "not a profile").unwrap();
    assert!(app.relaunch().text("was damaged").is_some());
}
