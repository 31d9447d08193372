//! Tests level files in the encodings that editors produce, and the messages for common mistakes.

mod cli_support;

use cli_support::{assert_refused, json_lines, output};
use serde_json::Value;
use std::fs::{self, File};
use tempfile::tempdir;

/// The first example level in `docs/levels.md`.
fn example() -> String {
    let manual = include_str!("../docs/levels.md").replace("\r\n", "\n");
    manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap().into()
}

fn flight(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    let folder = tempdir().unwrap();
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
    json_lines(folder.path(), &format!("fly {name} --pilot ace")).remove(0)
}

#[test]
fn the_manuals_example_can_be_won() {
    let summary = flight("harbour.toml", example());
    assert_eq!((&summary["outcome"], &summary["rings_total"]), (&"won".into(), &30.into()));
}

#[test]
fn however_a_file_is_saved_it_gives_the_same_flight() {
    let text = example().replace("Harbour", "Île dorée");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let decimals = text.replace("0]", "0.0]").replace("= 200", "= 2e2").replace("= 14", "= 14.0");
    let variants: [(&str, Vec<u8>); 8] = [
        ("bom.toml", format!("\u{feff}{text}").into()),
        ("crlf.toml", text.replace('\n', "\r\n").into()),
        ("cr.toml", text.replace('\n', "\r").into()),
        ("little.toml", utf16(&windows, u16::to_le_bytes)),
        ("big.toml", utf16(&windows, u16::to_be_bytes)),
        ("decimals.toml", decimals.into()),
        ("CASE.TOML", text.to_uppercase().replace("TRUE", "true").into()),
        ("cañón/Ærø-日本.toml", text.clone().into()),
    ];
    let clean = flight("clean.toml", &text);
    for (name, bytes) in variants {
        assert_eq!(flight(name, bytes), clean, "{name}");
    }
}

#[test]
fn each_fault_is_named_with_its_file_line_and_cause() {
    let faults = [
        ("leash = 200", "laesh = 200", "unknown key `laesh` in enemies: did you mean `leash`?"),
        ("leash = 200", "leash = -200", "`leash` cannot be negative"),
        ("leash = 200", "leash = nan", "`leash` must be a finite number, not NaN"),
        ("leash = 200", "leash = \"far\"", "`leash` must be a number"),
        ("leash = 200", "leash = 2,5", "not valid TOML"),
        ("leash = 200", "leash =\u{a0}200", "no-break space"),
        ("leash = 200", "leash\u{a0}= 200", "no-break space"),
        ("\"chaser\"", "“chaser”", "curly quotes"),
        ("[0, -100, 40]", "[0, −100, 40]", "a dash for a minus sign"),
        ("leash = 200", "Count = 2", "`count` is given twice"),
        ("[0, -100, 40]", "[0, inf, 40]", "must be a finite number"),
        ("[0, -100, 40]", "[0, -100]", "must have 3 entries, not 2"),
        ("[-400, 120, 15], [0", "[-1400, 120, 15], [0", "outside the arena, which spans ±900"),
        ("[450, 0, 25]", "[450, 0, 900]", "outside the arena, whose ceiling"),
        ("format = 2", "format = 3", "needs a newer version"),
        ("\"chaser\"", "\"chasser\"", "did you mean `chaser`?"),
        ("\"atoll\"", "\"moon\"", "use one of `Atoll`, `Canyon`, `Glacier`, `Ember`, `Orbit`"),
        ("count = 24", "count = 31", "`count` must be from 1 to 30"),
        ("count = 14", "count = 14.5", "must be a whole number"),
        ("time_limit", "seconds", "for a deadline, use `time_limit`"),
        ("gold = 25000", "gold = 100", "`gold` must be from 18000"),
        ("[[pickups]]", "[pickups]", "double brackets"),
        ("half_size = 900", "half_size = 1e9", "must be from 50 to 20000"),
        ("count = 3", "count = 4000000000", "must be from 1 to 50000"),
    ];
    let folder = tempdir().unwrap();
    let text = example();
    for (good, bad, cause) in faults {
        fs::write(folder.path().join("bad.toml"), text.replacen(good, bad, 1)).unwrap();
        let line = 1 + text[..text.find(good).unwrap()].matches('\n').count();
        // When a key is given twice, the message may name either line.
        let place = if bad == "Count = 2" {
            "bad.toml: line".into()
        } else {
            format!("bad.toml: line {line}:")
        };
        for command in ["check", "fly"] {
            assert_refused(folder.path(), &format!("{command} bad.toml"), &[&place, cause]);
        }
    }
}

/// Joins all TOML examples on a page of the manual into one level.
fn examples(page: &str) -> String {
    let page = page.replace("\r\n", "\n");
    let examples = page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    format!("format = 2\n{}", String::from_iter(examples))
}

#[test]
fn the_solid_examples_load_and_each_fault_in_them_is_named() {
    let folder = tempdir().unwrap();
    let text = examples(include_str!("../docs/solid-world.md"));
    fs::write(folder.path().join("good.toml"), &text).unwrap();
    assert!(output(folder.path(), "check good.toml").contains(": ok"));
    for (good, bad, cause) in [
        ("\"arch\"", "\"ark\"", "did you mean `arch`?"),
        ("[16, 80, 60]", "[16, 0, 60]", "must be from 1 to 5000"),
        ("seconds = 3, rest", "seconds = 0.2, rest", "give it more `seconds`"),
        ("rest = 1", "speed = 1", "kind = \"path\""),
        ("every = 4", "every = 2", "must be from 3"),
        ("start = [\"trap\"]", "start = [\"trapp\"]", "did you mean `trap`?"),
        ("start = [\"trap\"]", "stop = [\"trap\"]", "cannot stop `trap`"),
        ("name = \"trap\"", "colour = \"red\"", "six hexadecimal digits"),
    ] {
        fs::write(folder.path().join("bad.toml"), text.replacen(good, bad, 1)).unwrap();
        let line = 1 + text[..text.find(good).unwrap()].matches('\n').count();
        assert_refused(
            folder.path(),
            "check bad.toml",
            &[&format!("bad.toml: line {line}:"), cause],
        );
    }
    fs::write(folder.path().join("old.toml"), text.replace("format = 2", "format = 1")).unwrap();
    assert!(output(folder.path(), "check old.toml").contains(": ok"));
}

#[test]
fn the_manuals_boss_can_be_beaten_and_each_fault_in_it_is_named() {
    let folder = tempdir().unwrap();
    let text = examples(include_str!("../docs/vehicles.md"));
    assert_eq!(flight("boss.toml", &text)["outcome"], "won");
    for (good, bad, cause) in [
        ("speed = 70", "speed = 170", "must be from 0 to 100"),
        ("rides = \"barge\"", "rides = \"barje\"", "did you mean `barge`?"),
        ("lead = 180", "rival = \"#ff0000\"", "a `route` and no `circuit`"),
        ("\"hunt\"\nvehicle", "\"chase\"\nvehicle", "it would never arrive"),
        ("\"survive\"", "\"defence\"", "has nothing to guard"),
        (
            "[[objectives]]\nkind = \"survive\"",
            "[[objectives]]\nplace = 2\nkind = \"survive\"",
            "race",
        ),
        ("health = 20\n", "", "`health`"),
    ] {
        assert!(text.contains(good), "{good}");
        fs::write(folder.path().join("bad.toml"), text.replacen(good, bad, 1)).unwrap();
        assert_refused(folder.path(), "check bad.toml", &["bad.toml: line ", cause]);
    }
}

#[test]
fn a_leash_trick_or_a_fork_that_could_never_work_is_refused() {
    let folder = tempdir().unwrap();
    let solid = |keys: &str| {
        format!(
            "solids = [{{ kind = 'box', position = [300, 0, 0], name = 'it', health = 3, {keys} }}]"
        )
    };
    for (body, cause) in [
        (solid("size = [90, 90, 90], armoured = true, broken_by = 'wrap'"), "a post"),
        (solid("size = [9, 9, 90], armoured = true, broken_by = 'drag'"), "`rides`"),
        (solid("size = [9, 9, 90], armoured = true, broken_by = 'pull'"), "`leash.reel`"),
        (
            solid("size = [9, 9, 9], target = true")
                + "\nobjective.kind = 'hunt'\ntriggers = [{ time = 1, shed = ['it'] }]",
            "it is a target",
        ),
        (
            "rings = [{ trail = [[0, 0, 40], [90, 0, 40]], count = 2, worth = 5, fork = true }]"
                .into(),
            "joins the same course later",
        ),
        (
            "enemies = [{ position = [300, 0, 40], tied_to = [0, 0, 40], leash = 90 }]".into(),
            "no `tied_to`",
        ),
    ] {
        fs::write(folder.path().join("bad.toml"), format!("format = 2\n{body}")).unwrap();
        assert_refused(folder.path(), "check bad.toml", &["bad.toml: line ", cause]);
    }
}

#[test]
fn a_file_that_is_missing_empty_or_not_text_is_refused() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("empty.toml"), "").unwrap();
    fs::write(folder.join("latin.toml"), b"format = 1\nname = \"\xcele\"\n").unwrap();
    assert_refused(folder, "check gone.toml", &["gone.toml", "no such file"]);
    assert_refused(folder, "check empty.toml", &["empty.toml: line 1:", "needs a `format`"]);
    assert_refused(folder, "check latin.toml", &["latin.toml: line 2:", "save the file as UTF-8"]);
    let unmarked_utf16 = Vec::from_iter("format = 2\n".encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(folder.join("unmarked.toml"), unmarked_utf16).unwrap();
    assert_refused(folder, "check unmarked.toml", &["line 1:", "save the file as UTF-8"]);
    assert_refused(folder, "check .", &["cannot be read"]);
}

#[test]
fn twenty_thousand_enemies_fly_and_what_is_past_a_limit_is_refused() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let enemy = |index: u32| {
        format!("[[enemies]]\nposition = [{}, {}, 40]\n", index % 200 * 20, index / 200 * 20)
    };
    let horde =
        format!("format = 1\nhalf_size = 5000\n{}", (0..20_000).map(enemy).collect::<String>());
    fs::write(folder.join("horde.toml"), &horde).unwrap();
    assert!(output(folder, "check horde.toml").contains("enemies: 20000"));
    assert_eq!(json_lines(folder, "fly horde.toml --seconds 0.1")[0]["outcome"], "running");

    fs::write(folder.join("more.toml"), horde + "count = 30002\n").unwrap();
    assert_refused(folder, "check more.toml", &["line 40001", "more than the limit of 50000"]);
    // This file is sparse, so it is cheap to create. The game must reject the file without reading
    // its whole gigabyte.
    File::create(folder.join("huge.toml")).unwrap().set_len(1 << 30).unwrap();
    assert_refused(folder, "check huge.toml", &["huge.toml", "limit of 8 MB"]);
}

/// Runs `check` on a level that must pass, and returns what the command wrote to standard error.
fn warnings(folder: &std::path::Path, level: &str) -> String {
    let output = cli_support::tiltwing(folder).args(["check", level]).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(": ok"));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn check_warns_of_what_keeps_a_level_from_being_won_and_of_nothing_else() {
    const HUNT: &str = "objective.kind = 'hunt'\n";
    let near = "[[rings]]\nposition = [90, 0, 40]\n";
    // Each case has a level, the start of the expected warning, and a text replacement that fixes
    // the level.
    let levels = [
        (
            "[objective]\nkind = 'survive'\nseconds = 45\ntime_limit = 30".into(),
            "line 5: `time_limit` is 30",
            ("= 30", "= 45"),
        ),
        (
            format!("{near}[[rings]]\nposition = [-1200, 1197, 9]"),
            "line 4: `rings` has a ring at (-1200, 1197)",
            ("[[rings]]", "objective.count = 1\n[[rings]]"),
        ),
        (
            format!(
                "objective = {{ count = 1, in_order = true }}\n{near}[[rings]]\nposition = [1200, 0, 9]"
            ),
            "line 5: `rings`",
            ("1200", "1180"),
        ),
        (
            "objective.time_limit = 5\n[[rings]]\nposition = [900, 0, 9]".into(),
            "line 3: `rings` has a ring 900 m",
            ("= 5", "= 50"),
        ),
        (
            format!("{HUNT}[[enemies]]\nposition = [9, 0, 340]\nleash = 50"),
            "line 3: `enemies` has a target 220 m over",
            ("= 50", "= 300"),
        ),
        (
            format!(
                "{HUNT}half_size = 60\n[[enemies]]\nkind = 'carrier'\nposition = [0, 0, 50]\nwave = 3"
            ),
            "line 4: `enemies` has a `carrier`",
            ("= 60", "= 160"),
        ),
        (
            format!(
                "{HUNT}objective.time_limit = 20\n[[enemies]]\nposition = [99, 0, 40]\nwave = 9"
            ),
            "line 4: `enemies` has a target in wave 9",
            ("= 9", "= 2"),
        ),
    ];
    let folder = tempdir().unwrap();
    let check = |text: &str| {
        fs::write(folder.path().join("a.toml"), format!("format = 1\n{text}")).unwrap();
        warnings(folder.path(), "a.toml")
    };
    for (text, cause, (wrong, right)) in levels {
        let message = check(&text);
        assert!(message.starts_with(&format!("tiltwing: warning: a.toml: {cause}")), "{message}");
        assert_eq!((message.lines().count(), &*check(&text.replacen(wrong, right, 1))), (1, ""));
    }
    for name in output(folder.path(), "levels").lines() {
        assert_eq!(warnings(folder.path(), name), "");
    }
}

fn warnings_of(level: &str) -> String {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), format!("format = 2\n{level}")).unwrap();
    warnings(folder.path(), "a.toml")
}

#[test]
fn check_flies_a_level_and_names_the_objective_where_the_ace_stalled() {
    let first = "[[objectives]]\nkind = 'survive'\nseconds = 1\n[[objectives]]\n";
    let tower = "[[solids]]\nkind = 'box'\nposition = [300, 0, 0]\nsize = [20, 20, 60]\nhealth = 99\ntarget = true";
    for (level, words) in [
        (format!("{first}kind = 'assault'\nseconds = 3\n{tower}"), ["line 5: the ace could not meet objective 2", "`seconds` ran out"]),
        (format!("{first}kind = 'hunt'\n{tower}\narmoured = true"), ["line 5: objective 2 cannot be met", "armoured"]),
        ("objective = { kind = 'hunt', count = 9 }\n[[enemies]]\nposition = [300, 0, 40]\nanchor = 9\nrespawn = 5".into(), ["line 3: `enemies`", "anchor is shot down"]),
    ] {
        let message = warnings_of(&level);
        assert!(message.starts_with(&format!("tiltwing: warning: a.toml: {}", words[0])), "{message}");
        assert!(message.contains(words[1]) && message.lines().count() == 1, "{message}");
    }
    let long = warnings_of("objective = { kind = 'survive', seconds = 5000 }");
    assert!(long.contains("not proved") && !long.contains("warning"), "{long}");
}

#[test]
fn check_warns_of_each_impossible_challenge() {
    let level = "start = { ship = 'swift' }
        objectives = [{ kind = 'rings' }, { kind = 'hunt' }]
        rings = [{ position = [600, 0, 40] }, { position = [300, 0, 40], worth = 5 }]
        solids = [{ kind = 'box', position = [900, 0, 0], size = [9, 9, 60], health = 1, target = true }]
        enemies = [{ position = [0, 900, 40] }]";
    let with = |challenge: &str| warnings_of(&format!("challenges = [{{ {challenge} }}]\n{level}"));
    for (impossible, cause) in [
        ("kind = 'greens', count = 2", "asks for 2, but this level allows at most 1"),
        ("kind = 'chain', count = 3", "at most 2"),
        ("kind = 'kills', count = 2", "at most 1"),
        ("kind = 'pack', count = 2", "at most 1"),
        ("kind = 'feat', feat = 'cut', count = 1", "at most 0"),
        ("kind = 'first'", "`race`"),
        ("kind = 'wards', percent = 1", "`defence`"),
        ("kind = 'ship', ship = 'wren'", "always flown in `swift`"),
        ("kind = 'time', seconds = 4", "at least 4 s"),
        ("kind = 'peaceful'", "can only be shot down"),
    ] {
        let message = with(impossible);
        assert!(
            message.starts_with("tiltwing: warning: a.toml: line 2: `challenges`"),
            "{message}"
        );
        assert!(message.contains(cause), "{message}");
    }
    for possible in [
        "kind = 'greens', count = 1",
        "kind = 'ship', ship = 'swift'",
        "kind = 'time', seconds = 20",
    ] {
        assert_eq!(with(possible), "");
    }
    assert!(warnings_of("challenges = [{ kind = 'unhurt' }]").contains("never ends in a win"));
}
