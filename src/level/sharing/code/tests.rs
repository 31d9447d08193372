use super::*;
use crate::content::{Difficulty, ShipKind};
use crate::level::{GhostPath, LightGhost, samples};
use crate::storage::{find_level, read_level};
use glam::{Vec3, vec3};
use proptest::prelude::*;
use std::path::Path;

const TEXT: &str = "# Kept as it is\nformat = 2\nname = '翼 { $name } <b>'\n\
    # [1, 2, 3], [-0, 2, 3], [+1, 2, 3],[4, 5, 6], [7, 8, 9], [1, 2, 3, 4] [99999999999, 1, 1] [é]\n";

/// The position at `tick` of a ship that climbs at cruising speed in a circle with a radius of 60
/// m.
fn circling(tick: u32) -> Vec3 {
    let angle = tick as f32 / 60.0 * 55.0 / 60.0;
    vec3(60.0 * libm::cosf(angle), 60.0 * libm::sinf(angle), 30.0 + tick as f32 / 60.0)
}

fn ghost(ticks: u32) -> LightGhost {
    let path = GhostPath::of(ticks, |tick| Some(circling(tick)));
    let pilot = String::from("Kit").into();
    let (ship, difficulty) = (ShipKind::ALL[1], Difficulty::Ace);
    LightGhost { pilot, ticks, score: 12_300, ship, difficulty, path, ..LightGhost::default() }
}

fn code() -> String {
    write(&Source::new("/home/me/secret.toml", TEXT), &Dare::of(ghost(600))).unwrap()
}

fn forged(packed: Packed, flights: Vec<LightGhost>) -> Result<Shared, CodeError> {
    let body = rmp_serde::to_vec(&(packed, Dare { flights, ..Dare::default() })).unwrap();
    read(&wrap(VERSION, &body).unwrap()).unwrap()
}

fn file(text: &str, image: Option<Png>) -> Packed {
    Packed::Text(text.into(), ByteBuf::new(), image, false)
}

#[test]
fn the_dictionary_of_version_2_never_changes() {
    assert_eq!(crc32fast::hash(dictionary::PHRASES), 484_208_647);
}

#[test]
fn a_reply_keeps_every_result_and_as_many_ghosts_as_fit() {
    let flight = |number: u32| {
        let path = GhostPath::of(3600, |tick| Some(circling(tick + 77 * number)));
        LightGhost { pilot: number.to_string().into(), path, ..ghost(3600) }
    };
    let dare = Dare { flights: (0..8).map(flight).collect(), ..Dare::of(flight(0)) };
    let code = write(&Source::new("", TEXT), &dare).unwrap();
    let sent = read(&code).unwrap().unwrap().dare.flights;
    let paths = Vec::from_iter(sent.iter().map(|flight| flight.path.is_some()));
    assert!(
        code.len() <= LENGTH_WITH_FRIENDS && sent.len() == 8 && paths[1] && !paths[7],
        "{paths:?}"
    );
}

#[test]
fn a_code_round_trips_a_level_and_its_ghost_without_the_path() {
    let Shared { level, dare: sent, .. } = read(&code()).unwrap().unwrap();
    assert_eq!((level.text.as_str(), sent), (TEXT, Dare::of(ghost(600))));
    assert!(level.name.starts_with("shared-") && !level.name.contains(['/', '.']));
}

#[test]
fn each_built_in_level_is_sent_by_its_name() {
    for level in samples() {
        let code = write(&level, &Dare::default()).unwrap();
        assert!(code.len() < 100, "{code}");
        let address = link("https://example.org/a/", &code);
        assert_eq!(find_level(address, jiff::civil::date(2027, 3, 4)), Ok(level));
    }
    let redesigned = forged(Packed::BuiltIn("classic".into(), 0), vec![ghost(60)]).unwrap();
    assert!(redesigned.lost_ghost && redesigned.dare.flights.is_empty());
}

#[test]
fn a_code_survives_what_chat_apps_do_to_it() {
    let (code, whole) = (code(), read(&code()));
    let broken = |width: usize, gap: &str| {
        let lines = code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        lines.collect::<Vec<_>>().join(gap)
    };
    let mangled = [
        broken(3, "\r\n"),
        broken(72, "\n> "),
        broken(20, "\u{200b}"),
        broken(31, "-\n"),
        broken(40, "%0A"),
        code.to_lowercase(),
        format!("Beat it, 100%! *https://example.org/tiltwing/#{code}*, see you at 8"),
    ];
    for text in mangled {
        assert_eq!(read(&text), whole, "{text}");
    }
    assert_eq!(read("btw level 3 of TILTWING is hard"), None);
}

#[test]
fn every_code_in_a_text_is_tried() {
    let code = code();
    let short = format!("https://example.org/#{}…", &code[..60]);
    for text in [format!("{short} {short}\n{code}"), format!("{code}\n{short}")] {
        assert_eq!(read(&text), read(&code));
    }
    assert_eq!(read(&format!("{short} {short}")), Some(Err(CodeError::CutShort)));
}

#[test]
fn every_truncation_and_every_changed_letter_is_detected() {
    let code = code();
    for at in 4..code.len() {
        assert_eq!(read(&code[..at]), Some(Err(CodeError::CutShort)));
        let other = if &code[at..=at] == "A" { "7" } else { "A" };
        let changed = read(&format!("{}{other}{}", &code[..at], &code[at + 1..])).unwrap();
        assert!(matches!(changed, Err(CodeError::Damaged | CodeError::CutShort)), "{at}");
    }
}

#[test]
fn a_code_can_name_no_path() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let path = fixtures.join("level-2.toml").display().to_string();
    assert_eq!(forged(Packed::BuiltIn(path, 0), vec![]), Err(CodeError::Newer));

    let level = read_level(&fixtures.join("level-1-image.toml")).unwrap();
    let text = level.text.replace("level-1-image.png", "../../elsewhere.png");
    let image = level.image.clone();
    let sent = forged(file(&text, image), vec![]).unwrap().level;
    assert!(
        !sent.text.contains("elsewhere")
            && sent.build().unwrap().terrain == level.build().unwrap().terrain
    );
    assert_eq!(read(&write(&level, &Dare::default()).unwrap()).unwrap().unwrap().level, sent);
    let refusal = forged(file(&text, None), vec![]).unwrap_err().to_string();
    assert!(refusal.contains("heightmap did not come"), "{refusal}");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let random = crate::sim::math::generator(1, 0);
    let noise: String = (0..30_000).map(|_| format!("{:x}", random.rand())).collect();
    let level = Source::new("big.toml", format!("{TEXT}# {noise}"));
    assert_eq!(write(&level, &Dare::default()), Err(CodeError::TooLarge));
    assert_eq!(read(&(code() + &" ".repeat(1 << 20))), Some(Err(CodeError::TooLarge)));
    assert_eq!(ghost(LightGhost::MAX_TICKS + 1).path, None);
    let overlong = LightGhost { ticks: 6000, ..ghost(60) };
    let misplaced = LightGhost { sectors: Some(3), ..ghost(60) };
    for flights in [vec![overlong], vec![misplaced], vec![ghost(60); Dare::MOST_FLIGHTS + 1]] {
        assert_eq!(forged(file(TEXT, None), flights), Err(CodeError::Malformed));
    }
    let (marked, many) = positions::take_out(&["[1000000, 0, 0]"; 80_000].join(", "));
    let swollen = Packed::Text(marked, many.into(), None, false);
    assert_eq!(forged(swollen, vec![]), Err(CodeError::Malformed));
}

#[test]
fn a_light_ghost_keeps_within_two_metres_of_the_flight_and_banks_into_its_turn() {
    let ghost = ghost(3600);
    for tick in 30..3570 {
        let (position, angles) = ghost.pose_at(tick as f32).unwrap();
        let way = (circling(tick + 1) - circling(tick)).truncate().normalize();
        assert!(position.distance(circling(tick)) < 2.0, "{tick}");
        assert!(
            crate::sim::axes::heading(angles.yaw).dot(way) > 0.99 && angles.roll < -0.2,
            "{tick}"
        );
    }
    assert!(ghost.pose_at(3600.0).is_some() && ghost.pose_at(3601.0).is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_corrupt_body_with_a_valid_checksum_never_panics(changes: Vec<(usize, u8)>) {
        let (_, mut body) = framing::unwrap(&code()).unwrap().unwrap();
        for (at, byte) in changes.into_iter().take(3) {
            let at = at % body.len();
            body[at] = byte;
        }
        if let Ok(shared) = read(&wrap(VERSION, &body).unwrap()).unwrap() {
            shared.dare.flights.iter().for_each(crate::storage::fuzz::fly_ghost);
        }
    }
}
