//! Tests that a run is not lost when another level starts, when the process is killed, or when an
//! endless flight ends.

use super::*;

/// A level that never ends if the ship flies straight ahead.
pub(super) const ROAM: &str = "format = 1\nname = \"Roam\"\nhalf_size = 3000\n[terrain]\nkind = \"flat\"\n\
    [start]\nposition = [0, 0, 3]\n[[rings]]\nposition = [-300, 0, 50]\n";

fn paused_in(app: &mut TestApp, mode: Mode, seconds: f32) -> State {
    app.play(mode);
    app.wait_for("flight");
    app.wait(seconds);
    app.send(SystemEvent::Back);
    app.state().clone()
}

#[test]
fn starting_or_winning_another_level_leaves_a_run_to_continue() {
    let mut app = TestApp::on(PHONE);
    let classic = paused_in(&mut app, Mode::Classic, 0.5);
    app.back(3);
    app.tap(TitleAction::OpenMissions);
    app.tap(MapAction::PlayMission(0));
    app.wait_for("countdown");
    app.back(3);
    app.fly_own_level(SPRINT);
    app.wait_for_result();
    app.back(2);
    assert!(app.text("Continue").is_some());

    let mut app = app.relaunch();
    app.tap_text("Continue");
    app.wait_for("countdown");
    assert_eq!(*app.state(), classic);
}

#[test]
fn a_level_with_a_suspended_run_opens_paused_and_continue_offers_the_latest_run() {
    let mut app = TestApp::on(PHONE);
    let classic = paused_in(&mut app, Mode::Classic, 0.5);
    app.back(3);
    app.fly_own_level(ROAM);
    app.wait(1.0);
    app.send(SystemEvent::Suspend);

    let mut app = app.relaunch();
    assert!(app.text("Continue").is_some() && app.text("Roam").is_some());
    app.play(Mode::Classic);
    app.wait_for("pause");
    assert_eq!(*app.state(), classic);
}

#[test]
fn a_flight_that_is_killed_without_a_pause_loses_at_most_three_seconds() {
    for seconds in [3.5, 5.9, 9.2] {
        let mut app = TestApp::on(PHONE);
        app.fly_own_level(ROAM);
        app.wait(seconds);
        let mut app = app.relaunch();
        app.tap_text("Continue");
        app.wait_for("countdown");
        assert!((0.0..3.0).contains(&(seconds - app.state().seconds())), "{seconds}");
    }
}

#[test]
fn ending_or_restarting_an_endless_run_records_its_score() {
    for action in [PauseAction::EndRun, PauseAction::Restart] {
        let mut app = TestApp::on(PHONE);
        app.play(Mode::Endless);
        app.fly_as_ace_until(|state| state.player.score.total() > 0);
        app.send(SystemEvent::Back);
        let score = app.state().player.score.total();
        app.tap(action);
        app.wait(0.5);
        let words = if action == PauseAction::EndRun { "Ended at wave" } else { "was kept" };
        assert!(score > 0 && app.text(words).is_some());

        let mut app = app.relaunch();
        let best = app.game.context.store.profile.best("endless");
        assert_eq!((best.map(|best| best.score), app.text("Continue")), (Some(score), None));
    }
}

#[test]
fn only_an_endless_run_can_be_ended() {
    let mut app = TestApp::on(PHONE);
    paused_in(&mut app, Mode::Classic, 0.5);
    assert!(app.text("Restart").is_some() && app.text("End run").is_none());
}

#[test]
fn a_late_frame_drops_its_remaining_ticks_permanently() {
    let mut app = TestApp::on(PHONE);
    app.play(Mode::Classic);
    app.wait_for("flight");
    app.wait(0.1);
    let mut ticks_in = |seconds: f64, is_late: bool| {
        let mut ticks = 0;
        app.game.update(seconds, || is_late, |_, _| ticks += 1);
        ticks
    };
    assert_eq!([ticks_in(0.2, false), ticks_in(0.2, true), ticks_in(0.05, false)], [12, 1, 3]);
}
