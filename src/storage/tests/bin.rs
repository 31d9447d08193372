//! Tests that a removed item can be restored until the bin is emptied.

use super::*;

fn bin(store: &Store) -> Vec<BinItem> {
    store.bin().wait().unwrap()
}

fn restore(store: &mut Store, item: &BinItem) {
    assert_eq!(store.restore(item.clone()).wait(), Some(true));
    settle(store);
}

#[test]
fn a_removed_level_comes_back_with_its_run_even_if_its_name_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let level = store.add_level(fixture_level("level-1-image.toml")).wait().unwrap().unwrap();
    store.suspend(&fly_to(30, start(level.clone())));
    store.remove_level(Arc::new(level.clone())).wait().unwrap().unwrap();
    assert!(store.level_folder().unwrap().list().is_empty() && latest(&mut store).is_none());

    fs::write(&level.name, "format = 2").unwrap();
    let items = bin(&store);
    assert_eq!(
        Vec::from_iter(items.iter().map(|item| item.what)),
        [Removed::Level, Removed::Run { seconds: 30.0 * crate::sim::DT, score: 0 }]
    );
    for item in &items {
        restore(&mut store, item);
    }
    let files = store.level_folder().unwrap().list();
    let levels = Vec::from_iter(files.iter().map(|file| read_level(&file.path).unwrap()));
    assert!(levels.len() == 2 && levels.iter().any(|other| other.has_identity_of(&level)));
    assert!(bin(&store).is_empty() && resume(&mut store).sim().state().tick == 30);
    assert_eq!(store.restore(items[0].clone()).wait(), Some(false));
}

#[test]
fn a_removed_level_whose_file_name_is_in_capitals_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let levels = store.level_folder().unwrap().path().to_owned();
    fs::write(levels.join("MINE.TOML.REMOVED"), "format = 2").unwrap();
    let items = bin(&store);
    restore(&mut store, &items[0]);
    assert_eq!(files_in(&levels), ["MINE.TOML"]);
}

#[test]
fn the_bin_keeps_the_last_twenty_runs() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let mut run = start(proving_ground());
    for tick in 1..=23 {
        run = fly_to(tick, run);
        store.suspend(&run);
        store.remove_run(run.source());
    }
    assert_eq!(bin(&store).len(), 20);
    store.restore_run_in(run.source().clone());
    assert_eq!(resume(&mut store).sim().state().tick, 23);
}

#[test]
fn emptying_the_bin_frees_the_heightmaps_that_nothing_else_needs() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let level = store.add_level(fixture_level("level-1-image.toml")).wait().unwrap().unwrap();
    let level = Arc::new(level);
    let images =
        || read_tree(folder.path()).into_keys().filter(|name| name.ends_with(".png")).count();
    for tick in [10, 20] {
        store.remove_run(&level);
        store.suspend(&fly_to(tick, start(Source::clone(&level))));
    }
    fs::write(folder.path().join("levels/own.png"), "the player's own").unwrap();
    store.delete(bin(&store));
    assert!(bin(&store).is_empty() && images() == 3);

    store.remove_level(level);
    store.delete(bin(&store));
    assert!(bin(&store).is_empty() && images() == 1);
    assert_eq!(Vec::from_iter(read_tree(&folder.path().join("levels")).into_keys()), ["own.png"]);
}
