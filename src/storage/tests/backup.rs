//! Tests that a backup holds everything that is stored, and holds no file path.

use super::naming::SaveKind;
use super::*;
use std::collections::BTreeMap;

const MINE: &str = "# My own words\r\nformat = 2\r\nname = 'Mine'\r\n";

fn write(path: PathBuf, bytes: impl AsRef<[u8]>) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

/// Writes the fixture level that has a heightmap to `path`, with its image at the path `image`, and
/// reads the level back.
fn mapped_level(path: PathBuf, image: &str) -> Source {
    write(path.with_file_name(image), fs::read(fixture("level-1-image.png")).unwrap());
    let text = fixture_level("level-1-image.toml").text.replace("level-1-image.png", image);
    read_level(&write(path, text)).unwrap()
}

/// Opens a store on `folder`, and saves a file of every kind.
fn full_folder(folder: &Path) -> Store {
    let mut store = open(folder);
    save_every_kind_of_file(&mut store, folder);
    store
}

pub fn save_every_kind_of_file(store: &mut Store, folder: &Path) {
    let levels = folder.join("levels");
    let mapped = mapped_level(levels.join("hills/mapped.toml"), "../maps/north.png");
    write(levels.join("mine.toml"), MINE);
    write(levels.join("broken.toml.txt"), b"[[ \xff");
    write(levels.join("spare.png"), "an image that no level names yet");
    let removed = read_level(&write(levels.join("old.toml"), "format = 2")).unwrap();
    store.remove_level(Arc::new(removed));

    store.finish(&fly_to(u32::MAX, start(mapped.clone())));
    store
        .finish(&fly_to(50, start(Source { name: "daily-2027-01-01".into(), ..proving_ground() })));
    store.receive_dare(Arc::new(mapped.clone()), Dare::of(friend(5)), false);
    store.suspend(&fly_to(20, start(mapped.clone())));
    store.remove_run(&Arc::new(mapped.clone()));
    store.suspend(&fly_to(30, start(mapped)));
    store.save_level(draft(store, "thrown away"), None);
    store.remove_level(draft(store, "thrown away"));
    store.save_level(draft(store, "begun"), None);
    store.profile.settings.haptics = false;
    settle(store);
}

/// Returns the files that a backup must restore byte for byte, and the profile as JSON.
fn contents(folder: &Path) -> (BTreeMap<String, Vec<u8>>, serde_json::Value) {
    let mut files = read_tree(folder);
    files.retain(|name, _| !name.starts_with(PROFILE_FILE) && name != ".lock");
    let mut profile = serde_json::to_value(&open(folder).profile).unwrap();
    // The list of chosen settings belongs to one device, so a backup does not restore that list.
    profile["chosen_settings"].take();
    (files, profile)
}

#[test]
fn every_kind_of_stored_file_comes_back_from_a_backup() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let backup = export(&mut full_folder(old.path())).unwrap();
    // This release writes no drafts. It turns each draft that it finds into a level.
    let is_written = |kind: &SaveKind| !matches!(kind, SaveKind::Draft | SaveKind::RemovedDraft);
    for kind in SaveKind::ALL.into_iter().filter(is_written) {
        let is_there = read_tree(old.path()).keys().any(|name| name.starts_with(kind.id()));
        assert!(is_there, "`save_every_kind_of_file` must store a {kind:?}");
    }
    let added = import(&mut open(new.path()), &backup);
    assert_eq!(contents(new.path()), contents(old.path()));
    assert_eq!(
        added.to_string(),
        "Added from the backup: records 3 · levels 4 · \
         unfinished flights 1 · ghosts 3 · settings 1 · in the bin 3"
    );
    for folder in [old, new] {
        let before = contents(folder.path());
        assert_eq!(import(&mut open(folder.path()), &backup), Default::default());
        assert_eq!(contents(folder.path()), before);
    }
}

#[test]
fn progress_2_keeps_all_that_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    import(&mut store, &fs::read(fixture("progress-2.save")).unwrap());
    assert_eq!(fs::read_to_string(folder.path().join("levels/mine.toml")).unwrap(), MINE);
    let mapped = read_level(&folder.path().join("levels/hills/mapped.toml")).unwrap();
    let SavedLevel { ghost, friends, suspended, .. } = saved(&mut store, &mapped);
    assert_eq!((ghost.unwrap().summary.outcome, friends.rows()[0].flight.score), (Outcome::Won, 5));
    assert!(suspended.is_some() && resume(&mut store).sim().state().tick == 30);
    let [listed, removed] = titles(&store);
    assert!(listed.contains(&"begun".into()) && !store.profile.settings.haptics);
    assert!(removed.len() == 3 && removed.contains(&"thrown away".into()));
    assert_eq!(
        import(&mut store, &fs::read(fixture("progress-2.save")).unwrap()),
        Default::default()
    );
}

#[test]
#[ignore = "it adds a file to tests/fixtures"]
fn add_progress_fixture() {
    let folder = tempfile::tempdir().unwrap();
    let path = fixture(&format!("progress-{}.save", envelope::PROGRESS.version));
    assert!(!path.exists(), "an existing fixture must not be overwritten");
    fs::write(path, export(&mut full_folder(folder.path())).unwrap()).unwrap();
}

#[test]
fn an_imported_item_whose_place_is_taken_goes_to_a_subfolder_or_the_bin() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let backup = export(&mut full_folder(old.path())).unwrap();
    let mut store = open(new.path());
    let levels = new.path().join("levels");
    write(levels.join("mine.toml"), "format = 2");
    write(levels.join("maps/north.png"), "another image");
    let mapped = read_level(&old.path().join("levels/hills/mapped.toml")).unwrap();
    store.suspend(&fly_to(60, start(mapped.clone())));
    store.save_level(draft(&store, "here"), None);

    let added = import(&mut store, &backup);
    assert_eq!((added.levels, added.runs, added.removed), (4, 0, 4));
    assert_eq!(import(&mut store, &backup), Default::default());
    assert!(["here", "begun"].iter().all(|title| titles(&store)[0].contains(&title.to_string())));
    assert_eq!(resume(&mut store).sim().state().tick, 60);
    let read = |name| fs::read_to_string(levels.join(name)).unwrap();
    assert_eq!(["mine.toml", "copy-1/mine.toml"].map(read), ["format = 2", MINE]);
    let moved = read_level(&levels.join("copy-1/hills/mapped.toml")).unwrap();
    assert!(moved.image == mapped.image && saved(&mut store, &moved).ghost.is_some());
}

#[test]
fn no_path_is_stored_or_exported() {
    let [parent, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let home = parent.path().join("a-private-name");
    let image = home.join("pictures/north.png").display().to_string().replace('\\', "/");
    let level = mapped_level(home.join("data/levels/mapped.toml"), &image);
    let mut store = open(&home.join("data"));
    let won = fly_to(u32::MAX, start(level.clone()));
    store.finish(&won);
    store.suspend(&fly_to(30, start(level.clone())));

    let backup = export(&mut store).unwrap();
    let mut files = read_tree(&home.join("data"));
    files.insert("levels/mapped.toml".into(), backup.clone());
    files.insert("recording".into(), Recording::of(&won).unwrap().to_bytes().unwrap());
    files.insert("file".into(), SharedLevel::file(&level, &Dare::default()).unwrap().bytes);
    assert!(files.len() > 6);
    for (name, bytes) in files {
        assert!(!contains_bytes(&bytes, b"a-private-name"), "{name}");
    }
    let mut store = open(new.path());
    import(&mut store, &backup);
    let arrived = read_level(&new.path().join("levels/mapped.toml")).unwrap();
    let SavedLevel { ghost, suspended, original, .. } = saved(&mut store, &arrived);
    assert!(ghost.is_some() && suspended.is_some() && original == Some(arrived));
    assert!(
        store.profile.record("mapped.toml", Class::of(&won), crate::sim::Measure::Score).is_some()
    );
}

#[test]
fn a_heightmap_is_stored_and_exported_once_however_often_its_level_is_edited() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let level = mapped_level(folder.path().join("levels/mapped.toml"), "north.png");
    let image = level.image.clone().unwrap();
    let heightmap = folder.path().join("heightmaps").join(image.content_name());
    let mut stamps = Vec::new();
    for edit in 0..25 {
        let text = format!("{}\n[[rings]]\nposition = [{edit}, 200, 150]", level.text);
        let run = fly_to(5, start(Source { text, ..level.clone() }));
        store.suspend(&run);
        store.finish(&run);
        store.flush();
        stamps.push(crate::platform::files::stamp(&heightmap).unwrap());
    }
    stamps.dedup();
    assert_eq!((stamps.len(), files_in(&folder.path().join("bests")).len()), (1, 25));
    let copies = read_tree(folder.path())
        .into_values()
        .filter(|bytes| contains_bytes(bytes, &image))
        .count();
    assert_eq!(copies, 2, "only the player's own file and the store's file hold the image");
    let backup = export(&mut store).unwrap();
    assert_eq!(backup.windows(image.len()).filter(|bytes| *bytes == &image[..]).count(), 1);

    let ghost = folder.path().join("bests").join(&files_in(&folder.path().join("bests"))[0]);
    assert_eq!(Recording::read(&ghost).unwrap().replay(), Ok(Replay::Verified));
}

#[test]
fn a_backup_of_over_64_megabytes_can_be_received() {
    let image = level::Png::from(vec![7; 65 << 20]);
    let bytes = Archive { heightmaps: vec![image], ..Archive::default() }.to_bytes().unwrap();
    assert!(matches!(Received::read(&bytes), Ok(Received::Progress(_))));
    assert!(Received::read(&bytes[1..]).err().unwrap().to_string().contains("limit of 64 MB"));
}

#[test]
fn an_export_fails_with_no_progress_or_with_an_unreadable_file() {
    let folder = tempfile::tempdir().unwrap();
    assert!(export(&mut open(folder.path())).unwrap_err().contains("no progress"));
    write(folder.path().join("levels/mine.toml"), MINE);
    assert!(export(&mut open(folder.path())).is_ok());
    let newer = write(folder.path().join("draft.save"), envelope::DRAFT.next_version().wrap(b""));
    assert!(export(&mut open(folder.path())).unwrap_err().contains("cannot be read"));
    fs::remove_file(newer).unwrap();
    write(folder.path().join(PROFILE_FILE), "damaged");
    for _ in 0..2 {
        assert!(export(&mut open(folder.path())).unwrap_err().contains("damaged"));
    }
}

#[test]
fn a_backup_can_write_nothing_outside_the_levels_folder() {
    use crate::storage::levels::bundle::{HeightmapLink, LevelBundle};
    let link = |name: &str| Some(HeightmapLink { name: name.into(), content_name: String::new() });
    for (name, heightmap) in [
        ("../a.toml", None),
        ("/a.toml", None),
        ("a.exe", None),
        ("a.toml", link("../profile.save")),
    ] {
        let levels = vec![LevelBundle { name: name.into(), contents: Vec::new(), heightmap }];
        let bytes = Archive { levels, ..Archive::default() }.to_bytes().unwrap();
        assert!(Archive::from_bytes(&bytes).unwrap_err().to_string().contains("outside"), "{name}");
    }
}
