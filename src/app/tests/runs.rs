//! No run is lost: not to another level, not to a kill, and not to the end of an endless one.

use super::*;

/// Flying straight on never ends it.
pub(super) const ROAM: &str = "format = 1\nname = \"Roam\"\nhalf_size = 3000\n[terrain]\nkind = \"flat\"\n\
    [start]\nposition = [0, 0, 3]\n[[rings]]\nposition = [-300, 0, 50]\n";

fn paused_in(player: &mut Player, mode: Mode, seconds: f32) -> State {
    player.play(mode);
    player.wait_for("flight");
    player.wait(seconds);
    player.send(SystemEvent::Back);
    player.state().clone()
}

#[test]
fn starting_or_winning_another_level_leaves_a_run_to_continue() {
    let mut player = Player::on(PHONE);
    let classic = paused_in(&mut player, Mode::Classic, 0.5);
    (0..2).for_each(|_| player.send(SystemEvent::Back));
    player.tap(TitleAction::OpenMissions);
    player.tap(MapAction::PlayMission(0));
    player.wait_for("countdown");
    (0..3).for_each(|_| player.send(SystemEvent::Back));
    player.fly_own_level(SPRINT);
    player.see_result();
    (0..2).for_each(|_| player.send(SystemEvent::Back));
    assert!(player.text("Continue").is_some());

    let mut player = player.relaunch();
    player.tap_text("Continue");
    player.wait_for("countdown");
    assert_eq!(*player.state(), classic);
}

#[test]
fn a_level_that_has_a_run_opens_on_it_paused_and_the_latest_run_is_continue() {
    let mut player = Player::on(PHONE);
    let classic = paused_in(&mut player, Mode::Classic, 0.5);
    (0..2).for_each(|_| player.send(SystemEvent::Back));
    player.fly_own_level(ROAM);
    player.wait(1.0);
    player.send(SystemEvent::Suspend);

    let mut player = player.relaunch();
    assert!(player.text("Continue").is_some() && player.text("Roam").is_some());
    player.play(Mode::Classic);
    player.wait_for("pause");
    assert_eq!(*player.state(), classic);
}

#[test]
fn a_flight_that_is_killed_with_no_pause_goes_on_from_at_most_three_seconds_before() {
    for seconds in [3.5, 5.9, 9.2] {
        let mut player = Player::on(PHONE);
        player.fly_own_level(ROAM);
        player.wait(seconds);
        let mut player = player.relaunch();
        player.tap_text("Continue");
        player.wait_for("countdown");
        assert!((0.0..3.0).contains(&(seconds - player.state().seconds())), "{seconds}");
    }
}

#[test]
fn ending_or_restarting_an_endless_run_banks_its_score() {
    for action in [PauseAction::EndRun, PauseAction::Restart] {
        let mut player = Player::on(PHONE);
        player.play(Mode::Endless);
        player.fly_well_until(|state| state.player.score.total() > 0);
        player.send(SystemEvent::Back);
        let score = player.state().player.score.total();
        player.tap(action);
        player.wait(0.5);
        let words = if action == PauseAction::EndRun { "Ended at wave" } else { "was kept" };
        assert!(score > 0 && player.text(words).is_some());

        let mut player = player.relaunch();
        let best = player.game.context.store.profile.best("endless");
        assert_eq!((best.map(|best| best.score), player.text("Continue")), (Some(score), None));
    }
}

#[test]
fn only_an_endless_run_can_be_ended() {
    let mut player = Player::on(PHONE);
    paused_in(&mut player, Mode::Classic, 0.5);
    assert!(player.text("Restart").is_some() && player.text("End run").is_none());
}

#[test]
fn a_frame_that_is_late_drops_its_other_ticks_for_good() {
    let mut player = Player::on(PHONE);
    player.play(Mode::Classic);
    player.wait_for("flight");
    player.wait(0.1);
    let mut ticks_in = |seconds: f64, is_late: bool| {
        let mut ticks = 0;
        player.game.update(seconds, || is_late, |_, _| ticks += 1);
        ticks
    };
    assert_eq!([ticks_in(0.2, false), ticks_in(0.2, true), ticks_in(0.05, false)], [12, 1, 3]);
}
