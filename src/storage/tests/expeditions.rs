//! Tests the saves, recordings and backups of Expeditions.

use super::*;
use crate::content::expedition::Plan;
use crate::content::{Upgrade, UpgradeSet};
use crate::storage::flights::recording::Replay;

/// A run in its second sector, which has taken one upgrade.
fn upgraded_run() -> Run {
    explore(weekly_expedition(), |sim| sim.player().ship.upgrades.main_family().is_some())
}

#[test]
fn a_suspended_run_goes_on_like_an_unbroken_run_and_its_recording_is_verified() {
    let folder = tempfile::tempdir().unwrap();
    let run = upgraded_run();
    let mut store = open(folder.path());
    store.suspend(&run);
    drop(store);

    let [unbroken, resumed] = [run, resume(&mut open(folder.path()))]
        .map(|run| explore(run, |sim| sim.sector_number() == 3));
    assert_eq!(resumed.summary(), unbroken.summary());
    let bytes = Recording::of(&resumed).unwrap().to_bytes().unwrap();
    let recording = Recording::from_bytes(&bytes).unwrap();
    assert_eq!(recording.summary.sectors, Some(2));
    assert_eq!(recording.replay().unwrap(), Replay::Verified);
}

#[test]
fn a_backup_brings_the_goals_and_results_and_lowers_none() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let run = upgraded_run();
    let plan = run.plan().unwrap();
    let mut store = open(old.path());
    store.profile.expeditions.enter(&run);
    store.profile.expeditions.enter(&run);
    let backup = export(&mut store).unwrap();
    let goals_met = store.profile.expeditions.goals_met();

    let mut store = open(new.path());
    store.profile.expeditions.enter(&explore(weekly_expedition(), |sim| sim.state().tick > 9));
    assert_eq!(
        [(); 2].map(|()| import(&mut store, &backup).to_string()),
        ["Added from the backup: records 1", "You already have everything in that backup."]
    );
    drop(store);
    let expeditions = open(new.path()).profile.expeditions.clone();
    assert!(goals_met > 0 && expeditions.goals_met() == goals_met);
    assert_eq!(expeditions.result(plan), run.expedition_result());
}

#[test]
fn a_backup_replaces_the_recording_of_another_plan_only_with_a_better_one() {
    let other_plan = Plan::weekly(jiff::civil::date(2027, 1, 11));
    let other = start(level::expedition::first_sector(other_plan).unwrap());
    let worse = explore(other, |sim| sim.state().tick > 9);
    let better = upgraded_run();
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut stores = folders.each_ref().map(|folder| open(folder.path()));
    stores[0].finish(&worse);
    stores[1].finish(&better);
    let [worse_backup, better_backup] = stores.each_mut().map(|store| export(store).unwrap());

    assert_eq!(import(&mut stores[0], &better_backup).ghosts, 1);
    assert_eq!(import(&mut stores[1], &worse_backup).ghosts, 0);
    for store in &mut stores {
        assert!(saved(store, &better.first_level()).ghost.is_some());
    }
}

#[test]
fn the_fixtures_of_an_expedition_open_whole() {
    // A stored plan keeps its own pool, which lacks the upgrades that the game gained later.
    let pool = UpgradeSet::from_bits(0x3_ffff_ffff).unwrap();
    let plan = Plan { pool, ..weekly_expedition().plan().unwrap() };
    let code = fs::read_to_string(fixture("code-2-expedition.txt")).unwrap();
    let shared = level::code::read(&code).unwrap().unwrap();
    let sent = shared.dare.flights[0].expedition_result();
    assert_eq!((shared.level.name, sent.map(|it| it.sectors)), (plan.name(), Some(1)));

    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    import(&mut store, &fs::read(fixture("progress-2-expedition.save")).unwrap());
    assert_eq!(store.profile.expeditions.result(plan), sent);
    assert!(store.profile.expeditions.pool().contains(Upgrade::Turncoat));
    let run = resume(&mut store);
    assert_eq!((run.plan(), run.sim().sector_number()), (Some(plan), 2));
    assert_eq!(run.sim().player().ship.upgrades.held().count(), 1);
    fuzz::play(run);
}

#[test]
#[ignore = "it adds files to tests/fixtures"]
fn add_expedition_fixtures() {
    let folder = tempfile::tempdir().unwrap();
    let run = upgraded_run();
    let mut store = open(folder.path());
    store.profile.expeditions.enter(&run);
    store.profile.expeditions.enter(&run);
    store.suspend(&run);
    let backup = fixture(&format!("progress-{}-expedition.save", envelope::PROGRESS.version));
    if !backup.exists() {
        fs::write(&backup, export(&mut store).unwrap()).unwrap();
    }

    // The code has the plan and the result of that backup.
    let mut store = Store::open(None);
    import(&mut store, &fs::read(backup).unwrap());
    let run = resume(&mut store);
    let result = store.profile.expeditions.result(run.plan().unwrap()).unwrap();
    let code = level::code::write(&run.first_level(), &Dare::of(LightGhost::of_expedition(result)));
    let file = fixture(&format!("code-{}-expedition.txt", level::code::VERSION));
    if !file.exists() {
        fs::write(file, code.unwrap()).unwrap();
    }
}
