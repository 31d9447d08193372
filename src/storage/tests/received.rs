//! What a friend sends.

use super::*;
use crate::level::code;
use crate::pilot;
use crate::settings::Settings;

fn received(bytes: &[u8]) -> Result<ReceivedLevel, String> {
    match Received::read(bytes).map_err(|error| error.to_string())? {
        Received::Level(level) => Ok(level),
        Received::Progress(_) => Err("progress".into()),
    }
}

fn won(level: Source) -> Recording {
    let (mut run, mut controls) =
        (start(level).piloted(Some(pilot::Kind::Ace)), Settings::default().new_controls());
    while run.outcome() == Outcome::Running {
        run.tick(&mut controls);
    }
    Recording::of(&run).unwrap()
}

#[test]
fn a_recording_is_verified_by_flying_it_and_a_forged_one_is_refused() {
    let mut recording = won(level::find("classic").unwrap());
    let ReceivedLevel { level, ghost, checksum, .. } =
        received(&recording.to_bytes().unwrap()).unwrap();
    assert_eq!(
        (level.name.as_str(), checksum.as_ref()),
        ("classic", Some(&recording.summary.checksum))
    );
    let flight = recording.lightened().unwrap();
    assert_eq!(ghost, Some(FriendGhost { flight: flight.clone(), is_verified: true }));

    let light = received(code::write(&level, Some(&flight)).unwrap().as_bytes()).unwrap();
    assert_eq!(light.ghost, Some(FriendGhost { flight, is_verified: false }));

    recording.summary.score += 1;
    assert!(
        received(&recording.to_bytes().unwrap())
            .err()
            .unwrap()
            .contains("does not give the result")
    );
    recording.flight.rules -= 1;
    assert!(!received(&recording.to_bytes().unwrap()).unwrap().ghost.unwrap().is_verified);
}

#[test]
fn anything_else_is_told_apart_or_refused_with_its_cause() {
    let utf_16 = "\u{feff}Format = 2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert!(received(&Vec::from_iter(utf_16)).is_ok());
    let file = |name| fs::read(fixture(name)).unwrap();
    let cases: [(&[u8], _); 7] = [
        (b"", "not a Tiltwing link"),
        (b"see you at 8", "not a Tiltwing link"),
        (&file("profile-2.save"), "not a Tiltwing link"),
        (b"format = 2\nceiling = -5", "Line 2"),
        (&file("level-1-image.toml"), "heightmap did not come"),
        (&file("recording-2.recording")[..99], "cut short"),
        (&file("progress-1.save"), "progress"),
    ];
    for (bytes, words) in cases {
        let refusal = received(bytes).err().unwrap();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_level_stays_in_its_folder_replaces_nothing_and_is_kept_once() {
    let parent = tempfile::tempdir().unwrap();
    let folder = LevelFolder::under(parent.path());
    let level = Source::new("", "format = 2\nname = '../../CON: 翼?'");
    let first = folder.add(&level).unwrap();
    assert!(folder.holds(&first) && files_in(folder.path())[0].starts_with("con-翼-"));
    assert_eq!(folder.add(&level), Ok(first.clone()));

    fs::write(&first.name, "# The player's own edit").unwrap();
    assert_ne!(folder.add(&level).unwrap().name, first.name);
    assert_eq!(fs::read_to_string(&first.name).unwrap(), "# The player's own edit");
    folder.remove(&first).unwrap();
    assert_eq!((folder.list().len(), files_in(folder.path()).len()), (1, 2));

    let mapped = fixture_level("level-1-image.toml");
    assert!(
        folder.add(&mapped).unwrap().build().unwrap().terrain == mapped.build().unwrap().terrain
    );
    assert_eq!(files_in(parent.path()), ["levels"]);
}
