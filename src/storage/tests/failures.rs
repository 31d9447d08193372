//! Tests damaged files, failing disks and killed processes.

use super::*;
use std::io::{BufRead, BufReader, ErrorKind};
use std::ops::Range;
use std::process::{self, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// Saves the profile with this score in Classic. The tests use the score to tell one save from
/// another.
fn save_score(store: &mut Store, score: u32) {
    store.profile.add("classic", Best { score, ..Best::default() });
    store.sync();
    store.flush();
}

fn score(store: &Store) -> Option<u32> {
    store.profile.best("classic").map(|best| best.score)
}

/// Makes a folder in which the profile has the score 2 and the profile's backup has the score 1.
fn saved_twice() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    save_score(&mut store, 1);
    save_score(&mut store, 2);
    folder
}

fn open_failing(
    folder: &Path,
    failing: Range<usize>,
    error: ErrorKind,
) -> (Store, Arc<AtomicUsize>) {
    let (disk, steps_taken) = TestDisk::failing(failing, error);
    let (store, _) = open_on(disk, folder);
    (store, steps_taken)
}

#[test]
fn a_profile_truncated_or_changed_at_any_byte_is_renamed_and_the_backup_loads() {
    let folder = saved_twice();
    let path = folder.path().join(PROFILE_FILE);
    let aside = folder.path().join("profile.save.damaged-1");
    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        let changed = |bits: u8| [&whole[..at], &[whole[at] ^ bits], &whole[at + 1..]].concat();
        for damaged in [whole[..at].to_vec(), changed(1 << (at % 8)), changed(0xff)] {
            fs::write(&path, &damaged).unwrap();
            let store = open(folder.path());
            assert_eq!(score(&store), Some(1), "byte {at}");
            let shown =
                Notice::Restored { what: "stored-profile", file: "profile.save.damaged-1".into() };
            assert_eq!((store.next_notice(), store.next_notice()), (Some(shown), None));
            assert_eq!(fs::read(&aside).unwrap(), damaged);
            fs::remove_file(&aside).unwrap();
        }
    }
}

#[test]
fn a_damaged_file_never_becomes_the_backup_and_every_damaged_file_is_kept() {
    let folder = saved_twice();
    let path = |name: &str| folder.path().join(name);
    let mut store = open(folder.path());
    fs::write(path(PROFILE_FILE), "first").unwrap();
    save_score(&mut store, 3);
    fs::write(path(PROFILE_FILE), "second").unwrap();
    assert_eq!(score(&open(folder.path())), Some(1));

    fs::write(path("profile.save.backup"), "third").unwrap();
    let mut store = open(folder.path());
    assert!(matches!(store.next_notice(), Some(Notice::Damaged { .. })));
    save_score(&mut store, 4);
    assert_eq!(score(&open(folder.path())), Some(4));
    let kept =
        ["profile.save.damaged-1", "profile.save.damaged-2", "profile.save.backup.damaged-1"];
    assert_eq!(
        kept.map(|name| fs::read_to_string(path(name)).unwrap()),
        ["first", "second", "third"]
    );
}

#[test]
fn whichever_step_fails_the_old_or_the_new_profile_loads() {
    let save = |folder: &Path, failing| {
        let (mut store, steps_taken) = open_failing(folder, failing, ErrorKind::Other);
        save_score(&mut store, 3);
        (notices(&mut store), steps_taken.load(SeqCst))
    };
    let (_, steps) = save(saved_twice().path(), 0..0);
    assert!(steps >= 10);
    for step in 0..steps {
        // Either one step fails, or the power is cut and every later step fails too.
        for failing in [step..step + 1, step..usize::MAX] {
            let folder = saved_twice();
            let (shown, _) = save(folder.path(), failing.clone());
            let mut store = open(folder.path());
            let is_old_and_reported = score(&store) == Some(2) && !shown.is_empty();
            assert!(score(&store) == Some(3) || is_old_and_reported, "{failing:?}: {shown:?}");
            save_score(&mut store, 4);
            assert_eq!(notices(&mut store), [""; 0]);
            assert_eq!(score(&open(folder.path())), Some(4));
        }
    }
}

#[test]
fn a_full_or_read_only_disk_is_reported_once_and_the_game_continues() {
    let cases = [(ErrorKind::StorageFull, "full"), (ErrorKind::ReadOnlyFilesystem, "read-only")];
    for (error, word) in cases {
        let folder = saved_twice();
        let (mut store, steps_taken) = open_failing(folder.path(), 0..100, error);
        let run = fly_to(30, start(proving_ground()));
        for new_score in [3, 4] {
            save_score(&mut store, new_score);
            store.suspend(&run);
        }
        let shown = ["profile", "suspended run"]
            .map(|what| format!("Your {what} could not be saved: the disk is {word}."));
        assert_eq!(notices(&mut store), shown);
        assert_eq!(resume(&mut store).summary(), run.summary());
        assert_eq!(score(&open(folder.path())), Some(2));

        steps_taken.store(100, SeqCst);
        store.sync();
        store.flush();
        assert_eq!(score(&open(folder.path())), Some(4), "the next save must retry");
    }
}

#[test]
fn the_game_continues_without_a_usable_folder() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    for mut store in [Store::open(None), open(not_a_folder.path())] {
        save_score(&mut store, 5);
        assert_eq!((score(&store), notices(&mut store).len()), (Some(5), 1));
        assert!(ghost(&mut store, "classic").is_none());
    }
}

#[test]
fn files_from_a_newer_version_are_never_touched() {
    let folder = saved_twice();
    let run = fly_to(30, start(proving_ground()));
    for name in ["bests", "suspended"] {
        fs::create_dir(folder.path().join(name)).unwrap();
    }
    let newer = [
        (PROFILE_FILE.to_owned(), envelope::PROFILE),
        (naming::suspended_file(run.source()).path().into(), envelope::SUSPENDED),
        (
            naming::ghost_files(run.source(), Difficulty::default())[0].path().into(),
            envelope::RECORDING,
        ),
    ]
    .map(|(name, format)| (folder.path().join(name), format.next_version().wrap(b"unknown")));
    let mut opened_before = open(folder.path());
    for (path, bytes) in &newer {
        fs::write(path, bytes).unwrap();
    }

    for store in [&mut open(folder.path()), &mut opened_before] {
        save_score(store, 3);
        store.suspend(&run);
        store.finish(&run);
        let shown = notices(store);
        assert!(
            shown.len() == 3 && shown.iter().all(|notice| notice.contains("newer")),
            "{shown:?}"
        );
        assert!(newer.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
    }
    assert_eq!(score(&open(folder.path())), Some(1), "the backup must load instead");
}

#[test]
fn two_copies_of_the_game_keep_each_others_bests() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open(folder.path());
    let mut second = open(folder.path());
    save_score(&mut first, 9);
    second.profile.settings.haptics = false;
    second.sync();
    second.flush();
    let store = open(folder.path());
    assert_eq!((score(&store), store.profile.settings.haptics), (Some(9), false));
}

#[test]
fn two_copies_of_the_game_keep_each_others_settings_however_their_saves_interleave() {
    const SAVES: u8 = 4;
    for order in job_orders(SAVES.into()) {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, first_jobs) = open_on(TestDisk::reliable(), folder.path());
        let (mut second, second_jobs) = open_on(TestDisk::reliable(), folder.path());
        first.profile.settings.controls.steer.inverted = true;
        first.profile.settings.keys.bind(crate::input::Key::Fire, "G");
        second.profile.settings.controls.steer.sensitivity = 1.4;
        for save in 1..=SAVES {
            first.profile.settings.music_volume = f32::from(save) / 4.0;
            second.profile.settings.effects_volume = 1.0 - f32::from(save) / 8.0;
            first.sync();
            second.sync();
        }
        for &copy in &order {
            [&first_jobs, &second_jobs][copy].run_jobs(1);
        }
        assert!(first.is_idle() && second.is_idle());
        assert_eq!([notices(&mut first), notices(&mut second)].concat(), [""; 0]);
        let mut expected = first.profile.settings.clone();
        expected.controls.steer.sensitivity = 1.4;
        expected.effects_volume = 0.5;
        assert_eq!(open(folder.path()).profile.settings, expected, "{order:?}");
    }
}

#[test]
fn no_save_waits_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, steps_taken) = open_failing(folder.path(), 0..0, ErrorKind::Other);
    let run = fly_to(30, start(proving_ground()));

    let steps_before = steps_taken.load(SeqCst);
    store.suspend(&run);
    assert_eq!(store.latest_suspended().as_ref(), Some(run.source()));
    store.finish(&run);
    let mut look_up = store.look_up(run.source().clone(), Difficulty::default());
    assert!(!look_up.is_finished() && store.profile.best(&run.source().name).is_some());
    assert_eq!(steps_taken.load(SeqCst), steps_before, "a call used the disk outside a job");

    assert!(look_up.wait().unwrap().ghost.is_some());
    assert!(saved(&mut store, run.source()).suspended.is_none());
}

/// The kill test starts its own executable as a child process, and passes these two variables.
const CHILD_FOLDER_VARIABLE: &str = "TILTWING_TEST_SAVE_IN";
const CHILD_STEP_VARIABLE: &str = "TILTWING_TEST_STOP_AT_STEP";
/// The line that the child prints when it has reached its step.
const STOPPED_AT_STEP: &str = "child: stopped";
/// The line that the child prints if its save finished before that step.
const SAVE_FINISHED: &str = "child: saved";

/// Prints a line for the parent process, and then blocks until the parent kills this process.
fn wait_for_kill(line: &str) -> ! {
    println!("\n{line}");
    // The parent never writes to this pipe, so the read returns only if the parent has died.
    let _ = std::io::stdin().read_line(&mut String::new());
    process::exit(1)
}

/// Runs in the child process. Saves the next score, but stops at the disk step `stop_step`. Reads
/// are not counted as steps, because a read changes nothing.
fn save_until_step(folder: &Path, stop_step: usize) -> ! {
    let steps_taken = AtomicUsize::new(0);
    let disk = TestDisk::new(move |step| {
        if step != DiskStep::Read && steps_taken.fetch_add(1, SeqCst) == stop_step {
            wait_for_kill(STOPPED_AT_STEP);
        }
        Ok(())
    });
    let (mut store, _) = open_on(disk, folder);
    let next_score = score(&store).unwrap() + 1;
    save_score(&mut store, next_score);
    wait_for_kill(SAVE_FINISHED)
}

/// Kills a child process at one step of a save, and checks that the old or the new profile loads.
/// Returns true if the save finished before that step.
fn kill_at_step(folder: &Path, step: usize) -> bool {
    let old_score = score(&open(folder)).unwrap();
    let mut child = process::Command::new(std::env::current_exe().unwrap())
        .args(["a_process_that_is_killed_at_any_step_of_a_save_loses_nothing", "--nocapture"])
        .env(CHILD_FOLDER_VARIABLE, folder)
        .env(CHILD_STEP_VARIABLE, step.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let line = lines.find(|line| line == STOPPED_AT_STEP || line == SAVE_FINISHED);
    child.kill().unwrap();
    child.wait().unwrap();
    let is_finished = line.expect("the child ended before its kill") == SAVE_FINISHED;

    let mut store = open(folder);
    let loaded = score(&store).unwrap();
    assert!(loaded == old_score + 1 || (loaded == old_score && !is_finished), "step {step}");
    assert_eq!(notices(&mut store), [""; 0], "step {step}");
    is_finished
}

/// Kills two saves in a row, at every pair of steps. The second save therefore starts from every
/// state that a kill can leave.
#[test]
fn a_process_that_is_killed_at_any_step_of_a_save_loses_nothing() {
    if let Some(folder) = std::env::var_os(CHILD_FOLDER_VARIABLE) {
        let step = std::env::var(CHILD_STEP_VARIABLE).unwrap().parse().unwrap();
        save_until_step(folder.as_ref(), step);
    }

    let mut has_left_temporary_file = false;
    let mut has_left_only_backup = false;
    for first_step in 0.. {
        let mut is_first_finished = false;
        for second_step in 0.. {
            let folder = saved_twice();
            is_first_finished = kill_at_step(folder.path(), first_step);
            has_left_temporary_file |= folder.path().join("profile.save.saving").exists();
            has_left_only_backup |= !folder.path().join(PROFILE_FILE).exists();
            if kill_at_step(folder.path(), second_step) {
                break;
            }
        }
        if is_first_finished {
            break;
        }
    }
    assert!(has_left_temporary_file && has_left_only_backup);
}
