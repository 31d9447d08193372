//! Pausing, leaving and coming back, and what the game asks of a phone.

use super::*;
use crate::input::Tip;

fn flying(device: Device) -> Player {
    let mut player = Player::on(device);
    player.play(Mode::Classic);
    player.wait_for("flight");
    player.wait(0.5);
    player
}

fn tipped(roll: f32, pitch: f32) -> Option<Reading> {
    Some(Tip { roll, pitch }.reading())
}

#[test]
fn back_pauses_then_steps_back_through_the_menus_then_leaves() {
    let mut player = Player::on(PHONE);
    player.tap(TitleAction::OpenMissions);
    player.tap(MapAction::PlayMission(0));
    player.wait_for("flight");
    player.send(SystemEvent::Back);
    player.tap(PauseAction::OpenSettings);
    for screen in ["settings", "pause", "missions", "title"] {
        assert_eq!((player.screen(), player.machine.borrow().has_quit), (screen, false));
        player.send(SystemEvent::Back);
    }
    assert!(player.machine.borrow().has_quit);
}

#[test]
fn suspending_pauses_at_once_lets_go_and_comes_back_paused() {
    let mut player = flying(PHONE);
    player.touch(TouchPhase::Down, vec2(300.0, 400.0));
    player.key("Left", true);
    player.wait(0.2);
    assert!(player.command().climb && player.machine.borrow().screen_kept_on);

    let tick = player.state().tick;
    player.send(SystemEvent::Suspend);
    assert!(player.game.router.is_suspended && !player.machine.borrow().screen_kept_on);
    assert_eq!((player.game.music(), player.game.engine()), (None, None));
    player.send(SystemEvent::Resume);
    player.frame(36_000.0);
    assert_eq!((player.screen(), player.state().tick), ("pause", tick));

    player.tap_at(player.game.frame.size * vec2(0.5, 0.62));
    player.wait_for("flight");
    player.wait(0.1);
    assert_eq!((player.command().climb, player.command().steer), (false, 0.0));
}

#[test]
fn the_neutral_pose_is_taken_in_the_countdown_on_resuming_and_by_recentre() {
    let is_neutral = |player: &mut Player| {
        player.wait(0.3);
        (player.command().steer, player.command().thrust) == (0.0, Command::CRUISE)
    };
    let mut player = Player::on(PHONE);
    player.holding = tipped(-10.0, 50.0);
    player.play(Mode::Classic);
    player.wait_for("flight");
    assert!(is_neutral(&mut player));

    player.holding = tipped(10.0, -100.0);
    assert!(!is_neutral(&mut player));
    player.tap_at(player.game.context.controls.layout().pause.centre);
    player.tap(PauseAction::Resume);
    player.wait_for("flight");
    assert!(is_neutral(&mut player));

    player.holding = tipped(0.0, 0.0);
    assert!(!is_neutral(&mut player));
    player.tap_at(player.game.context.controls.layout().recentre.unwrap().centre);
    assert!(is_neutral(&mut player));
}

#[test]
fn a_paused_run_outlives_the_process_and_is_offered_as_continue() {
    let mut player = flying(PHONE);
    player.send(SystemEvent::Suspend);
    let state = player.state().clone();
    assert!(player.machine.borrow().log.iter().any(|line| line.starts_with("paused {\"t\":0.5")));

    let mut player = player.relaunch();
    player.tap_text("Continue");
    player.wait_for("countdown");
    assert_eq!(*player.state(), state);

    player.send(SystemEvent::Back);
    player.tap(PauseAction::Restart);
    assert!(player.relaunch().text("Continue").is_none());
}

#[test]
fn a_level_that_finishes_loading_in_the_background_waits_paused() {
    let mut player = Player::on(PHONE);
    player.play(Mode::Classic);
    assert_eq!(player.screen(), "loading");
    player.send(SystemEvent::Suspend);
    player.wait(0.1);
    assert_eq!(player.screen(), "pause");
}

#[test]
fn nothing_is_drawn_while_paused_or_behind_another_window() {
    let mut player = flying(Device::Desktop);
    assert!(!player.game.is_still());
    player.press("Escape");
    player.holding = tipped(5.0, 5.0);
    player.wait(1.0);
    assert!(player.game.is_still());
    player.press("Down");
    assert!(!player.game.is_still());

    player.tap(PauseAction::Back);
    player.tap(ModeAction::Back);
    player.send(SystemEvent::FocusLost);
    player.wait(1.0);
    assert!(player.screen() == "title" && player.game.is_still());
    player.game.input(SystemEvent::FocusGained);
    assert!(!player.game.is_still());
}

#[test]
fn a_phone_with_no_sensor_gets_the_touch_stick() {
    assert!(flying(PHONE).game.context.controls.layout().stick.is_none());
    let mut player = flying(Device::Phone { has_tilt_sensor: false });
    let stick = player.game.context.controls.layout().stick.unwrap();
    player.touch(TouchPhase::Down, stick.centre + Vec2::X * stick.radius);
    player.wait(0.1);
    assert_eq!(player.command().steer, 1.0);
}

#[test]
fn touches_tick_and_hits_thud_unless_haptics_are_off() {
    let ambush = SPRINT.replace("[60, 0, 3]", "[-300, 0, 50]")
        + "[[enemies]]\nkind = \"chaser\"\nposition = [70, 0, 3]\n";
    for haptics in [true, false] {
        let mut player = Player::on(PHONE);
        if !haptics {
            player.tap(TitleAction::OpenSettings);
            player.tap(SettingsAction::SelectTab(Tab::Controls));
            player.tap_text("Haptics");
            player.send(SystemEvent::Back);
        }
        player.fly_own_level(&ambush);
        player.machine.borrow_mut().haptics.clear();
        player.holding = Some(Tip::for_command(0.0, 0.0).reading());
        player.tap_at(vec2(300.0, 400.0));
        while player.state().player.hits_taken == 0 && player.state().seconds() < 60.0 {
            player.frame(FRAME);
        }
        let felt = if haptics { &[Haptic::Tick, Haptic::Thud][..] } else { &[] };
        assert_eq!(player.machine.borrow().haptics, felt);
    }
}

#[test]
fn a_damaged_profile_is_reported_on_screen() {
    let player = Player::on(PHONE);
    std::fs::write(player.folder.path().join("profile.save"), "not a profile").unwrap();
    assert!(player.relaunch().text("was damaged").is_some());
}
