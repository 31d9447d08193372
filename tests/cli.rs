//! Tests the commands: their flags, input scripts, traces and summaries.

mod cli_support;

use cli_support::{assert_refused, json_lines, output, tiltwing};
use serde_json::Value;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;
use tempfile::{TempDir, tempdir};

const SCRIPT: &str = r#"{"t":0.00,"accel":[6.9,0.0,6.9],"source":"android","rotation":90}
{"t":0.25,"calibrate":true}
{"t":0.50,"touch":{"id":0,"phase":"down","at":[0.25,0.6]}}
{"t":0.75,"touch":{"id":1,"phase":"down","at":[0.88,0.8]}}
{"t":1.00,"key":{"name":"left","down":true}}
{"t":2.00}
"#;

fn with_script(script: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("script.jsonl"), script).unwrap();
    folder
}

fn number(line: &Value, pointer: &str) -> f64 {
    line.pointer(pointer)
        .and_then(Value::as_f64)
        .unwrap_or_else(|| panic!("no {pointer} in {line}"))
}

fn tick_of(line: &Value) -> u32 {
    (number(line, "/t") * 60.0 + 1e-9) as u32
}

#[test]
fn levels_lists_the_campaign_and_then_the_modes_and_each_passes_its_check() {
    let listing = output(Path::new("."), "levels");
    let names: Vec<&str> = listing.lines().collect();
    assert_eq!(
        (names[0], &names[names.len() - 5..]),
        ("first-light", &["classic", "endless", "swarm", "proving-ground", "daily"][..])
    );
    for name in names {
        assert!(output(Path::new("."), &format!("check {name}")).contains(": ok"));
    }
}

#[test]
fn a_script_flies_the_ship_and_the_trace_shows_each_tick() {
    let mut trace =
        json_lines(with_script(SCRIPT).path(), "fly classic --input script.jsonl --trace -");
    let summary = trace.pop().unwrap();
    assert_eq!(
        (trace.len(), &summary["outcome"], number(&summary, "/seconds")),
        (120, &"running".into(), 2.0)
    );
    assert!(trace.iter().zip(1..).all(|(line, tick)| tick_of(line) == tick));
    // All ticks up to an event's time run before the event is applied.
    assert_eq!(trace.iter().position(|line| line["climb"] == true), Some(30));
    assert_eq!(trace.iter().position(|line| line["fire"] == true), Some(45));

    let last = &trace[119];
    assert!(number(last, "/steer") < -0.9 && number(last, "/ship/angles/1") > 45.0);
    assert!(number(last, "/ship/velocity/2") > 25.0 && number(last, "/shots_fired") == 7.0);
    assert_eq!(
        (number(last, "/enemies/10/id"), &last["enemies"][10]["kind"]),
        (10.0, &"chaser".into())
    );
    #[rustfmt::skip]
    let fields = [
        "/thrust", "/ship/position/2", "/ship/radius", "/ship/ground", "/camera/position/2",
        "/camera/target/2", "/camera/ground", "/goal/2", "/enemies/0/position/2", "/enemies/0/home/2",
        "/enemies/0/leash", "/enemies/0/radius", "/enemies/0/ground", "/shots_live", "/rings_taken",
        "/hits_taken", "/score",
    ];
    assert!(fields.iter().all(|field| number(last, field) >= 0.0));
}

#[test]
fn a_program_can_fly_through_pipes() {
    let arguments = ["fly", "classic", "--input", "-", "--trace", "-"];
    let mut game = tiltwing(Path::new("."))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = game.stdin.take().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
    for tick in 1..=30 {
        writeln!(input, "{{\"t\":{:.4}}}", f64::from(tick) / 60.0).unwrap();
        let line = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(tick_of(&line), tick);
    }
    drop(input);
    assert!(lines.next().unwrap().unwrap().contains("\"seconds\":0.5"));
    assert!(game.wait().unwrap().success());
}

#[test]
fn a_flight_depends_on_its_seed_and_on_nothing_else() {
    let fly = |seed: u8| {
        output(Path::new("."), &format!("fly classic --pilot novice --seconds 20 --seed {seed}"))
    };
    assert_eq!(fly(1), fly(1));
    assert_ne!(fly(1), fly(2));
}

#[test]
fn a_lost_level_is_no_error_and_invulnerable_only_stops_the_damage() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("trap.toml"),
        "format = 1\n[[enemies]]\nposition = [150, 0, 40]\ncount = 8",
    )
    .unwrap();
    // Without sensor readings, the classic control scheme gives no thrust.
    let fly = |flags: &str| {
        json_lines(folder.path(), &format!("fly trap.toml --controls classic{flags}")).remove(0)
    };
    let mortal = fly("");
    let immortal = fly(" --invulnerable");
    assert_eq!((&mortal["outcome"], number(&mortal, "/hits_taken")), (&"lost".into(), 5.0));
    assert_eq!((&immortal["outcome"], number(&immortal, "/seconds")), (&"running".into(), 600.0));
    assert!(number(&immortal, "/hits_taken") > 5.0);
}

#[test]
fn an_assisted_win_is_marked_and_has_no_medal_in_its_summary_or_its_replay() {
    let folder = tempdir().unwrap();
    let summary = |command: &str| json_lines(folder.path(), command).remove(0);
    let plain = summary("fly first-light --pilot follower");
    assert!(plain["assisted"] == false && plain["medal"].is_string());
    let assisted = summary("fly caldera --pilot follower --invulnerable --record a.recording");
    assert!(assisted["outcome"] == "won" && assisted["assisted"] == true);
    assert_eq!(assisted.get("medal"), Some(&Value::Null));
    assert_eq!(summary("replay a.recording"), assisted);
}

#[test]
fn a_script_saved_on_windows_gives_the_same_flight() {
    let fly =
        |bytes: Vec<u8>| output(with_script(bytes).path(), "fly classic --input script.jsonl");
    let windows = format!("\u{feff}{}\r\n", SCRIPT.replace('\n', "\r\n"));
    assert_eq!(
        fly(windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        fly(SCRIPT.into())
    );
    assert_eq!(fly(windows.into()), fly(SCRIPT.into()));
}

#[test]
fn each_fault_in_a_script_is_named_with_its_file_line_and_cause() {
    let faults = [
        (r#"{"t":0.5}"#, "must never decrease"),
        (r#"{"t":1,"calibrate":true"#, "EOF"),
        (r#"{"calibrate":true}"#, "missing field `t`"),
        (r#"{"t":1,"acel":[0,0,1]}"#, "unknown field `acel`"),
        (r#"{"t":1,"accel":[0,0,1],"source":"web","rotation":0}"#, "use one of android, ios"),
        (r#"{"t":1,"accel":[0,0,1],"source":"ios","rotation":45}"#, "0, 90, 180 or 270"),
        (r#"{"t":1,"key":{"name":"jump","down":true}}"#, "\"jump\""),
        (r#"{"t":1,"calibrate":true,"key":{"name":"up","down":true}}"#, "only one event"),
    ];
    for (line, cause) in faults {
        let folder = with_script(format!("{{\"t\":1}}\n{line}\n"));
        assert_refused(
            folder.path(),
            "fly classic --input script.jsonl",
            &["script.jsonl: line 2:", cause],
        );
    }
    assert_refused(
        Path::new("."),
        "fly classic --input gone.jsonl",
        &["gone.jsonl", "cannot be read"],
    );
    assert_refused(Path::new("."), "fly clasic", &["clasic", "tiltwing levels"]);
}

#[test]
fn a_survey_has_dashes_where_there_are_no_wins() {
    let folder = tempdir().unwrap();
    let row = |time_limit: u32| {
        let level = format!(
            "format = 1\nobjective.time_limit = {time_limit}\nrings = [{{ position = [300, 0, 40] }}]"
        );
        fs::write(folder.path().join("a.toml"), level).unwrap();
        output(folder.path(), "survey a.toml --seeds 2").lines().last().unwrap().to_owned()
    };
    assert_eq!(
        row(1),
        "| a.toml | 0/2 | - | - | 0 | 0/2 | - | - | 0 | 0/2 | 0 | 0/2 | - | 0/36 | - | 0% | 0% | 0.00 | - | - | - | - | 0% | - | 0 | 0% |"
    );
    let won = row(60);
    assert!(won.starts_with("| a.toml | 2/2 | ") && !won.split('|').take(13).any(|it| it == " - "));
}

#[test]
fn no_output_may_overwrite_an_input_or_another_output() {
    let folder = with_script(SCRIPT);
    let folder = folder.path();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    fs::copy(fixtures.join("level-1-image.toml"), folder.join("x.toml")).unwrap();
    fs::copy(fixtures.join("level-1-image.png"), folder.join("level-1-image.png")).unwrap();
    fs::hard_link(folder.join("x.toml"), folder.join("link")).unwrap();
    let inputs = || {
        ["x.toml", "level-1-image.png", "script.jsonl"]
            .map(|name| fs::read(folder.join(name)).unwrap())
    };
    let before = inputs();
    let clashes = [
        ("fly x.toml --trace x.toml", "`--trace` would overwrite the level:"),
        ("fly x.toml --record ./x.toml", "`--record` would overwrite the level:"),
        ("fly x.toml --trace link", "the level:"),
        ("fly x.toml --record level-1-image.png", "the level's heightmap"),
        ("fly classic --input script.jsonl --trace script.jsonl", "the script"),
        ("fly classic --trace new --record ./new", "the trace"),
        ("--level x.toml --trace x.toml", "the level:"),
        ("--level x.toml --screenshot level-1-image.png", "`--screenshot` would overwrite"),
    ];
    for (command, cause) in clashes {
        assert_refused(folder, command, &[cause]);
    }
    assert!(inputs() == before && !folder.join("new").exists());
    // An output may have a built-in level's name, because that level has no file. An output may
    // also replace an earlier output.
    for _ in 0..2 {
        output(folder, "fly classic --seconds 0.1 --trace classic --record new");
    }
}

#[test]
fn each_listed_ship_can_be_flown_and_recorded_and_the_first_is_the_default() {
    let folder = tempdir().unwrap();
    let fly = |flags: &str| {
        output(folder.path(), &format!("fly endless --pilot ace --seconds 70{flags}"))
    };
    let ships = output(folder.path(), "ships");
    let mut flights = Vec::new();
    for ship in ships.lines() {
        let flight = fly(&format!(" --ship {} --record r", ship.to_uppercase()));
        assert!(
            output(folder.path(), "replay r") == flight && !flights.contains(&flight),
            "{ship}"
        );
        flights.push(flight);
    }
    assert_eq!((flights.len(), &flights[0]), (4, &fly("")));
}

#[test]
fn progress_is_exported_and_imported_and_a_bad_file_is_named() {
    let folder = with_script(SCRIPT);
    let folder = folder.path();
    fs::create_dir(folder.join("old")).unwrap();
    let profile = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/profile-1.save");
    fs::copy(profile, folder.join("old/profile.save")).unwrap();
    output(folder, "export all.save --data-dir old");
    assert_refused(folder, "export all.save --data-dir old", &["all.save", "already"]);
    assert_refused(
        folder,
        "import script.jsonl --data-dir new",
        &["script.jsonl", "not a Tiltwing"],
    );
    let [old, new] =
        ["old", "new"].map(|to| output(folder, &format!("import all.save --data-dir {to}")));
    assert_eq!(old, "all.save: merged, stars: 6\nYou already have everything in that backup.\n");
    assert!(
        new.starts_with("all.save: merged, stars: 6\nAdded from the backup: records 4"),
        "{new}"
    );
}

#[test]
fn a_share_code_or_its_link_is_accepted_in_place_of_a_level() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let level = "format = 2\nhalf_size = 300\nrings = [{ position = [150, 0, 30] }]";
    std::fs::write(folder.join("mine.toml"), level).unwrap();
    for name in ["mine.toml", "classic"] {
        let code = output(folder, &format!("share {name}"));
        let [code] = code.lines().collect::<Vec<_>>()[..] else { panic!("{code}") };
        let flight = |level: &str| json_lines(folder, &format!("fly {level} --pilot ace"));
        assert_eq!(flight(code), flight(name));
        assert_eq!(output(folder, &format!("share https://example.org/a/#{code}")).trim(), code);
        assert_refused(folder, &format!("check {}", &code[..30]), &["share code", "missing"]);
    }
}

#[test]
fn the_languages_are_listed_and_an_unknown_one_is_refused_with_them() {
    let folder = tempfile::tempdir().unwrap();
    let listed = output(folder.path(), "languages");
    let wanted = "en de es fr id it ja ko pt-BR ru tr zh-Hans";
    assert!(
        listed.starts_with("en\n")
            && wanted.split(' ').all(|tag| listed.lines().any(|it| it == tag))
    );
    let refusal = tiltwing(folder.path()).args(["--language", "tlh"]).output().unwrap();
    assert!(
        refusal.status.code() == Some(2)
            && String::from_utf8_lossy(&refusal.stderr).contains("pt-BR")
    );
}
