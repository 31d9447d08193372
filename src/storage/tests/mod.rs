//! The storage tests, and the helpers that they share.

mod backup;
mod bin;
mod copies;
mod edited_levels;
mod expeditions;
mod failures;
mod fakes;
mod fallback;
mod fixtures;
mod friends;
mod invalid_contents;
mod measures;
mod migration;
mod received;
mod released_runs;
mod rules;
mod runs;
mod transfer;

use super::file_io::envelope::{self, Stored};
use super::file_io::naming;
use super::file_io::notice::Notice;
use super::flights::suspended::{Snapshot, Suspended};
use super::*;
use crate::content::Difficulty;
use crate::content::expedition::Plan;
use crate::level::{self, Dare, LightGhost, Source};
use crate::run::Run;
use crate::sim::{Assists, Command, Outcome, Simulation, axes};
use crate::storage::levels::reader::read_level;
use fakes::{DiskStep, JobQueue, TestDisk};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Enough ticks for a ship that `pursuit` steers to meet every kind of enemy in the test level
/// `proving_ground`.
const BUSY_TICKS: u32 = 900;

const PROFILE_FILE: &str = "profile.save";
const SINGLE_RUN_FILE: &str = "suspended.save";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn fixture_level(name: &str) -> Source {
    Source { name: name.into(), ..read_level(&fixture(name)).unwrap() }
}

fn proving_ground() -> Source {
    fixture_level("level-1.toml")
}

fn start(source: Source) -> Run {
    let stage = Arc::new(source.build().unwrap());
    Run::new(Arc::new(source), stage, 7).logged()
}

/// Returns a command that steers towards the goal and fires in bursts. The command depends only on
/// the state, so a resumed run gets the same commands as an uninterrupted run.
fn pursuit(sim: &Simulation) -> Command {
    let ship = &sim.player().ship;
    let tick = sim.state().tick;
    let to_goal = sim.goal().unwrap_or_default() - ship.position;
    Command {
        steer: -2.0 * axes::wrap(axes::yaw_of(to_goal.truncate()) - ship.angles.yaw),
        thrust: 0.7,
        climb: to_goal.z > 0.0,
        dive: false,
        one_touch: true,
        turn: false,
        fire: tick % 200 > 60,
        dash: tick % 500 == 450,
        altitude: (tick % 400 > 380).then_some(0.3),
        choice: None,
        assists: Assists { ring_pull: tick % 600 < 300, invulnerable: tick > 400, slowed: false },
    }
}

/// Flies the run until the given tick, or until the outcome if that comes first.
fn fly_to(tick: u32, mut run: Run) -> Run {
    while run.sim().state().tick < tick && run.outcome() == Outcome::Running {
        run.step(pursuit(run.sim()));
    }
    run
}

/// Flies an Expedition with no damage until `is_done`, and takes the first upgrade of each offer.
fn explore(mut run: Run, is_done: impl Fn(&Simulation) -> bool) -> Run {
    while !is_done(run.sim()) {
        assert!(run.sim().state().seconds() < 900.0, "the ship is stuck");
        let assists = Assists { ring_pull: true, invulnerable: true, slowed: false };
        run.step(Command { choice: Some(0), assists, ..pursuit(run.sim()) });
    }
    run
}

fn weekly_expedition() -> Run {
    start(level::expedition::first_sector(Plan::weekly(jiff::civil::date(2027, 1, 4))).unwrap())
}

fn open(folder: &Path) -> Store {
    let (store, _) = open_on(TestDisk::reliable(), folder);
    store
}

/// Opens a store on `disk`. Also returns the store's job queue, so a test can choose when jobs run.
fn open_on(disk: TestDisk, folder: &Path) -> (Store, Arc<JobQueue>) {
    let jobs = Arc::new(JobQueue::default());
    let levels = Some(LevelFolder::under(folder));
    (Store::with_scheduler(jobs.clone(), Box::new(disk), Some(folder.into()), levels), jobs)
}

fn suspended(run: &Run) -> Suspended {
    Snapshot::of(run).encode().unwrap()
}

fn saved(store: &mut Store, level: &Source) -> SavedLevel {
    store.look_up_to_fly(Arc::new(level.clone()), Difficulty::default()).wait().unwrap()
}

fn ghost(store: &mut Store, name: &str) -> Option<Recording> {
    saved(store, &Source { name: name.into(), ..proving_ground() }).ghost
}

/// Finishes all saves, and updates the store with what the folder now holds.
fn settle(store: &mut Store) {
    store.sync();
    store.flush();
    store.update();
}

fn latest(store: &mut Store) -> Option<Arc<Source>> {
    store.flush();
    store.update();
    store.latest_suspended()
}

/// A version of the level that the editor saves as `levels/draft.toml` in the store's folder.
fn draft(store: &Store, title: &str) -> Arc<Source> {
    let path = store.level_folder().unwrap().path().join("draft.toml");
    Arc::new(Source::new(path.display().to_string(), format!("format = 2\nname = \"{title}\"\n")))
}

/// The titles in My levels, and the titles in the bin.
fn titles(store: &Store) -> [Vec<String>; 2] {
    let removed = store.bin().wait().unwrap().into_iter().map(|item| item.title).collect();
    let files = store.level_folder().unwrap().list();
    let title = |file: &LevelFile| Some(read_level(&file.path).ok()?.describe().ok()?.title);
    [files.iter().filter_map(title).collect(), removed]
}

/// The flight of a share code of version 1, with another score.
fn friend(score: u32) -> LightGhost {
    let table = FriendTable::from_bytes(&fs::read(fixture("friend-1.ghost")).unwrap()).unwrap();
    LightGhost { score, ..table.rows()[0].flight.clone() }
}

fn pilot(name: &str) -> level::PilotName {
    String::from(name).into()
}

fn export(store: &mut Store) -> Result<Vec<u8>, String> {
    store.export(jiff::civil::date(2027, 3, 10));
    store.flush();
    match store.next_transfer().unwrap().map_err(|error| error.to_string())? {
        Transferred::Exported(file) => Ok(file.bytes),
        other => panic!("{other:?}"),
    }
}

fn import(store: &mut Store, bytes: &[u8]) -> super::exchange::transfer::Added {
    store.import(Archive::from_bytes(bytes).unwrap());
    settle(store);
    match store.next_transfer().unwrap().unwrap() {
        Transferred::Imported(added) => added,
        other => panic!("{other:?}"),
    }
}

fn contains_bytes(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// Reads every file under a folder into a map, keyed by the file's relative path.
fn read_tree(folder: &Path) -> std::collections::BTreeMap<String, Vec<u8>> {
    let mut files = std::collections::BTreeMap::new();
    for name in files_in(folder) {
        match fs::read(folder.join(&name)) {
            Ok(bytes) => _ = files.insert(name, bytes),
            Err(_) => {
                for (inner_name, bytes) in read_tree(&folder.join(&name)) {
                    files.insert(format!("{name}/{inner_name}"), bytes);
                }
            }
        }
    }
    files
}

fn resume(store: &mut Store) -> Run {
    let level = latest(store).unwrap();
    let suspended = saved(store, &level).suspended.unwrap();
    store.resume(&suspended, Arc::new(level.build().unwrap())).unwrap()
}

fn notices(store: &mut Store) -> Vec<String> {
    store.flush();
    std::iter::from_fn(|| store.next_notice()).map(|notice| notice.to_string()).collect()
}

fn files_in(folder: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = folder.read_dir().unwrap().map(name).collect();
    names.sort();
    names
}

/// Lists every order in which two stores can each run `jobs_each` jobs. An order is a list of the
/// stores' indices, 0 and 1.
fn job_orders(jobs_each: u32) -> Vec<Vec<usize>> {
    let length = 2 * jobs_each;
    let patterns = (0..1_usize << length).filter(|bits| bits.count_ones() == jobs_each);
    patterns.map(|bits| (0..length).map(|index| (bits >> index) & 1).collect()).collect()
}
