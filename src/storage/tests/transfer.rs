//! Tests progress that moves between devices, or between two open copies of the game.

use super::*;
use crate::content::campaign::MISSIONS;
use crate::content::{Outfit, ShipKind, Unlock};
use crate::settings::Quality;

/// Opens a store, and fills it with a ghost, a suspended run, statistics, a challenge, a won Daily
/// and a chosen ship.
fn store_with_progress(folder: &Path) -> Store {
    let mut store = open(folder);
    let mut run = start(fixture_level("level-1-image.toml")).in_ship(ShipKind::Wren);
    while run.outcome() == Outcome::Running {
        run.step(pursuit(run.sim()));
        store.profile.statistics.watch(run.sim());
    }
    store.finish(&run);
    store.suspend(&fly_to(30, start(proving_ground())));
    store.profile.add(
        "classic",
        Best { score: 500, seconds: Some(70.0), medals: [true, true, false], ..Best::default() },
    );
    store.profile.add("daily-2027-01-01", Best { seconds: Some(70.0), ..Best::default() });
    store.profile.meet_challenges(MISSIONS[0], 0, [true, false, false]);
    store.profile.settings.outfit.ship = ShipKind::Wren;
    store.profile.settings.music_volume = 0.1;
    store.profile.settings.quality = Quality::High;
    store
}

fn assert_has_progress(store: &mut Store) {
    let ghost = saved(store, &fixture_level("level-1-image.toml")).ghost.unwrap();
    assert_eq!((ghost.ship, ghost.summary.outcome), (ShipKind::Wren, Outcome::Won));
    assert_eq!(resume(store).sim().state().tick, 30);
    let profile = &store.profile;
    assert_eq!([Counter::Flights, Counter::Wins].map(|it| profile.statistics.count(it)), [1, 1]);
    assert_eq!(profile.streak("2027-01-02".parse().unwrap()).current, 1);
    assert!(profile.challenges(MISSIONS[0], 0)[0]);
    assert_eq!(profile.settings.outfit, Outfit { ship: ShipKind::Wren, ..Outfit::default() });
}

#[test]
fn an_import_brings_everything_lowers_nothing_and_can_be_done_twice() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = export(&mut store_with_progress(old.path())).unwrap();

    let mut store = open(new.path());
    store.profile.add(
        "classic",
        Best { score: 900, seconds: Some(80.0), medals: [true, false, true], ..Best::default() },
    );
    store.profile.meet_challenges(MISSIONS[0], 0, [false, true, false]);
    store.profile.settings.music_volume = 0.9;
    assert_eq!(
        [(); 2].map(|()| import(&mut store, &file).to_string()),
        [
            "Added from the backup: records 4 · unfinished flights 1 · ghosts 1 · settings 1",
            "You already have everything in that backup."
        ]
    );
    drop(store);

    let mut store = open(new.path());
    assert_has_progress(&mut store);
    let profile = &store.profile;
    assert_eq!(
        profile.best("classic"),
        Some(Best { score: 900, seconds: Some(70.0), medals: [true; 3], ..Best::default() })
    );
    assert_eq!(
        (profile.stars(), profile.settings.music_volume, profile.settings.quality),
        (5, 0.9, Quality::Auto)
    );
}

#[test]
fn an_unclassed_best_is_not_hidden_by_a_merge_in_either_direction() {
    let class = Class { course: 1, difficulty: Difficulty::Pilot, is_assisted: false };
    let mut old = Profile::default();
    let mut new = Profile::default();
    old.add(
        "a.toml",
        Best { score: 900, seconds: Some(70.0), medals: [true; 3], ..Best::default() },
    );
    new.enter("a.toml", class, Best { score: 100, ..Best::default() });
    for (mut into, from) in [(old.clone(), &new), (new.clone(), &old)] {
        into.import(from);
        assert_eq!(
            (
                into.earlier_record("a.toml", class).map(|old| old.value.rank()),
                into.medals("a.toml", 1)
            ),
            (Some(900), [true; 3])
        );
        assert_eq!(into.medals("a.toml", 2), [false; 3], "an edited level has no medals yet");
    }
}

#[test]
fn a_file_that_is_truncated_damaged_foreign_or_too_new_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let whole = fs::read(fixture("progress-1.save")).unwrap();
    let newer = envelope::PROGRESS.next_version().wrap(envelope::PROGRESS.body_of(&whole).unwrap());
    let mut cases = vec![
        (newer, "newer version"),
        (fs::read(fixture("profile-2.save")).unwrap(), "not a Tiltwing backup"),
    ];
    for at in (14..whole.len()).step_by(whole.len() / 40) {
        let mut flipped = whole.clone();
        flipped[at] ^= 4;
        cases.extend([(flipped, "damaged"), (whole[..at].to_vec(), "cut short")]);
    }
    let file = folder.path().join("in.save");
    for (bytes, cause) in cases {
        fs::write(&file, bytes).unwrap();
        let error = Archive::read(&file).unwrap_err().to_string();
        assert!(error.contains("in.save") && error.contains(cause), "{error}");
        let japanese = crate::text::Language::nearest("ja").unwrap();
        let error = japanese.during(|| Archive::read(&file).unwrap_err().to_string());
        assert!(!error.contains("it is"), "{error}");
    }
}

#[test]
fn an_export_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = OutgoingFile {
        name: Archive::file_name(jiff::civil::date(2027, 3, 10)),
        bytes: b"new".into(),
    };
    let first = folder.path().join(&file.name);
    fs::write(&first, "mine").unwrap();
    assert!(file.write_to(&first).unwrap_err().contains("already exists"));
    let second = file.write_in(folder.path()).unwrap();
    assert_eq!([&first, &second].map(|path| fs::read_to_string(path).unwrap()), ["mine", "new"]);
    assert_eq!(Archive::files_in(folder.path()).len(), 2);
}

#[test]
fn an_import_changes_no_setting_that_the_player_has_chosen() {
    let [here, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut store = open(here.path());
    store.profile.settings.difficulty = Difficulty::Cadet;
    store.profile.settings.invulnerable = true;
    let backup = export(&mut store).unwrap();
    store.profile.settings = Default::default();
    settle(&mut store);

    let mut store = open(here.path());
    assert_eq!(import(&mut store, &backup).settings, 0);
    assert_eq!(store.profile.settings, Default::default());
    let mut new = open(elsewhere.path());
    assert_eq!(import(&mut new, &backup).settings, 2);
    assert!(new.profile.settings.invulnerable);
}

#[test]
fn an_import_changes_no_setting_of_a_profile_that_has_no_list_of_chosen_settings() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("profile-2.save"), folder.path().join(PROFILE_FILE)).unwrap();
    let added = import(&mut open(folder.path()), &fs::read(fixture("progress-1.save")).unwrap());
    assert!(added.settings == 0 && added.records > 0);
}

#[test]
fn two_open_copies_add_up_their_statistics() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [(); 2].map(|()| open(folder.path()));
    let run = fly_to(1, start(proving_ground()));
    for copy in [0, 1, 0, 0, 1] {
        copies[copy].profile.statistics.watch(run.sim());
        copies[copy].sync();
        copies[copy].flush();
    }
    assert_eq!(open(folder.path()).profile.statistics.count(Counter::Flights), 5);
}

#[test]
fn the_medals_in_profile_1_count_as_stars_and_unlock_rewards() {
    let profile = Profile::from_bytes(&fs::read(fixture("profile-1.save")).unwrap()).unwrap();
    let medals = crate::content::campaign::built_in().filter_map(|level| profile.best(level.name));
    assert_eq!(profile.stars(), medals.flat_map(|best| best.medals).map(u32::from).sum::<u32>());
    assert_ne!(Unlock::beyond(profile.stars()).next(), Unlock::beyond(0).next());
}

#[test]
fn progress_1_keeps_all_that_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    import(&mut store, &fs::read(fixture("progress-1.save")).unwrap());
    assert_has_progress(&mut store);
    let level = fixture_level("level-1-image.toml");
    let ghost = saved(&mut store, &level).ghost.unwrap();
    let class =
        Class { course: level.identity(), difficulty: ghost.difficulty, is_assisted: false };
    assert_ne!(level.former_identity(), Some(class.course));
    let record = open(folder.path()).profile.earlier_record(&level.name, class).unwrap();
    assert_eq!(record.value, crate::sim::Measurement::Score(ghost.summary.score));
}
