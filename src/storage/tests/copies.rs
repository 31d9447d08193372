//! Tests two copies of the game that are open on the same folder.

use super::*;
use crate::storage::levels::bundle::LevelBundle;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{LazyLock, Mutex};

/// A copy's disk fails at this step and at every later step, as if the copy had been killed.
const FATAL_STEP: usize = usize::MAX / 2;

/// Two levels with their built stages. The second level has a heightmap.
static LEVELS: LazyLock<[(Arc<Source>, Arc<crate::sim::Stage>); 2]> = LazyLock::new(|| {
    [proving_ground(), fixture_level("level-1-image.toml")].map(|level| {
        let stage = Arc::new(level.build().unwrap());
        (Arc::new(level), stage)
    })
});

#[derive(Clone, Debug)]
enum PlayerAction {
    OpenLevel(usize),
    FlyAndSuspend,
    Finish(u32),
    Restart,
    EditDraft,
    RemoveDraft,
    AddLevel,
    RemoveLevel(usize),
    Restore(usize),
    ReceiveFriend(u32),
    Import(u32),
    Sync,
}

fn action() -> impl Strategy<Value = PlayerAction> {
    prop_oneof![
        2 => (0..2_usize).prop_map(PlayerAction::OpenLevel),
        3 => Just(PlayerAction::FlyAndSuspend),
        1 => (1..200_u32).prop_map(PlayerAction::Finish),
        1 => Just(PlayerAction::Restart),
        3 => Just(PlayerAction::EditDraft),
        1 => Just(PlayerAction::RemoveDraft),
        1 => Just(PlayerAction::AddLevel),
        1 => (0..9_usize).prop_map(PlayerAction::RemoveLevel),
        1 => (0..9_usize).prop_map(PlayerAction::Restore),
        1 => (0..999_u32).prop_map(PlayerAction::ReceiveFriend),
        1 => (1..200_u32).prop_map(PlayerAction::Import),
        2 => Just(PlayerAction::Sync),
    ]
}

struct OpenCopy {
    store: Store,
    jobs: Arc<JobQueue>,
    steps_taken: Arc<AtomicUsize>,
    run: Option<Run>,
    /// The version of a level that this copy's player is editing.
    draft: Option<Arc<Source>>,
}

impl OpenCopy {
    fn of(folder: &Path) -> Self {
        let (disk, steps_taken) = TestDisk::failing(FATAL_STEP..usize::MAX, ErrorKind::Other);
        let (store, jobs) = open_on(disk, folder);
        Self { draft: stored_draft(&store), store, jobs, steps_taken, run: None }
    }
}

fn stored_draft(store: &Store) -> Option<Arc<Source>> {
    read_level(draft(store, "").name.as_ref()).ok().map(Arc::new)
}

/// A model of everything that the folder must hold at the end of the test.
#[derive(Clone, Default)]
struct ExpectedSaves {
    /// The latest saved tick of each run, by the run's seed.
    runs: BTreeMap<u64, u32>,
    ended_runs: BTreeSet<u64>,
    drafts: BTreeSet<String>,
    /// The edits of drafts, as pairs of the old draft's name and the new draft's name.
    edits: Vec<(String, String)>,
    levels: BTreeSet<String>,
    /// For each level, the rank of the best flight: whether the flight was won, and its score.
    ghosts: [Option<(bool, u32)>; 2],
    /// The best score in each level.
    scores: [u32; 2],
    friend: Option<u32>,
    flights: u64,
}

impl ExpectedSaves {
    fn expect_flight(&mut self, run: &Run) {
        let level = LEVELS.iter().position(|(level, _)| level.name == run.source().name).unwrap();
        let summary = run.summary();
        let rank = Some((summary.outcome == Outcome::Won, summary.score));
        self.ghosts[level] = self.ghosts[level].max(rank);
        self.scores[level] = self.scores[level].max(summary.score);
    }

    /// Performs an action in one copy, and records what the action must leave in the folder.
    /// `number` is unique to the action.
    fn act(&mut self, copy: &mut OpenCopy, action: PlayerAction, number: u64) {
        let store = &mut copy.store;
        let name = format!("number {number}");
        let new_run =
            |level: usize| Run::new(LEVELS[level].0.clone(), LEVELS[level].1.clone(), number);
        match action {
            PlayerAction::OpenLevel(level) => {
                let suspended = saved(store, &LEVELS[level].0).suspended;
                let resumed = suspended.and_then(|run| store.resume(&run, LEVELS[level].1.clone()));
                copy.run = resumed.or_else(|| Some(new_run(level).logged()));
            }
            PlayerAction::FlyAndSuspend => {
                let Some(run) = copy.run.take() else { return };
                let run = fly_to(run.sim().state().tick + 3, run);
                store.suspend(&run);
                let farthest = self.runs.entry(run.sim().state().seed).or_default();
                *farthest = run.sim().state().tick.max(*farthest);
                copy.run = Some(run);
            }
            PlayerAction::Finish(ticks) => {
                let Some(run) = copy.run.take() else { return };
                let run = fly_to(run.sim().state().tick + ticks, run);
                store.profile.statistics.watch(fly_to(1, new_run(0)).sim());
                store.finish(&run);
                self.flights += 1;
                self.ended_runs.insert(run.sim().state().seed);
                self.expect_flight(&run);
            }
            PlayerAction::Restart => {
                if let Some(run) = copy.run.take() {
                    store.remove_run(run.source());
                }
            }
            PlayerAction::EditDraft => {
                let new = draft(store, &name);
                let old = copy.draft.replace(new.clone());
                let title = |old: &Arc<Source>| old.describe().unwrap().title;
                self.edits.extend(old.iter().map(|old| (title(old), name.clone())));
                store.save_level(new, old);
                self.drafts.insert(name);
            }
            PlayerAction::RemoveDraft => {
                store.remove_level(draft(store, ""));
            }
            PlayerAction::AddLevel => {
                let level = &LEVELS[1].0;
                let text = format!("{}\n# {name}\n", level.text);
                store.add_level(Source { text, ..Source::clone(level) });
                self.levels.insert(name);
            }
            PlayerAction::RemoveLevel(index) => {
                let files = store.level_folder().unwrap().list();
                let file = files.iter().cycle().nth(index);
                if let Some(level) = file.and_then(|file| read_level(&file.path).ok()) {
                    store.remove_level(Arc::new(level));
                }
            }
            PlayerAction::Restore(index) => {
                if let Some(item) = store.bin().wait().unwrap().into_iter().cycle().nth(index) {
                    store.restore(item);
                }
            }
            PlayerAction::ReceiveFriend(score) => {
                store.receive_dare(LEVELS[0].0.clone(), Dare::of(friend(score)), false);
                self.friend = self.friend.max(Some(score));
            }
            PlayerAction::Import(ticks) => {
                let mut other = Store::open(None);
                let run = fly_to(ticks, new_run(0).logged());
                other.finish(&run);
                other.suspend(&run);
                let mut archive = Archive::from_bytes(&export(&mut other).unwrap()).unwrap();
                let contents = draft(store, &name).text.clone().into_bytes();
                archive.levels.push(LevelBundle {
                    name: "draft.toml".into(),
                    contents,
                    heightmap: None,
                });
                store.import(archive);
                self.expect_flight(&run);
                self.runs.insert(number, ticks);
                self.drafts.insert(name);
            }
            PlayerAction::Sync => {
                settle(store);
                copy.draft = stored_draft(store);
            }
        }
    }

    fn assert_all_in(&self, folder: &Path) {
        let mut store = open(folder);
        let all = Archive::from_bytes(&export(&mut store).unwrap_or_default()).unwrap_or_default();
        assert_eq!(notices(&mut store), [""; 0]);

        let mut runs = BTreeMap::new();
        for run in all.runs.iter().chain(&all.removed_runs) {
            let (_, stage) = LEVELS.iter().find(|(level, _)| level.name == run.level.name).unwrap();
            let state = run.resume(stage.clone()).unwrap().run.sim().state().clone();
            runs.insert(state.seed, state.tick.max(runs.get(&state.seed).copied().unwrap_or(0)));
        }
        for (seed, tick) in self.runs.iter().filter(|(seed, _)| !self.ended_runs.contains(seed)) {
            assert!(runs.get(seed) >= Some(tick), "the run {seed} at tick {tick}");
        }

        // A version of a level does not count as lost if an edited version of it still exists.
        let texts = all.levels.iter().map(|level| String::from_utf8_lossy(&level.contents));
        let titles = texts.filter_map(|text| Some(Source::new("", text).describe().ok()?.title));
        let mut drafts = BTreeSet::from_iter(titles);
        for (old, new) in self.edits.iter().rev() {
            if drafts.contains(new) {
                drafts.insert(old.clone());
            }
        }
        assert!(self.drafts.is_subset(&drafts), "{:?} among {drafts:?}", self.drafts);

        for name in &self.levels {
            let comment = format!("# {name}\n");
            let level =
                all.levels.iter().find(|level| contains_bytes(&level.contents, comment.as_bytes()));
            assert!(level.is_some_and(|level| level.heightmap.is_some()), "the level {name}");
        }
        for (number, (level, _)) in LEVELS.iter().enumerate() {
            let ghost = saved(&mut store, level).ghost.map(|ghost| ghost.summary);
            assert!(ghost.map(|it| (it.outcome == Outcome::Won, it.score)) >= self.ghosts[number]);
            assert!(
                store.profile.best(&level.name).unwrap_or_default().score >= self.scores[number]
            );
        }
        assert!(
            saved(&mut store, &LEVELS[0].0).friends.rows().first().map(|it| it.flight.score)
                >= self.friend
        );
        assert!(store.profile.statistics.count(Counter::Flights) >= self.flights);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Two copies perform random actions, and their queued jobs run in a random order from a fixed
    /// seed. Some actions end with the copy being killed after a number of disk steps.
    #[test]
    fn nothing_that_either_copy_saved_is_missing_at_the_end(
        actions in prop::collection::vec(
            (0..2_usize, action(), prop::option::weighted(0.15, 0..24_usize), [0..4_usize, 0..4]),
            10..50,
        ),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let mut copies = [(); 2].map(|()| OpenCopy::of(folder.path()));
        let mut saved = ExpectedSaves::default();
        for (number, (copy_index, action, steps_to_live, jobs_to_run)) in (1..).zip(actions) {
            for (copy, count) in copies.iter().zip(jobs_to_run) {
                copy.jobs.run_jobs(count);
            }
            let Some(steps) = steps_to_live else {
                saved.act(&mut copies[copy_index], action, number);
                continue;
            };
            copies[copy_index].store.flush();
            copies[copy_index].steps_taken.store(FATAL_STEP - steps, SeqCst);
            // The action was interrupted by the kill, so its new data may be missing. The action
            // may still have replaced a draft or ended a run, so the expected saves allow for those
            // two effects.
            let mut attempted = saved.clone();
            attempted.act(&mut copies[copy_index], action, number);
            saved.edits = attempted.edits;
            saved.ended_runs = attempted.ended_runs;
            copies[copy_index].store.flush();
            copies[copy_index] = OpenCopy::of(folder.path());
        }
        drop(copies);
        saved.assert_all_in(folder.path());
    }
}

#[test]
fn a_copy_sees_what_the_other_has_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open(folder.path());
    let mut second = open(folder.path());
    let run = fly_to(30, start(proving_ground()));
    first.suspend(&run);
    settle(&mut first);

    second.profile.add("classic", Best { score: 9, ..Best::default() });
    settle(&mut second);
    let won = fly_to(u32::MAX, resume(&mut second));
    second.finish(&won);
    second.flush();

    first.sync_if_changed();
    first.flush();
    assert!(first.update() && first.is_run_taken_over() && first.latest_suspended().is_none());
    assert_eq!(first.profile.best("classic").unwrap().score, 9);
    first.sync_if_changed();
    assert!(first.is_idle() && !first.update(), "no file has changed since the last sync");
}

#[test]
fn two_imports_at_once_keep_the_better_ghost() {
    let backups = [100, 390].map(|ticks| {
        let mut store = Store::open(None);
        store.finish(&fly_to(ticks, start(proving_ground())));
        Archive::from_bytes(&export(&mut store).unwrap()).unwrap()
    });
    assert!(backups[1].ghosts[0].should_replace(&backups[0].ghosts[0]));
    // An import is three jobs: a sync, the import itself and another sync.
    for order in job_orders(3) {
        let folder = tempfile::tempdir().unwrap();
        let mut copies = [(); 2].map(|()| OpenCopy::of(folder.path()));
        for (copy, backup) in copies.iter_mut().zip(backups.clone()) {
            copy.store.import(backup);
        }
        for &copy in &order {
            copies[copy].jobs.run_jobs(1);
        }
        assert!(copies.iter().all(|copy| copy.store.is_idle()));
        let kept = ghost(&mut open(folder.path()), "level-1.toml").unwrap();
        assert_eq!(kept.summary, backups[1].ghosts[0].summary, "{order:?}");
    }
}

/// The other tests switch between the two copies of the game only between whole jobs. That is
/// enough only if each job holds the folder's lock, which this test checks.
#[test]
fn another_copy_is_locked_out_during_every_read_and_write() {
    let folder = tempfile::tempdir().unwrap();
    let lock_file = folder.path().join(".lock");
    let unlocked_steps = Arc::new(Mutex::new(Vec::new()));
    let found = unlocked_steps.clone();
    let disk = TestDisk::new(move |step| {
        let needs_lock = !matches!(step, DiskStep::CreateFolder | DiskStep::Lock);
        if needs_lock && !fs::File::open(&lock_file).is_ok_and(|file| file.try_lock().is_err()) {
            found.lock().unwrap().push(step);
        }
        Ok(())
    });
    let (mut store, _) = open_on(disk, folder.path());
    backup::save_every_kind_of_file(&mut store, folder.path());
    resume(&mut store);
    export(&mut store).unwrap();
    import(&mut store, &fs::read(fixture("progress-1.save")).unwrap());
    store.delete(store.bin().wait().unwrap());
    assert_eq!(notices(&mut store), [""; 0]);
    assert_eq!(*unlocked_steps.lock().unwrap(), []);
}
