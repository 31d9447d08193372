//! Tests the explanations that the game gives during a flight, and that the player has time to get
//! ready and can leave for the menu.

use super::runs::ROAM;
use super::*;
use crate::content::Upgrade;

/// A straight course of 20 rings. The ship starts 50 m to the side of the course, and so misses
/// every ring.
fn course_beside_the_ship() -> String {
    let rings = (1..=20).map(|ring| format!("{{ position = [{}, 50, 30] }},", ring * 30));
    format!(
        "format = 2\nhalf_size = 3000\nterrain.kind = 'flat'\nstart.position = [0, 0, 30]\n\
         objective = {{ count = 2, in_order = true }}\nrings = [{}]",
        String::from_iter(rings)
    )
}

/// Flies for this many seconds, and returns whether `text` was ever on the screen.
fn shows_within(app: &mut TestApp, seconds: u32, text: &str) -> bool {
    (0..4 * seconds).any(|_| {
        app.wait(0.25);
        app.text(text).is_some()
    })
}

#[test]
fn the_guide_opens_from_pause_names_the_parts_and_returns_to_the_flight() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(ROAM);
    app.wait(1.0);
    app.send(SystemEvent::Back);
    let paused = app.state().clone();
    app.tap(PauseAction::OpenGuide);
    app.wait(1.0);
    let mut unseen = crate::hud::LegendEntry::all();
    unseen.retain(|entry| app.text(&entry.words().0).is_none());
    app.tap(GuideAction::TurnHudPage(1));
    unseen.retain(|entry| app.text(&entry.words().0).is_none());
    assert!(unseen.is_empty(), "{unseen:?}");
    app.send(SystemEvent::Back);
    assert_eq!((app.screen(), app.state()), ("pause", &paused));
}

#[test]
fn a_part_is_labelled_in_flight_and_the_profile_remembers_it() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(ROAM);
    assert!(shows_within(&mut app, 30, "Each hit costs one bar"));
    app.send(SystemEvent::Suspend);
    assert!(app.relaunch().game.context.store.profile.hud_labels.contains_key("part-hull"));
}

#[test]
fn a_missed_gate_is_announced_only_after_the_ship_has_passed_it() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(&course_beside_the_ship());
    assert!(shows_within(&mut app, 30, "You missed a gate"));
    let stage = app.game.context.activity.session().unwrap().run.sim().stage();
    assert!(app.state().player.ship.position.x > stage.rings[stage.gates[0]].x);
}

#[test]
fn a_lost_challenge_is_announced_briefly_and_listed_on_pause() {
    let mut app = TestApp::on(PHONE);
    let level = ROAM.replace("format = 1", "format = 2");
    app.fly_own_level(&format!("challenges = [{{ kind = 'time', seconds = 3 }}]\n{level}"));
    assert!(!shows_within(&mut app, 2, "Challenge lost"));
    assert!(shows_within(&mut app, 2, "Challenge lost"));
    app.wait(3.0);
    assert!(app.text("Challenge lost").is_none());
    app.send(SystemEvent::Back);
    app.wait(1.0);
    assert!(app.text("Win in under").is_some());
}

#[test]
fn continue_counts_down_for_longer_than_resume() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(ROAM);
    app.wait(1.0);
    app.send(SystemEvent::Suspend);
    let mut app = app.relaunch();
    app.tap_text("Continue");
    app.wait_for("countdown");
    app.wait(2.5);
    assert_eq!(app.screen(), "countdown");
    app.wait(1.0);
    app.send(SystemEvent::Back);
    app.tap(PauseAction::Resume);
    app.wait(1.5);
    assert_eq!(app.screen(), "flight");
}

#[test]
fn an_error_does_not_stay_over_the_next_level() {
    let mut app = TestApp::on(PHONE);
    app.game.context.feedback.refuse("That level cannot be opened");
    app.tap(TitleAction::Play);
    app.wait_for("countdown");
    assert!(app.game.context.feedback.visible_notice().is_none());
}

#[test]
fn the_upgrade_screen_preselects_no_useless_repair_and_leads_to_the_menu() {
    let mut app = TestApp::on(PHONE);
    app.reach_an_upgrade();
    let mut state = app.state().clone();
    let ship = &mut state.player.ship;
    ship.hull = ship.full_hull();
    ship.upgrades.offer = [Upgrade::Overhaul, Upgrade::Mechanic, Upgrade::TailGun].map(Some);
    app.game.context.activity.session_mut().unwrap().run.set_state(state);
    app.wait(1.0);
    assert_eq!(app.focus(), Some("ChooseUpgrade(2)".into()));

    app.tap(UpgradeAction::Back);
    assert!(app.game.context.activity.session().is_none());
    let mut app = app.relaunch();
    app.tap_text("Continue");
    app.wait_for("upgrade");
}
