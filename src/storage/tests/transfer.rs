//! Progress that moves between devices, and between two open copies.

use super::*;
use crate::content::campaign::MISSIONS;
use crate::content::{Outfit, ShipKind, Unlock};
use crate::settings::Quality;
use crate::storage::transfer::TransferError;

fn import(store: &mut Store, path: &Path) -> Result<Transferred, TransferError> {
    store.import(path.into());
    store.flush();
    store.next_transfer().unwrap()
}

fn export(store: &mut Store, path: &Path) -> Result<Transferred, TransferError> {
    store.export(path.into());
    store.flush();
    store.next_transfer().unwrap()
}

/// A ghost, a suspended run, statistics, a challenge, a Daily and a ship.
fn much_played(folder: &Path) -> Store {
    let mut store = open(folder);
    let mut run = start(fixture_level("level-1-image.toml")).in_ship(ShipKind::Wren);
    while run.outcome() == Outcome::Running {
        run.step(pursuit(run.world()));
        store.profile.statistics.watch(run.world());
    }
    store.finish(&run);
    store.suspend(&fly_to(30, start(proving_ground())));
    store
        .profile
        .add("classic", Best { score: 500, seconds: Some(70.0), medals: [true, true, false] });
    store.profile.add("daily-2027-01-01", Best { seconds: Some(70.0), ..Best::default() });
    store.profile.meet_challenges(MISSIONS[0], 0, [true, false, false]);
    store.profile.settings.outfit.ship = ShipKind::Wren;
    (store.profile.settings.music_volume, store.profile.settings.quality) = (0.1, Quality::High);
    store
}

fn assert_much_played(store: &mut Store) {
    let ghost = saved(store, &fixture_level("level-1-image.toml")).ghost.unwrap();
    assert_eq!((ghost.ship, ghost.summary.outcome), (ShipKind::Wren, Outcome::Won));
    assert_eq!(resume(store).world().state().tick, 30);
    let profile = &store.profile;
    assert_eq!([Counter::Flights, Counter::Wins].map(|it| profile.statistics.count(it)), [1, 1]);
    assert_eq!(profile.streak("2027-01-02".parse().unwrap()).current, 1);
    assert!(profile.challenges(MISSIONS[0], 0)[0]);
    assert_eq!(profile.settings.outfit, Outfit { ship: ShipKind::Wren, ..Outfit::default() });
}

#[test]
fn an_import_brings_everything_lowers_nothing_and_can_be_done_twice() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = Archive::new_file_in(old.path());
    export(&mut much_played(old.path()), &file).unwrap();
    assert_eq!(Archive::files_in(old.path()), std::slice::from_ref(&file));

    let mut store = open(new.path());
    store
        .profile
        .add("classic", Best { score: 900, seconds: Some(80.0), medals: [true, false, true] });
    store.profile.meet_challenges(MISSIONS[0], 0, [false, true, false]);
    store.profile.settings.music_volume = 0.9;
    (0..2).for_each(|_| assert!(import(&mut store, &file).is_ok()));
    drop(store);

    let mut store = open(new.path());
    assert_much_played(&mut store);
    let profile = &store.profile;
    assert_eq!(
        profile.best("classic"),
        Some(Best { score: 900, seconds: Some(70.0), medals: [true; 3] })
    );
    assert_eq!(
        (profile.stars(), profile.settings.music_volume, profile.settings.quality),
        (5, 0.9, Quality::Auto)
    );
}

#[test]
fn a_best_from_before_there_were_classes_is_not_hidden_by_a_merge_in_either_direction() {
    let class = Class { course: 1, difficulty: Difficulty::Pilot, is_assisted: false };
    let (mut old, mut new) = (Profile::default(), Profile::default());
    old.add("a.toml", Best { score: 900, seconds: Some(70.0), medals: [true; 3] });
    new.enter("a.toml", class, Best { score: 100, ..Best::default() });
    for (mut into, from) in [(old.clone(), &new), (new.clone(), &old)] {
        into.import(from);
        assert_eq!(
            (into.record("a.toml", class), into.medals("a.toml", 1)),
            (Some(900), [true; 3])
        );
        assert_eq!(into.medals("a.toml", 2), [false; 3], "another course starts afresh");
    }
}

#[test]
fn a_file_that_is_cut_damaged_foreign_or_too_new_is_refused_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let whole = fs::read(fixture("progress-1.save")).unwrap();
    let newer = envelope::PROGRESS.next_version().wrap(envelope::PROGRESS.body_of(&whole).unwrap());
    let mut cases = vec![
        (newer, "newer version"),
        (fs::read(fixture("profile-2.save")).unwrap(), "not a Tiltwing progress file"),
    ];
    for at in (14..whole.len()).step_by(whole.len() / 40) {
        let mut flipped = whole.clone();
        flipped[at] ^= 4;
        cases.extend([(flipped, "damaged"), (whole[..at].to_vec(), "cut short")]);
    }
    let (mut store, file) = (open(&folder.path().join("data")), folder.path().join("in.save"));
    for (bytes, cause) in cases {
        fs::write(&file, bytes).unwrap();
        let error = import(&mut store, &file).unwrap_err().to_string();
        assert!(error.contains("in.save") && error.contains(cause), "{error}");
    }
    assert!(store.profile == Profile::default() && files_in(folder.path()) == ["in.save"]);
}

#[test]
fn an_export_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = Archive::new_file_in(folder.path());
    fs::write(&file, "mine").unwrap();
    assert!(
        export(&mut open(folder.path()), &file).unwrap_err().to_string().contains("already a file")
    );
    assert!(fs::read(&file).unwrap() == b"mine" && Archive::new_file_in(folder.path()) != file);
}

#[test]
fn two_open_copies_add_up_their_statistics() {
    let folder = tempfile::tempdir().unwrap();
    let (mut copies, run) =
        ([(); 2].map(|()| open(folder.path())), fly_to(1, start(proving_ground())));
    for copy in [0, 1, 0, 0, 1] {
        copies[copy].profile.statistics.watch(run.world());
        copies[copy].save_profile();
        copies[copy].flush();
    }
    assert_eq!(open(folder.path()).profile.statistics.count(Counter::Flights), 5);
}

#[test]
fn the_medals_in_profile_1_have_already_opened_what_they_earn() {
    let profile = Profile::from_bytes(&fs::read(fixture("profile-1.save")).unwrap()).unwrap();
    let medals = crate::content::campaign::built_in().filter_map(|level| profile.best(level.name));
    assert_eq!(profile.stars(), medals.flat_map(|best| best.medals).map(u32::from).sum::<u32>());
    assert_ne!(Unlock::beyond(profile.stars()).next(), Unlock::beyond(0).next());
}

#[test]
fn progress_1_keeps_all_that_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    import(&mut store, &fixture("progress-1.save")).unwrap();
    assert_much_played(&mut store);
}

#[test]
#[ignore = "it adds a file to tests/fixtures"]
fn add_progress_fixture() {
    let (folder, name) =
        (tempfile::tempdir().unwrap(), format!("progress-{}.save", envelope::PROGRESS.version));
    export(&mut much_played(folder.path()), &fixture(&name)).unwrap();
}
