//! Tests the controls of a replay, and photo mode.

use super::*;
use crate::screens::flight::photo::PhotoAction;
use crate::screens::menus::expedition::ExpeditionAction;
use crate::session::{Playback, ReplayCamera};
use crate::storage::Recording;

fn assert_jumps_give_the_played_states(run: &crate::run::Run) {
    let recording = Recording::of(run).unwrap();
    let stage = Arc::new(run.first_level().build().unwrap());
    let mut played = Playback::new(recording.clone(), stage.clone());
    let mut states = Vec::new();
    while !played.is_over() {
        if played.position().is_multiple_of(97) {
            states.push(played.run.sim().state().clone());
        }
        played.tick();
    }
    let mut jumping = Playback::new(recording, stage);
    jumping.seek(states.last().unwrap().tick);
    while jumping.load() {}
    assert!(Some(jumping.run.sim().state()) == states.last());
    for state in states.iter().rev().chain(states.iter().step_by(3)) {
        jumping.seek(state.tick);
        assert!(jumping.run.sim().state() == state, "tick {}", state.tick);
    }
}

#[test]
fn a_jump_gives_the_same_state_as_playing_in_a_boss_fight_and_across_sectors() {
    let mut app = TestApp::on(PHONE);
    app.game.stack.apply(
        crate::screens::Transition::fly(crate::session::mission(4), &mut app.game.context.feedback),
        &mut app.game.context,
    );
    app.fly_as_ace();
    assert_jumps_give_the_played_states(app.run());

    let mut app = TestApp::on(PHONE);
    app.start_expedition(ExpeditionAction::FlyWeekly);
    app.fly_to_exit();
    app.wait(5.0);
    assert_eq!(app.run().sim().sector_number(), 2);
    assert_jumps_give_the_played_states(app.run());
}

#[test]
fn a_replay_is_slowed_dragged_and_seen_from_each_camera() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::Play);
    app.fly_as_ace();
    app.tap(ResultAction::Watch);
    app.wait(0.5);
    let position = |app: &TestApp| app.game.context.activity.playback().unwrap().position();
    app.tap(ReplayAction::NextSpeed);
    let before = position(&app);
    app.wait(2.0);
    assert!((position(&app) - before).abs_diff(ticks(1.0)) <= 1);

    app.tap(ReplayAction::PauseOrPlay);
    app.tap(ReplayAction::TimeLine);
    while app.game.context.activity.playback_mut().unwrap().load() {}
    let length = app.game.context.activity.playback().unwrap().length();
    assert!(position(&app).abs_diff(length / 2) < length / 50);
    let mut eyes: Vec<glam::Vec3> = Vec::new();
    for _ in ReplayCamera::ALL {
        app.tap(ReplayAction::NextCamera);
        app.wait(0.1);
        let eye = app.game.run_in_view().unwrap().run.viewpoint(1.0).position;
        assert!(eyes.iter().all(|other| other.distance(eye) > 3.0), "{eye} {eyes:?}");
        eyes.push(eye);
    }
    app.tap(ReplayAction::Photo);
    layout::check(&mut app);
    app.back(1);
    assert_eq!(app.screen(), "replay");
}

#[test]
fn photo_mode_moves_the_camera_saves_and_shares_and_leaves_the_flight_as_it_was() {
    let mut app = TestApp::on(PHONE);
    app.play(Mode::Classic);
    app.wait_for("flight");
    app.wait(2.0);
    app.back(1);
    let (state, view) = (app.state().clone(), app.run().viewpoint(1.0));
    app.tap(PauseAction::OpenPhoto);
    assert!(app.run().viewpoint(1.0).position.distance(view.position) < 0.5);
    app.game.paint(&[]);
    app.touch(TouchPhase::Down, vec2(600.0, 300.0));
    app.touch(TouchPhase::Move, vec2(900.0, 400.0));
    app.touch(TouchPhase::Up, vec2(900.0, 400.0));
    assert!(app.run().viewpoint(1.0).position.distance(view.position) > 10.0);

    app.tap(PhotoAction::Save);
    assert_eq!(app.system.borrow_mut().saved_file.take().unwrap().1, b"0 triangles");
    app.tap(PhotoAction::Share);
    assert_eq!(app.system.borrow().shared_picture, b"0 triangles");
    app.back(1);
    assert!(app.screen() == "pause" && *app.state() == state && app.run().viewpoint(1.0) == view);
}
