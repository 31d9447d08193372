//! Two copies of the game that are open on one folder.

use super::failing_disk::FailingDisk;
use super::*;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// A copy's disk fails for good from this step on, as if the copy had been killed there.
const FATAL_STEP: usize = usize::MAX / 2;

/// Two levels, one with a heightmap, at their first tick.
static LEVELS: LazyLock<[(Arc<Source>, Arc<crate::sim::Stage>); 2]> = LazyLock::new(|| {
    [proving_ground(), fixture_level("level-1-image.toml")].map(|level| {
        let stage = Arc::new(level.build().unwrap());
        (Arc::new(level), stage)
    })
});

#[derive(Clone, Debug)]
enum Deed {
    OpenLevel(usize),
    FlyOn,
    Finish(u32),
    Restart,
    EditDraft,
    RemoveDraft,
    AddLevel,
    RemoveLevel(usize),
    Restore(usize),
    ReceiveFriend(u32),
    Import(u32),
    LookAround,
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        2 => (0..2_usize).prop_map(Deed::OpenLevel),
        3 => Just(Deed::FlyOn),
        1 => (1..200_u32).prop_map(Deed::Finish),
        1 => Just(Deed::Restart),
        3 => Just(Deed::EditDraft),
        1 => Just(Deed::RemoveDraft),
        1 => Just(Deed::AddLevel),
        1 => (0..9_usize).prop_map(Deed::RemoveLevel),
        1 => (0..9_usize).prop_map(Deed::Restore),
        1 => (0..999_u32).prop_map(Deed::ReceiveFriend),
        1 => (1..200_u32).prop_map(Deed::Import),
        2 => Just(Deed::LookAround),
    ]
}

struct OpenCopy {
    store: Store,
    steps_taken: Arc<AtomicUsize>,
    run: Option<Run>,
    /// The draft that its maker has open.
    draft: Option<Draft>,
}

impl OpenCopy {
    fn of(folder: &Path) -> Self {
        let steps_taken = Arc::new(AtomicUsize::new(0));
        let disk = FailingDisk {
            steps_taken: steps_taken.clone(),
            failing: FATAL_STEP..usize::MAX,
            error: ErrorKind::Other,
            gate: Arc::default(),
        };
        let store =
            Store::on(Box::new(disk), Some(folder.into()), Some(LevelFolder::under(folder)));
        Self { draft: store.draft().cloned(), store, steps_taken, run: None }
    }
}

/// What must be in the folder at the end.
#[derive(Clone, Default)]
struct Saved {
    /// The farthest tick of each run, by its seed.
    runs: BTreeMap<u64, u32>,
    ended_runs: BTreeSet<u64>,
    drafts: BTreeSet<String>,
    /// Each draft's name, with the name of one that was made from it.
    edits: Vec<(String, String)>,
    levels: BTreeSet<String>,
    /// For each level, the best flight's place in the order of ghosts, and the best score.
    ghosts: [Option<(bool, u32)>; 2],
    scores: [u32; 2],
    friend: Option<u32>,
    flights: u64,
}

impl Saved {
    fn note_flight(&mut self, run: &Run) {
        let level = LEVELS.iter().position(|(level, _)| level.name == run.source().name).unwrap();
        let summary = run.summary();
        let rank = Some((summary.outcome == Outcome::Won, summary.score));
        self.ghosts[level] = self.ghosts[level].max(rank);
        self.scores[level] = self.scores[level].max(summary.score);
    }

    /// `number` is different for every deed.
    fn act(&mut self, copy: &mut OpenCopy, deed: Deed, number: u64) {
        let (store, name) = (&mut copy.store, format!("number {number}"));
        let new_run =
            |level: usize| Run::new(LEVELS[level].0.clone(), LEVELS[level].1.clone(), number);
        match deed {
            Deed::OpenLevel(level) => {
                let suspended = saved(store, &LEVELS[level].0).suspended;
                let resumed = suspended.and_then(|run| store.resume(&run, LEVELS[level].1.clone()));
                copy.run = resumed.or_else(|| Some(new_run(level).logged()));
            }
            Deed::FlyOn => {
                let Some(run) = copy.run.take() else { return };
                let run = fly_to(run.sim().state().tick + 3, run);
                store.suspend(&run);
                let farthest = self.runs.entry(run.sim().state().seed).or_default();
                *farthest = run.sim().state().tick.max(*farthest);
                copy.run = Some(run);
            }
            Deed::Finish(ticks) => {
                let Some(run) = copy.run.take() else { return };
                let run = fly_to(run.sim().state().tick + ticks, run);
                store.profile.statistics.watch(fly_to(1, new_run(0)).sim());
                store.finish(&run);
                self.flights += 1;
                self.ended_runs.insert(run.sim().state().seed);
                self.note_flight(&run);
            }
            Deed::Restart => copy.run.take().iter().for_each(|run| store.remove_run(run.source())),
            Deed::EditDraft => {
                let old = copy.draft.replace(draft(&name));
                self.edits.extend(old.iter().map(|old| (old.name.clone(), name.clone())));
                store.replace_draft(old, copy.draft.clone());
                self.drafts.insert(name);
            }
            Deed::RemoveDraft => {
                copy.draft = None;
                store.remove_draft();
            }
            Deed::AddLevel => {
                let level = &LEVELS[1].0;
                let text = format!("{}\n# {name}\n", level.text);
                store.add_level(Source { text, ..Source::clone(level) });
                self.levels.insert(name);
            }
            Deed::RemoveLevel(place) => {
                let files = store.level_folder().unwrap().list();
                let file = files.iter().cycle().nth(place);
                if let Some(level) = file.and_then(|file| read_level(&file.path).ok()) {
                    store.remove_level(Arc::new(level));
                }
            }
            Deed::Restore(place) => {
                if let Some(item) = store.bin().wait().unwrap().into_iter().cycle().nth(place) {
                    store.restore(item);
                }
            }
            Deed::ReceiveFriend(score) => {
                store.receive_friend(LEVELS[0].0.clone(), friend(score));
                self.friend = self.friend.max(Some(score));
            }
            Deed::Import(ticks) => {
                let (mut other, run) = (Store::open(None), fly_to(ticks, new_run(0).logged()));
                other.finish(&run);
                other.suspend(&run);
                other.replace_draft(None, Some(draft(&name)));
                store.import(Archive::from_bytes(&export(&mut other).unwrap()).unwrap());
                self.note_flight(&run);
                self.runs.insert(number, ticks);
                self.drafts.insert(name);
            }
            Deed::LookAround => {
                settle(store);
                copy.draft = store.draft().cloned();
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

        // A draft lives on in any that was made from it.
        let drafts = all.drafts.iter().chain(&all.removed_drafts);
        let mut drafts = BTreeSet::from_iter(drafts.map(|draft| draft.name.clone()));
        for (old, new) in self.edits.iter().rev() {
            if drafts.contains(new) {
                drafts.insert(old.clone());
            }
        }
        assert!(self.drafts.is_subset(&drafts), "{:?} among {drafts:?}", self.drafts);

        for name in &self.levels {
            let comment = format!("# {name}\n");
            let level = all.levels.iter().find(|level| holds(&level.contents, comment.as_bytes()));
            assert!(level.is_some_and(|level| level.heightmap.is_some()), "the level {name}");
        }
        for (number, (level, _)) in LEVELS.iter().enumerate() {
            let ghost = saved(&mut store, level).ghost.map(|ghost| ghost.summary);
            assert!(ghost.map(|it| (it.outcome == Outcome::Won, it.score)) >= self.ghosts[number]);
            assert!(
                store.profile.best(&level.name).unwrap_or_default().score >= self.scores[number]
            );
        }
        assert!(saved(&mut store, &LEVELS[0].0).friend.map(|it| it.flight.score) >= self.friend);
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

    /// Each copy saves on its own thread, so the two really do meet at the lock. A deed with a
    /// number of steps is the last before its copy is killed, after that many steps of the disk.
    #[test]
    fn nothing_that_either_copy_saved_is_missing_at_the_end(
        deeds in prop::collection::vec(
            (0..2_usize, deed(), prop::option::weighted(0.15, 0..24_usize)),
            10..50,
        ),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let mut copies = [(); 2].map(|()| OpenCopy::of(folder.path()));
        let mut saved = Saved::default();
        for (number, (who, deed, steps_to_live)) in (1..).zip(deeds) {
            let Some(steps) = steps_to_live else {
                saved.act(&mut copies[who], deed, number);
                continue;
            };
            copies[who].store.flush();
            copies[who].steps_taken.store(FATAL_STEP - steps, SeqCst);
            // What the killed deed saves may be missing, but it may also have replaced something.
            let mut attempted = saved.clone();
            attempted.act(&mut copies[who], deed, number);
            saved.edits = attempted.edits;
            saved.ended_runs = attempted.ended_runs;
            copies[who].store.flush();
            copies[who] = OpenCopy::of(folder.path());
        }
        drop(copies);
        saved.assert_all_in(folder.path());
    }
}

#[test]
fn a_copy_takes_in_what_the_other_has_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path()), open(folder.path()));
    let run = fly_to(30, start(proving_ground()));
    first.suspend(&run);
    settle(&mut first);

    second.profile.add("classic", Best { score: 9, ..Best::default() });
    second.replace_draft(None, Some(draft("newer")));
    settle(&mut second);
    let won = fly_to(u32::MAX, resume(&mut second));
    second.finish(&won);
    second.flush();

    first.sync_if_changed();
    first.flush();
    assert!(first.update() && first.is_run_taken_over() && first.latest_suspended().is_none());
    assert_eq!(
        (first.profile.best("classic").unwrap().score, first.draft()),
        (9, Some(&draft("newer")))
    );
    first.sync_if_changed();
    assert!(first.is_idle() && !first.update(), "nothing has changed since");
}

#[test]
fn two_imports_at_once_keep_the_better_ghost() {
    let backups = [100, 390].map(|ticks| {
        let mut store = Store::open(None);
        store.finish(&fly_to(ticks, start(proving_ground())));
        Archive::from_bytes(&export(&mut store).unwrap()).unwrap()
    });
    assert!(backups[1].ghosts[0].should_replace(&backups[0].ghosts[0]));
    for _ in 0..15 {
        let folder = tempfile::tempdir().unwrap();
        let mut copies = [(); 2].map(|()| open(folder.path()));
        copies.iter_mut().zip(backups.clone()).rev().for_each(|(copy, backup)| copy.import(backup));
        drop(copies);
        let kept = ghost(&mut open(folder.path()), "level-1.toml").unwrap();
        assert_eq!(kept.summary, backups[1].ghosts[0].summary);
    }
}
