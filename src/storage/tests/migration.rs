//! Tests the rewriting of a folder that an earlier release has left.

use super::*;
use std::io::ErrorKind;
use std::sync::atomic::Ordering::SeqCst;

/// Encodes a value with the header of version 2 of its format.
fn version_2<T: Stored>(value: &T) -> Vec<u8> {
    T::FORMAT.with_version(2).wrap(&envelope::encode(value).unwrap())
}

/// The flights from which the tests make an old folder.
struct OldSaves {
    /// A won flight of a level that has a heightmap and an absolute path.
    won: Run,
    /// An unfinished flight of the same level.
    begun: Run,
    daily: Run,
}

impl OldSaves {
    fn new() -> Self {
        let mapped = Source {
            name: "/home/a-private-name/mapped.toml".into(),
            ..fixture_level("level-1-image.toml")
        };
        let daily = Source { name: "daily-2027-01-01".into(), ..proving_ground() };
        Self {
            won: fly_to(u32::MAX, start(mapped.clone())),
            begun: fly_to(9, start(mapped)),
            daily: fly_to(40, start(daily)),
        }
    }

    fn write_folder(&self) -> tempfile::TempDir {
        let recording = |run: &Run| {
            let level = Source::clone(run.source());
            version_2(&Recording { level, ..Recording::of(run).unwrap() })
        };
        let mapped = self.won.source();
        let former = Class { course: mapped.former_identity().unwrap(), ..Class::of(&self.won) };
        let best = Best { score: 77, medals: [true; 3], ..Best::default() };
        let mut profile = Profile::default();
        profile.enter(&mapped.name, former, best);
        profile.meet_challenges(&mapped.name, former.course, [true; 3]);
        let files = [
            ("profile.save", version_2(&profile)),
            ("bests/mappedtoml-0-12345678.recording", recording(&self.won)),
            ("bests/daily-5.recording", recording(&self.daily)),
            ("suspended/mappedtoml-0-1.save", version_2(&suspended(&self.begun))),
        ];
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        folder
    }

    fn assert_all_kept(&self, store: &mut Store) {
        let mapped = self.won.source();
        let profile = &store.profile;
        let record = profile.record(&mapped.name, Class::of(&self.won), crate::sim::Measure::Score);
        assert_eq!(record, Some(crate::sim::Measurement::Score(77)));
        assert_eq!(profile.medals(&mapped.name, mapped.identity()), [true; 3]);
        assert_eq!(profile.challenges(&mapped.name, mapped.identity()), [true; 3]);
        assert_eq!(saved(store, mapped).ghost.unwrap().replay(), Ok(Replay::Verified));
        assert!(saved(store, self.daily.source()).ghost.is_some());
        assert_eq!(resume(store).summary(), self.begun.summary());
        assert_eq!(notices(store), [""; 0]);
    }
}

#[test]
fn old_runs_and_ghosts_lose_their_paths_and_keep_their_levels_and_records() {
    let old = OldSaves::new();
    let folder = old.write_folder();
    drop(open(folder.path()));
    let migrated = read_tree(folder.path());
    assert!(migrated.values().all(|bytes| !contains_bytes(bytes, b"a-private-name")));
    assert!(migrated.contains_key("bests/daily-2027-01-01.recording"));
    assert_eq!(migrated.keys().filter(|name| name.contains('/')).count(), 4);

    let mut store = open(folder.path());
    assert_eq!(read_tree(folder.path()), migrated, "the second launch must change no file");
    old.assert_all_kept(&mut store);
}

#[test]
fn a_migration_that_fails_at_any_step_is_completed_at_the_next_launch() {
    let old = OldSaves::new();
    let migrate = |failing| {
        let folder = old.write_folder();
        let (disk, steps_taken) = TestDisk::failing(failing, ErrorKind::Other);
        drop(open_on(disk, folder.path()));
        old.assert_all_kept(&mut open(folder.path()));
        steps_taken.load(SeqCst)
    };
    for step in 0..migrate(0..0) {
        // Either one step fails, or the power is cut and every later step fails too.
        migrate(step..step + 1);
        migrate(step..usize::MAX);
    }
}
