//! Tests suspended runs, recordings and ghosts.

use super::*;
use crate::content::ShipKind;
use crate::run::Log;
use crate::sim::{Measure, Measurement, RULES_VERSION};

#[test]
fn a_run_suspended_at_every_tick_ends_like_an_uninterrupted_run() {
    assert_any_tick_can_be_suspended(proving_ground());
}

#[test]
fn a_run_among_movers_hazards_and_triggers_can_be_suspended_at_every_tick_and_replayed() {
    let run = assert_any_tick_can_be_suspended(fixture_level("level-2.toml"));
    assert!(run.checkpoint().is_some() && run.sim().state().fired.iter().flatten().count() >= 4);
    assert_eq!(Recording::of(&run).unwrap().replay(), Ok(Replay::Verified));
}

fn assert_any_tick_can_be_suspended(level: Source) -> Run {
    let mut uninterrupted = start(level.clone());
    let mut interrupted = start(level);
    let stage = interrupted.sim().stage().clone();
    for tick in 1..=BUSY_TICKS {
        let bytes = suspended(&interrupted).to_bytes().unwrap();
        let resumed = Suspended::from_bytes(&bytes).unwrap().resume(stage.clone()).unwrap();
        assert!(!resumed.used_fallback, "tick {tick}");
        interrupted = fly_to(tick, resumed.run);
        uninterrupted = fly_to(tick, uninterrupted);
        assert_eq!(interrupted.summary(), uninterrupted.summary(), "tick {tick}");
    }
    assert_eq!(
        (interrupted.log(), interrupted.checkpoint()),
        (uninterrupted.log(), uninterrupted.checkpoint())
    );
    interrupted
}

#[test]
fn a_run_outlives_the_process_and_its_recording_still_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = start(proving_ground());
    for tick in [0, 1, 203, 577] {
        open(folder.path()).suspend(&fly_to(tick, run));
        let mut store = open(folder.path());
        run = resume(&mut store);
        assert_eq!(notices(&mut store), [""; 0]);
        assert!(latest(&mut open(folder.path())).is_some(), "a run stays stored until it ends");
    }
    let run = fly_to(u32::MAX, run);
    assert_eq!(run.summary(), fly_to(u32::MAX, start(proving_ground())).summary());

    let mut store = open(folder.path());
    resume(&mut store);
    store.finish(&run);
    store.suspend(&run);
    assert!(latest(&mut store).is_none() && latest(&mut open(folder.path())).is_none());
    assert_eq!(ghost(&mut store, "level-1.toml").unwrap().replay(), Ok(Replay::Verified));
}

#[test]
fn a_run_with_no_log_is_continued_too() {
    let logged = fly_to(100, start(proving_ground()));
    let sim = Simulation::restore(logged.sim().stage().clone(), logged.sim().state().clone());
    let mut store = Store::open(None);
    store.suspend(&Run::resume(logged.source().clone(), sim.unwrap(), None));
    let run = resume(&mut store);
    assert_eq!((run.summary(), run.log()), (logged.summary(), None));
}

#[test]
fn a_run_from_other_rules_continues_but_cannot_be_verified() {
    let run = fly_to(300, start(proving_ground()));
    let mut suspended = suspended(&run);
    suspended.flight.as_mut().unwrap().rules = RULES_VERSION + 1;
    let resumed = suspended.resume(run.sim().stage().clone()).unwrap().run;
    assert_eq!(resumed.summary(), run.summary());
    assert_eq!(Recording::of(&resumed).unwrap().replay(), Ok(Replay::OtherRules));
}

#[test]
fn a_run_whose_state_no_longer_fits_keeps_its_progress() {
    let run = fly_to(600, start(proving_ground()).at(Difficulty::Cadet).in_ship(ShipKind::Wren));
    let other_shape = Suspended {
        state: envelope::encode(&"a state of some other shape").unwrap(),
        ..suspended(&run)
    };
    let mut other_level = suspended(&run);
    other_level.level.text += "[[enemies]]\nposition = [-600, -600, 90]\n";
    let progress = |run: &Run| {
        let state = run.sim().state();
        let ship = (
            state.player.ship.position,
            state.player.ship.hull,
            state.player.ship.weapon,
            state.player.ship.power,
        );
        (
            state.tick,
            state.player.score,
            state.rings_taken.clone(),
            state.wave,
            ship,
            Class::of(run).difficulty,
            state.player.ship.kind,
        )
    };
    assert!(run.summary().rings_taken > 0);

    for suspended in [other_shape, other_level] {
        let mut store = Store::open(None);
        let resumed = store.resume(&suspended, suspended.level.build().unwrap().into()).unwrap();
        assert_eq!(notices(&mut store).pop(), Some(Notice::UsedFallback.to_string()));
        assert_eq!(progress(&resumed), progress(&run));
        assert!(resumed.sim().enemies().all(|(index, ..)| {
            run.sim()
                .state()
                .enemies
                .get(index)
                .is_none_or(|was| was.mode != crate::sim::EnemyMode::Away)
        }));
        let ended = fly_to(u32::MAX, resumed);
        assert_eq!(ended.outcome(), Outcome::Won);
        assert_eq!(Recording::of(&ended).unwrap().replay(), Ok(Replay::OtherRules));
    }
}

#[test]
fn a_run_whose_level_is_invalid_is_reported_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut suspended = suspended(&start(proving_ground()));
    suspended.level.text = "format = 1\nhalf_size = -3".into();
    fs::write(folder.path().join(SINGLE_RUN_FILE), suspended.to_bytes().unwrap()).unwrap();
    let mut store = open(folder.path());
    let level = latest(&mut store).unwrap();
    store.reject_run(&level, level.build().unwrap_err());
    assert!(latest(&mut store).is_none());
    assert!(notices(&mut store)[0].contains("half_size"));
    let kept = files_in(&folder.path().join("suspended"));
    assert!(kept.len() == 1 && kept[0].ends_with(".save.damaged-1"), "{kept:?}");
}

#[test]
fn each_level_keeps_its_own_run_and_the_latest_is_offered() {
    let folder = tempfile::tempdir().unwrap();
    let named = |name: &str| Source { name: name.into(), ..proving_ground() };
    let edited = Source { text: proving_ground().text + "# another", ..named("b.toml") };
    let levels = [named("c"), named("b.toml"), edited, named("a")];
    let runs: Vec<_> = (10..).zip(levels).map(|(tick, level)| fly_to(tick, start(level))).collect();
    for run in &runs {
        open(folder.path()).suspend(run);
    }
    open(folder.path()).finish(&fly_to(u32::MAX, start(named("won"))));

    let mut store = open(folder.path());
    for run in runs.iter().rev() {
        assert_eq!(resume(&mut store).summary(), run.summary());
        store.finish(run);
    }
    assert!(latest(&mut store).is_none());
}

#[test]
fn a_new_run_does_not_replace_the_single_run_of_the_first_release() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("suspended-1.save"), folder.path().join(SINGLE_RUN_FILE)).unwrap();
    let other = fly_to(10, start(Source { name: "other".into(), ..proving_ground() }));
    open(folder.path()).suspend(&other);
    let mut store = open(folder.path());
    assert_eq!(resume(&mut store).summary(), other.summary());
    store.finish(&other);
    assert_eq!(resume(&mut store).sim().state().tick, 400);
}

#[test]
fn a_recording_that_was_tampered_with_does_not_verify() {
    let honest = Recording::of(&fly_to(200, start(proving_ground()))).unwrap();
    let mut forged = honest.clone();
    forged.summary.score += 1;
    assert_eq!(forged.replay(), Ok(Replay::Differs(honest.summary.clone())));
    assert!(matches!(Recording { seed: 8, ..honest }.replay(), Ok(Replay::Differs(_))));
}

#[test]
fn an_older_assisted_recording_is_marked_and_loses_its_medal() {
    let honest = Recording::of(&fly_to(u32::MAX, start(proving_ground()))).unwrap();
    assert!(honest.is_assisted && honest.summary.assisted);
    let mut older = honest.clone();
    older.summary.assisted = false;
    older.summary.medal = serde_json::from_str("\"gold\"").unwrap();
    assert_eq!(Recording::from_bytes(&older.to_bytes().unwrap()).unwrap().summary, honest.summary);
}

#[test]
fn a_ghost_flies_where_the_ship_flew() {
    let mut run = start(proving_ground());
    let mut flown = vec![run.pose(1.0)];
    for tick in 1..=400 {
        run = fly_to(tick, run);
        flown.push(run.pose(1.0));
    }
    let ghost = Recording::of(&run).unwrap();
    for (tick, pose) in flown.into_iter().enumerate() {
        let gap = ghost.pose_at(tick as f32).unwrap().position.distance(pose.position);
        let tolerance = if tick % Log::TICKS_PER_POSE == 0 { 1e-3 } else { 3.0 };
        assert!(gap < tolerance, "tick {tick}: {gap} m");
    }
    assert!([-1.0, 400.5, f32::NAN].iter().all(|&tick| ghost.pose_at(tick).is_none()));
}

#[test]
fn the_best_flight_is_the_ghost_and_a_win_unlocks_a_mission() {
    let folder = tempfile::tempdir().unwrap();
    let mission = crate::content::campaign::MISSIONS[0];
    let flight = |ticks| fly_to(ticks, start(Source { name: mission.into(), ..proving_ground() }));
    let poor = flight(300);
    let won = flight(u32::MAX);
    let finish = |run: &Run| {
        let is_best = open(folder.path()).finish(run);
        let mut store = open(folder.path());
        let ghost = ghost(&mut store, mission).unwrap().summary;
        (is_best, ghost, store.profile.is_unlocked(2))
    };
    assert_eq!(finish(&poor), (true, poor.summary(), false));
    assert_eq!(finish(&won), (true, won.summary(), true));
    assert_eq!(finish(&poor), (false, won.summary(), true));
    let best = open(folder.path()).profile.best(mission).unwrap();
    assert!(
        won.sim().player().was_invulnerable,
        "the win must be assisted, so that it earns no medal"
    );
    assert_eq!((best.seconds, best.medals), (Some(won.summary().seconds), [false; 3]));
}

fn edited() -> Source {
    Source { text: proving_ground().text + "[[rings]]\nposition = [9, 9, 90]", ..proving_ground() }
}

#[test]
fn a_ghost_is_kept_but_not_used_while_its_level_is_edited() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let old = fly_to(600, start(proving_ground()));
    store.finish(&old);
    assert!(saved(&mut store, &edited()).ghost.is_none());
    store.finish(&fly_to(10, start(edited())));
    let reworded = Source { text: proving_ground().text + "# a comment", ..proving_ground() };
    assert_eq!(saved(&mut store, &reworded).ghost.unwrap().summary, old.summary());
}

#[test]
fn each_version_of_a_level_and_each_daily_has_a_ghost_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let named = |name: &str| Source { name: name.into(), ..proving_ground() };
    for (first, second) in
        [(proving_ground(), edited()), (named("daily-2027-01-08"), named("daily-2027-01-01"))]
    {
        let runs = [fly_to(600, start(first)), fly_to(10, start(second))];
        for run in &runs {
            store.finish(run);
        }
        for run in runs {
            assert_eq!(saved(&mut store, run.source()).ghost.unwrap().summary, run.summary());
        }
    }
}

/// A level with a checkpoint after one second, and a ring straight ahead. A ship that turns misses
/// the ring and runs out of time.
fn checkpoint_level() -> Source {
    let text = "format = 2\nhalf_size = 900\nstart.position = [0, 0, 4]\nmedals.gold = 1\n\
        objective.time_limit = 12\nrings = [{ position = [300, 0, 4] }]\n\
        triggers = [{ time = 1, checkpoint = true }]";
    Source::new("checkpoint.toml", text)
}

#[test]
fn a_checkpoint_outlasts_the_game_and_a_win_from_it_sets_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let mut lost = start(checkpoint_level());
    while lost.outcome() == Outcome::Running {
        let steer = if lost.checkpoint().is_some() { 1.0 } else { 0.0 };
        lost.step(Command { steer, thrust: 0.6, ..Command::default() });
    }
    assert_eq!(lost.outcome(), Outcome::Lost);
    open(folder.path()).finish(&lost);

    let mut store = open(folder.path());
    let won = fly_to(u32::MAX, resume(&mut store));
    assert!(won.outcome() == Outcome::Won && won.sim().state().used_checkpoint);
    assert!(!store.finish(&won) && won.summary().score > lost.summary().score);
    let best = store.profile.best("checkpoint.toml").unwrap();
    assert!(best.won() && best.seconds.is_none() && best.score == lost.summary().score);
    let record = store.profile.record("checkpoint.toml", Class::of(&won), Measure::Score);
    assert_eq!(record, Some(Measurement::Score(best.score)));
    assert!(latest(&mut store).is_none());
}
