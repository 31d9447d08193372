//! Tests the Expedition and Free flight through the game's screens.

use super::layout::check;
use super::*;
use crate::content::expedition::{Kit, RunResult, StandingGoal};
use crate::content::{Biome, Hour, Upgrade};
use crate::level::LevelError;
use crate::pilot::{Kind, Pilot};
use crate::run::Run;
use crate::screens::flight::result::expedition::ExpeditionResultAction;
use crate::screens::menus::expedition::ExpeditionAction;
use crate::screens::menus::free_flight::FreeFlightAction;
use crate::sim::Outcome;
use crate::storage::Expeditions;

impl TestApp {
    pub(super) fn run(&self) -> &Run {
        &self.game.context.activity.session().unwrap().run
    }

    fn expeditions(&self) -> &Expeditions {
        &self.game.context.store.profile.expeditions
    }

    pub(super) fn start_expedition(&mut self, action: ExpeditionAction) {
        self.tap(TitleAction::OpenExpedition);
        self.tap(action);
        self.wait_for("flight");
    }

    /// Lets the ace fly until the ship has left its sector.
    pub(super) fn fly_to_exit(&mut self) {
        let mut pilot = Pilot::new(Kind::Ace, 0);
        while self.run().sim().exit_taken().is_none() {
            assert_eq!(self.state().outcome, Outcome::Running);
            self.frame_flown_by(&mut pilot);
        }
    }

    fn end_run(&mut self) -> RunResult {
        self.send(SystemEvent::Back);
        self.tap(PauseAction::EndRun);
        self.wait_for_result();
        self.run().expedition_result().unwrap()
    }
}

#[test]
fn a_run_that_is_killed_between_two_sectors_continues_with_its_ship_and_its_upgrade() {
    let mut app = TestApp::on(PHONE);
    app.start_expedition(ExpeditionAction::NewRun);
    app.fly_to_exit();
    app.send(SystemEvent::Suspend);
    let before = app.state().player.clone();
    let next = app.run().sim().exit_taken();

    let mut app = app.relaunch();
    app.tap_text("Continue");
    app.wait_for("upgrade");
    let after = app.state().player.clone();
    assert_eq!(app.run().sim().stage().sector.as_ref().map(|it| it.kind), next);
    assert_eq!((after.ship.power, after.ship.hull), (before.ship.power, before.ship.hull));
    assert!(after.score.total() >= before.score.total() && before.score.total() > 0);
    check(&mut app);

    // A run that is killed during the choice offers the same upgrades again.
    app.send(SystemEvent::Suspend);
    let mut app = app.relaunch();
    app.tap(TitleAction::OpenExpedition);
    check(&mut app);
    app.tap(ExpeditionAction::Continue);
    app.wait_for("upgrade");
    assert_eq!(app.state().player.ship.upgrades.offer, after.ship.upgrades.offer);
    app.wait(1.0);
    app.tap(ChooseUpgrade(1));
    app.wait_for("flight");
    app.wait(0.5);
    assert!(app.state().player.ship.upgrades.has(after.ship.upgrades.offer[1].unwrap()));
    app.send(SystemEvent::Back);
    assert!(app.text("In each of two runs").is_some());
    check(&mut app);
}

#[test]
fn a_sector_that_cannot_be_built_ends_the_run_with_a_message() {
    let mut app = TestApp::on(PHONE);
    app.start_expedition(ExpeditionAction::FlyWeekly);
    app.game.context.loader = Loader::new(app.system.borrow().scheduler.clone(), |source| {
        Box::pin(async move { Err(LevelError::in_file(&source.name, "it is broken")) })
    });
    app.fly_to_exit();
    app.wait(0.5);
    let (notice, _) = app.game.context.feedback.visible_notice().unwrap();
    assert!(notice.text.contains("it is broken"), "{}", notice.text);
    app.wait_for_result();
    assert_eq!(app.run().expedition_result().unwrap().sectors, 1);
}

#[test]
fn the_next_run_has_another_seed_and_two_short_runs_unlock_an_upgrade() {
    let mut app = TestApp::on(PHONE);
    app.start_expedition(ExpeditionAction::NewRun);
    let first = app.run().plan().unwrap();
    for is_unlocked in [false, true] {
        app.fly_to_exit();
        assert_eq!(app.end_run().sectors, 1);
        assert_eq!(app.expeditions().pool().contains(Upgrade::Turncoat), is_unlocked);
        check(&mut app);
        app.tap(ExpeditionResultAction::NewRun);
        app.wait_for("flight");
        assert_ne!(app.run().plan().unwrap().seed, first.seed);
    }
    assert!(app.run().plan().unwrap().pool.contains(Upgrade::Turncoat));
    assert!(app.run().plan().unwrap().pool.contains(Upgrade::Afterglow), "the first Snaps count");
    assert_eq!(app.relaunch().expeditions().goals_met(), 2);
}

#[test]
fn a_link_gives_a_friend_the_same_run_and_the_result_to_beat() {
    let mut sender = TestApp::on(PHONE);
    sender.start_expedition(ExpeditionAction::FlyWeekly);
    let level = sender.run().source().clone();
    sender.fly_to_exit();
    let result = sender.end_run();
    sender.tap(ExpeditionResultAction::Share);
    sender.wait(0.1);
    check(&mut sender);
    sender.tap(ShareAction::Send);
    let message = sender.system.borrow().shared_text.clone();
    let (_, code) = message.split_once('#').unwrap();
    assert!(message.contains("1/20 sectors") && code.len() < 140, "{message}");

    let mut app = TestApp::on(PHONE);
    app.receive(&message);
    assert!(app.screen() == "level" && app.text("1/20 sectors").is_some());
    check(&mut app);
    app.tap(LevelCardAction::Fly);
    app.wait_for("flight");
    assert_eq!(app.run().source(), &level);
    let friends = app.relaunch().game.context.look_up_ghosts(&level).wait().unwrap().friends;
    assert_eq!(friends.rows()[0].flight.expedition_result(), Some(result));
}

#[test]
fn a_run_that_was_ended_by_mistake_is_in_the_bin_and_is_counted_once() {
    let mut app = TestApp::on(PHONE);
    app.start_expedition(ExpeditionAction::FlyWeekly);
    app.fly_as_ace_until(|state| state.seconds() > 45.0);
    let state = app.state().clone();
    app.end_run();
    let counted = app.expeditions().clone();
    app.back(2);
    app.tap(TitleAction::OpenLevels);
    app.restore(0);
    app.back(1);
    app.tap(TitleAction::OpenExpedition);
    app.tap(ExpeditionAction::FlyWeekly);
    app.wait_for("pause");
    assert_eq!(*app.state(), state);
    app.tap(PauseAction::EndRun);
    app.wait_for_result();
    assert_eq!(*app.expeditions(), counted);
}

#[test]
fn a_win_opens_the_next_rank_and_a_run_starts_with_the_chosen_kit() {
    let mut app = TestApp::on(PHONE);
    let win = r#"{ "sectors": 20, "score": 1234567, "difficulty": "pilot", "is_assisted": false }"#;
    let goals = StandingGoal::ALL.iter().map(|goal| format!(r#""{}": 999"#, goal.reward.id()));
    let goals = Vec::from_iter(goals).join(",");
    let record =
        format!(r#"{{ "results": {{ "expedition-1-8-f-0": {win} }}, "goals": {{ {goals} }} }}"#);
    app.game.context.store.profile.expeditions = serde_json::from_str(&record).unwrap();
    app.tap(TitleAction::OpenExpedition);
    assert!(app.text("Rank 9").is_some());
    for _ in 0..8 {
        check(&mut app);
        app.tap(ExpeditionAction::StepRank(-1));
        app.tap(ExpeditionAction::StepKit(1));
    }
    app.tap(ExpeditionAction::StepRank(1));
    app.tap(ExpeditionAction::NewRun);
    app.wait_for("flight");
    assert_eq!(app.run().plan().map(|plan| (plan.rank, plan.kit)), Some((2, Kit::Tamer)));
    assert!(app.state().player.ship.upgrades.has(Upgrade::Turncoat));
}

#[test]
fn a_daily_counts_towards_the_goals() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit_to_display();
    app.play(Mode::Daily);
    app.fly_as_ace();
    assert_eq!(app.expeditions().progress(&StandingGoal::ALL[0]), 1);
}

#[test]
fn free_flight_has_rings_but_no_enemy_damage_score_or_save() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenModes);
    check(&mut app);
    app.tap(ModesAction::OpenFreeFlight);
    app.tap(FreeFlightAction::SelectWorld(Biome::Ember));
    app.tap(FreeFlightAction::SelectHour(Hour::Night));
    check(&mut app);
    app.tap(FreeFlightAction::Fly);
    app.wait_for("flight");
    assert_eq!(app.level(), "free-ember-night");
    app.key("W", true);
    app.wait(40.0);
    let player = &app.state().player;
    assert!(app.state().enemies.is_empty() && player.hits_taken == 0 && player.score.total() > 0);
    assert!(app.game.canvas.lines.iter().all(|(line, _)| !line.contains(char::is_numeric)));
    app.send(SystemEvent::Suspend);
    assert!(app.relaunch().text("Continue").is_none());
}
