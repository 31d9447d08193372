//! Suspended runs, recordings, ghosts and players' levels.

use super::*;
use crate::run::Log;
use crate::sim::RULES_VERSION;

#[test]
fn a_run_suspended_at_every_tick_ends_as_an_unbroken_one() {
    let (mut unbroken, mut broken) = (start(proving_ground()), start(proving_ground()));
    let stage = broken.world().stage().clone();
    for tick in 1..=BUSY_TICKS {
        let bytes = Suspended::of(&broken).unwrap().to_bytes().unwrap();
        let resumed = Suspended::from_bytes(&bytes).unwrap().resume(stage.clone()).unwrap();
        assert!(!resumed.is_adapted, "tick {tick}");
        (broken, unbroken) = (fly_to(tick, resumed.run), fly_to(tick, unbroken));
        assert_eq!(broken.summary(), unbroken.summary(), "tick {tick}");
    }
    assert_eq!(broken.log(), unbroken.log());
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
        assert!(
            open(folder.path()).suspended_level().is_some(),
            "it is kept until the flight ends"
        );
    }
    let run = fly_to(u32::MAX, run);
    assert_eq!(run.summary(), fly_to(u32::MAX, start(proving_ground())).summary());

    let mut store = open(folder.path());
    store.finish(&run);
    store.suspend(&run);
    assert!(store.suspended_level().is_none() && open(folder.path()).suspended_level().is_none());
    assert_eq!(store.ghost("level-1.toml").unwrap().replay(), Ok(Replay::Verified));
}

#[test]
fn a_run_with_no_log_is_continued_too() {
    let logged = fly_to(100, start(proving_ground()));
    let world = World::restore(logged.world().stage().clone(), logged.world().state().clone());
    let mut store = Store::open(None);
    store.suspend(&Run::resume(logged.source().clone(), world.unwrap(), None));
    let run = resume(&mut store);
    assert_eq!((run.summary(), run.log()), (logged.summary(), None));
}

#[test]
fn a_run_from_other_rules_goes_on_but_cannot_be_verified() {
    let run = fly_to(300, start(proving_ground()));
    let mut suspended = Suspended::of(&run).unwrap();
    suspended.flight.as_mut().unwrap().rules = RULES_VERSION + 1;
    let resumed = suspended.resume(run.world().stage().clone()).unwrap().run;
    assert_eq!(resumed.summary(), run.summary());
    assert_eq!(Recording::of(&resumed).unwrap().replay(), Ok(Replay::OtherRules));
}

#[test]
fn a_run_whose_state_no_longer_fits_keeps_its_progress() {
    let run = fly_to(600, start(proving_ground()));
    let reshaped = Suspended {
        state: envelope::encode(&"a state of some other shape").unwrap(),
        ..Suspended::of(&run).unwrap()
    };
    let mut outgrown = Suspended::of(&run).unwrap();
    outgrown.level.text += "[[enemies]]\nposition = [-600, -600, 90]\n";
    let achieved = |run: &Run| {
        let state = run.world().state();
        let ship = (state.ship.position, state.ship.hull, state.ship.weapon, state.ship.power);
        (state.tick, state.score, state.rings_taken.clone(), state.wave, ship)
    };
    assert!(run.summary().rings_taken > 0);

    for suspended in [reshaped, outgrown] {
        let mut store = Store { suspended: Some(suspended), ..Store::open(None) };
        let resumed = resume(&mut store);
        assert_eq!(store.folder.notices.pop_back(), Some(Notice::Adapted));
        assert_eq!(achieved(&resumed), achieved(&run));
        assert!(resumed.world().enemies().all(|(index, ..)| {
            run.world()
                .state()
                .enemies
                .get(index)
                .is_none_or(|was| was.mood != crate::sim::Mood::Away)
        }));
        let ended = fly_to(u32::MAX, resumed);
        assert_eq!(ended.outcome(), Outcome::Won);
        assert_eq!(Recording::of(&ended).unwrap().replay(), Ok(Replay::OtherRules));
    }
}

#[test]
fn a_run_whose_level_is_unsound_is_told_of_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut suspended = Suspended::of(&start(proving_ground())).unwrap();
    suspended.level.text = "format = 1\nhalf_size = -3".into();
    fs::write(folder.path().join(SUSPENDED_FILE), suspended.to_bytes().unwrap()).unwrap();
    let mut store = open(folder.path());
    let error = store.suspended_level().unwrap().build().unwrap_err();
    store.give_up_suspended(error);
    assert!(store.suspended_level().is_none());
    assert!(notices(&mut store)[0].contains("half_size"));
    assert_eq!(files_in(folder.path()), ["suspended.save.damaged-1"]);
}

#[test]
fn a_recording_that_was_tampered_with_does_not_verify() {
    let honest = Recording::of(&fly_to(200, start(proving_ground()))).unwrap();
    let mut boastful = honest.clone();
    boastful.summary.score += 1;
    assert_eq!(boastful.replay(), Ok(Replay::Differs(honest.summary.clone())));
    assert!(matches!(Recording { seed: 8, ..honest }.replay(), Ok(Replay::Differs(_))));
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
fn the_best_flight_is_the_ghost_and_a_win_opens_a_mission() {
    let folder = tempfile::tempdir().unwrap();
    let mission = crate::content::campaign::MISSIONS[0];
    let flight = |ticks| fly_to(ticks, start(Source { name: mission.into(), ..proving_ground() }));
    let (poor, won) = (flight(300), flight(u32::MAX));
    let finish = |run: &Run| {
        let verdict = open(folder.path()).finish(run);
        let mut store = open(folder.path());
        let ghost = store.ghost(mission).unwrap().summary;
        (verdict.previous.map(|best| best.score), verdict.is_best, ghost, store.profile.is_open(2))
    };
    assert_eq!(finish(&poor), (None, true, poor.summary(), false));
    assert_eq!(finish(&won), (Some(poor.summary().score), true, won.summary(), true));
    assert_eq!(finish(&poor), (Some(won.summary().score), false, won.summary(), true));
    let best = open(folder.path()).profile.best(mission).unwrap();
    assert_eq!((best.seconds, best.medals), (Some(won.summary().seconds), won.world().medals()));
}

#[test]
fn an_edited_level_and_a_new_daily_course_get_new_ghosts() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let named = |name: &str| Source { name: name.into(), ..proving_ground() };
    let edited = Source { text: proving_ground().text + "# edited", ..proving_ground() };
    for (old, new) in [(proving_ground(), edited), (named("daily-1"), named("daily-2"))] {
        store.finish(&fly_to(600, start(old)));
        let worse = fly_to(10, start(new));
        store.finish(&worse);
        assert_eq!(store.ghost(&worse.source().name).unwrap().summary, worse.summary());
    }
    assert!(store.ghost("daily-1").is_none());
}

#[test]
fn players_levels_are_listed_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let store = open(&folder.path().join("données"));
    let levels = store.levels_dir().unwrap();
    for name in ["île.toml", "B.TOML", "a.toml", ".a.toml", "a.png", "a.toml~"] {
        fs::write(levels.join(name), "").unwrap();
    }
    fs::create_dir(levels.join("folder.toml")).unwrap();
    assert_eq!(
        store.player_levels(),
        ["a.toml", "B.TOML", "île.toml"].map(|name| levels.join(name))
    );
}
