//! Tests the levels, recordings and share codes that a friend sends.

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
    let mut run = start(level).piloted(Some(pilot::Kind::Ace));
    let mut controls = Settings::default().new_controls();
    while run.outcome() == Outcome::Running {
        run.tick(&mut controls);
    }
    Recording::of(&run).unwrap()
}

#[test]
fn a_recording_is_verified_by_a_replay_and_a_forged_recording_is_refused() {
    let mut recording = won(level::find("classic").unwrap());
    let ReceivedLevel { level, dare, checksum, .. } =
        received(&recording.to_bytes().unwrap()).unwrap();
    assert_eq!(
        (level.name.as_str(), checksum.as_ref()),
        ("classic", Some(&recording.summary.checksum))
    );
    let flight = recording.to_light_ghost().unwrap();
    assert_eq!(dare, Dare::of(flight));

    let light = received(code::write(&level, &dare).unwrap().as_bytes()).unwrap();
    assert_eq!((light.dare, light.checksum), (dare, None));

    recording.summary.score += 1;
    assert!(
        received(&recording.to_bytes().unwrap())
            .err()
            .unwrap()
            .contains("does not give the result")
    );
    recording.flight.rules -= 1;
    let unverified = received(&recording.to_bytes().unwrap()).unwrap();
    assert_eq!((unverified.dare.flights.len(), unverified.checksum), (1, None));
}

#[test]
fn other_input_is_identified_or_refused_with_the_cause() {
    let utf_16 = "\u{feff}Format = 2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert!(received(&Vec::from_iter(utf_16)).is_ok());
    let file = |name| fs::read(fixture(name)).unwrap();
    let cases: [(&[u8], _); 9] = [
        (&file("progress-2.save")[..99], "That backup cannot be imported: it is damaged"),
        (b"format = 2\nname = '\xcele'", "save the file as UTF-8"),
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
fn a_share_code_in_a_level_files_comment_is_ignored() {
    let code = fs::read_to_string(fixture("code-1.txt")).unwrap();
    let text = format!("# Based on {}\nformat = 2\nname = 'Remix'\n", code.replace('\n', " "));
    assert_eq!(received(text.as_bytes()).unwrap().level.text, text);
}

#[test]
fn an_added_level_stays_in_the_levels_folder_replaces_nothing_and_is_kept_once() {
    let parent = tempfile::tempdir().unwrap();
    let store = open(parent.path());
    let folder = store.level_folder().unwrap();
    let add = |level: &Source| store.add_level(level.clone()).wait().unwrap().unwrap();
    let level = Source::new("", "format = 2\nname = '../../CON: 翼?'");
    let first = add(&level);
    assert!(
        folder.holds(&first) && files_in(&folder.path().join("received"))[0].starts_with("con-翼-")
    );
    assert_eq!(add(&level), first);

    fs::write(&first.name, "# The player's own edit").unwrap();
    let second = add(&level);
    assert!(second.name != first.name && add(&level) == second);
    assert_eq!(fs::read_to_string(&first.name).unwrap(), "# The player's own edit");

    let mapped = fixture_level("level-1-image.toml");
    assert!(add(&mapped).build().unwrap().terrain == mapped.build().unwrap().terrain);
    assert_eq!(files_in(parent.path()), [".lock", "levels"]);
}

#[test]
fn an_assisted_flight_is_marked_in_a_recording_and_in_a_code() {
    let run = fly_to(u32::MAX, start(proving_ground()).at(Difficulty::Cadet));
    assert!(run.sim().player().was_invulnerable);
    let recording = Recording::of(&run).unwrap();
    let code = code::write(run.source(), &Dare::of(recording.to_light_ghost().unwrap())).unwrap();
    let recording = Recording { is_assisted: false, ..recording };
    for bytes in [recording.to_bytes().unwrap(), code.into_bytes()] {
        let flight = received(&bytes).unwrap().dare.flights.remove(0);
        assert_eq!((flight.is_assisted, flight.difficulty), (true, Difficulty::Cadet));
    }
}

/// Makes a level whose heightmap has rolling hills with noise, so that the image compresses badly.
fn level_with_large_heightmap(half_size: u32) -> Source {
    let random = crate::sim::math::generator(1, 0);
    let image = image::ImageBuffer::from_fn(700, 700, |x, y| {
        let wave = libm::sinf(x as f32 / 40.0) * libm::cosf(y as f32 / 55.0);
        image::Luma([(30_000.0 + 20_000.0 * wave) as u16 + random.rand() as u16 % 512])
    });
    let mut png = std::io::Cursor::new(Vec::new());
    image.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let text = format!(
        "format = 2\nhalf_size = {half_size}\nterrain = {{ kind = 'image', file = 'a.png' }}"
    );
    Source { image: Some(png.into_inner().into()), ..Source::new("/home/me/large.toml", text) }
}

#[test]
fn a_large_heightmap_is_resampled_and_is_shared_as_a_code_or_else_as_a_file() {
    for (half_size, fits_in_a_code) in [(600, true), (3000, false)] {
        let level = level_with_large_heightmap(half_size);
        assert_eq!(code::write(&level, &Dare::default()), Err(code::CodeError::TooLarge));
        let small = level.with_smallest_image();
        assert!(small.image.as_ref().unwrap().len() < level.image.as_ref().unwrap().len());
        let code = code::write(&small, &Dare::default());
        assert_eq!(code.is_ok(), fits_in_a_code);
        let file = || SharedLevel::file(&small, &Dare::of(friend(7))).unwrap().bytes;
        let bytes = code.map_or_else(|_| file(), String::into_bytes);
        assert!(!contains_bytes(&bytes, b"/home"));

        let arrived = received(&bytes).unwrap();
        assert_eq!(arrived.dare.senders_flight().cloned(), (!fits_in_a_code).then(|| friend(7)));
        let [sent, arrived] = [level, arrived.level].map(|level| level.build().unwrap().terrain);
        let error = |corner| (sent.bed(corner) - arrived.bed(corner)).abs();
        assert!(sent.cells().all(|corner| error(corner) < 0.04));
    }
}
