//! Tests files that have a correct checksum and invalid contents.

use super::*;
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Returns the JSON pointer of every number and null in `value`. Visits only the first few items of
/// each list.
fn numbers_in(value: &Value, path: String) -> Vec<String> {
    const ITEMS: usize = 14;
    let within = |key: String, value| numbers_in(value, format!("{path}/{key}"));
    match value {
        Value::Number(_) | Value::Null => vec![path],
        Value::Array(items) => items
            .iter()
            .take(ITEMS)
            .zip(0..)
            .flat_map(|(item, at)| within(at.to_string(), item))
            .collect(),
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| within(key.clone(), field)).collect()
        }
        _ => Vec::new(),
    }
}

/// Sets each number in `whole` to each extreme value in turn, and lists the changes that make
/// `load` panic.
fn fatal_extremes(whole: &impl serde::Serialize, load: impl Fn(Vec<u8>)) -> Vec<String> {
    let mut whole = serde_json::to_value(whole).unwrap();
    let integers = [json!(0), json!(u8::MAX), json!(u32::MAX), json!(u64::MAX)];
    let decimals = [json!(0.0), json!(9.9e5), json!(-9.9e5), json!(3e38), json!(1e39)];
    let mut fatal = Vec::new();
    for path in numbers_in(&whole, String::new()) {
        let valid = whole.pointer(&path).unwrap().clone();
        for extreme in if valid.is_f64() { &decimals[..] } else { &integers[..] } {
            *whole.pointer_mut(&path).unwrap() = extreme.clone();
            if catch_unwind(AssertUnwindSafe(|| load(envelope::encode(&whole).unwrap()))).is_err() {
                fatal.push(format!("{path} = {extreme}"));
            }
        }
        *whole.pointer_mut(&path).unwrap() = valid;
    }
    fatal
}

#[test]
fn no_number_in_a_stored_state_makes_the_resumed_flight_panic() {
    // Two states are tested: the state at tick 520, and the state just before the next ring is
    // taken.
    let mut run = fly_to(520, start(proving_ground()));
    let mut moments = vec![run.sim().state().clone()];
    let rings = run.summary().rings_taken;
    while run.sim().state().ring_count() == rings {
        moments.truncate(1);
        moments.push(run.sim().state().clone());
        run.step(pursuit(run.sim()));
    }
    let suspended = suspended(&run);
    let stage = run.sim().stage();
    for state in moments {
        let fatal = fatal_extremes(&state, |state| {
            let suspended = Suspended { state, ..suspended.clone() };
            fuzz::play(suspended.resume(stage.clone()).unwrap().run);
        });
        assert_eq!(fatal, [""; 0]);
    }
}

#[test]
fn no_number_in_any_file_makes_the_game_panic() {
    let text = "format = 1\n[[rings]]\nposition = [9, 0, 40]\n[[enemies]]\nposition = [30, 0, 40]";
    let run = fly_to(5, start(Source::new("small.toml", text)));
    let stateless = Suspended { state: Vec::new(), ..suspended(&run) };
    let mut profile = Profile::default();
    profile.add("classic", Best { seconds: Some(60.0), ..Best::default() });

    assert_eq!(
        fatal_extremes(&stateless, |body| fuzz::suspended(&Suspended::FORMAT.wrap(&body))),
        [""; 0]
    );
    assert_eq!(
        fatal_extremes(&Recording::of(&run), |body| fuzz::recording(
            &Recording::FORMAT.wrap(&body)
        )),
        [""; 0]
    );
    assert_eq!(
        fatal_extremes(&profile, |body| fuzz::profile(&Profile::FORMAT.wrap(&body))),
        [""; 0]
    );
}

#[test]
fn huge_declared_lengths_and_deep_nesting_are_refused_without_allocating() {
    let field = |name: &str, value: &[u8]| {
        [&[0x81, 0xa0 + name.len() as u8], name.as_bytes(), value].concat()
    };
    let endless = |marker: u8| [marker, 0xff, 0xff, 0xff, 0xff];
    let map = 0xdf;
    let list = 0xdd;
    let text = 0xdb;
    let bytes = 0xc6;
    let bodies = [
        field("bests", &endless(map)),
        field("settings", &field("keys", &field("left", &endless(list)))),
        field("level", &field("text", &endless(text))),
        field("level", &field("image", &endless(list))),
        field("state", &endless(bytes)),
        field("unknown", &[0x91; 100_000]),
    ];
    for body in bodies {
        let counted = allocation_counter::measure(|| {
            assert!(Profile::from_bytes(&Profile::FORMAT.wrap(&body)).is_err());
            assert!(Recording::from_bytes(&Recording::FORMAT.wrap(&body)).is_err());
            assert!(Suspended::from_bytes(&Suspended::FORMAT.wrap(&body)).is_err());
        });
        assert!(counted.bytes_max < 2 << 20);
    }
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    let endless = |max_bytes| crate::platform::files::read(Path::new("/dev/zero"), max_bytes);
    assert!(matches!(Profile::read_with(endless), Err(envelope::StorageError::TooLarge(_))));
}
