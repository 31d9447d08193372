//! Tests saving the level that is open in the editor.

use super::*;

#[test]
fn a_version_that_this_copy_has_not_seen_goes_to_the_bin_and_its_own_versions_do_not() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, second] = [(); 2].map(|()| open(folder.path()));
    for title in ["one", "two"] {
        assert_eq!(first.save_level(draft(&first, title), None).wait(), Some(true));
    }
    second.save_level(draft(&second, "other"), Some(draft(&second, "two"))).wait();
    assert_eq!(titles(&first), [vec!["other"], vec![]]);
    first.save_level(draft(&first, "three"), None).wait();
    assert_eq!(titles(&first), [["three"], ["other"]]);
    assert!(notices(&mut first)[0].contains("in the bin"));
}

#[test]
fn a_copy_of_a_level_gets_its_own_heightmap() {
    let folder = tempfile::tempdir().unwrap();
    let store = open(folder.path());
    let received = store.add_level(fixture_level("level-1-image.toml")).wait().unwrap().unwrap();
    let copy = received.copied_to(&store.new_level_path(7), false).unwrap();
    assert_eq!(store.save_level(Arc::new(copy.clone()), None).wait(), Some(true));
    let stored = read_level(copy.name.as_ref()).unwrap();
    assert!(stored.has_identity_of(&received) && stored.image.is_some());
    assert!(store.is_own_level(&stored) && !store.is_own_level(&received));
    assert_ne!(store.new_level_path(7), copy.name);
}

#[cfg(unix)]
#[test]
fn saving_through_a_symbolic_link_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let store = open(folder.path());
    let [old, new] = ["old", "new"].map(|title| draft(&store, title));
    let target = folder.path().join("elsewhere.toml");
    fs::write(&target, &old.text).unwrap();
    std::os::unix::fs::symlink(&target, &old.name).unwrap();
    store.save_level(new.clone(), Some(old)).wait();
    assert!(Path::new(&new.name).is_symlink() && fs::read_to_string(target).unwrap() == new.text);
}
