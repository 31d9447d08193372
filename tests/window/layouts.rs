//! Tests that keys work by their physical position, in any keyboard layout.

use crate::desktop::Desktop;
use crate::wall_of_rings;
use std::fs;

/// The X11 key codes of the keys that are labelled W, A, S and D on a US keyboard.
const W: u8 = 25;
const A: u8 = 38;
const S: u8 = 39;
const D: u8 = 40;
/// The keyboard layouts to test: US, French, Russian and Greek.
const LAYOUTS: [&str; 4] = ["us", "fr", "ru", "gr"];

fn flying(layout: &str) -> Desktop {
    let mut desktop = Desktop::new(480, 270);
    desktop.set_layout(layout);
    fs::write(desktop.path("wall.toml"), wall_of_rings()).unwrap();
    desktop.launch(&["--level", "wall.toml", "--trace", "trace"]);
    desktop.wait_for_trace("the flight begin", |_| true);
    desktop
}

#[test]
fn the_keys_at_w_a_s_and_d_fly_the_ship_in_every_layout() {
    for layout in LAYOUTS {
        let mut desktop = flying(layout);
        for (key, control, full) in
            [(W, "thrust", 1.0), (A, "steer", -1.0), (S, "thrust", -1.0), (D, "steer", 1.0)]
        {
            desktop.xdotool(&format!("keydown {key}"));
            desktop.wait_for_trace(&format!("key {key} work in {layout}"), |line| {
                line[control] == full
            });
            desktop.xdotool(&format!("keyup {key}"));
        }
    }
}

#[test]
fn a_key_held_through_a_change_of_layout_is_still_released() {
    let mut desktop = flying("us");
    for layout in LAYOUTS.into_iter().rev() {
        desktop.xdotool(&format!("keydown {A}"));
        desktop.wait_for_trace("a turn", |line| line["steer"] == -1.0);
        desktop.set_layout(layout);
        desktop.xdotool(&format!("keyup {A}"));
        desktop.wait_for_trace(&format!("the turn end in {layout}"), |line| line["steer"] == 0.0);
    }
}

#[test]
fn a_dead_key_composes_a_letter_in_the_name_of_a_course() {
    /// The X11 key codes of the circumflex key and the E key on a French keyboard.
    const CIRCUMFLEX: u8 = 34;
    const E: u8 = 26;
    let mut desktop = Desktop::new(640, 360);
    desktop.set_layout("fr");
    fs::create_dir_all(desktop.path("data")).unwrap();
    fs::copy("tests/fixtures/draft-1.save", desktop.path("data/draft.save")).unwrap();
    desktop.launch(&[]);
    desktop.wait_for_screen("title");
    desktop.xdotool("mousemove 560 320 click 1");
    desktop.wait_for_screen("levels");
    // The keys are sent repeatedly, because they use a different connection from the click on Rename
    // and may arrive before it.
    desktop.wait("the composed name", |desktop| {
        desktop.xdotool(&format!(
            "mousemove 580 150 click 1 sleep 0.3 \
             key shift+{E} {CIRCUMFLEX} {E} {CIRCUMFLEX} shift+{E} BackSpace Tab"
        ));
        let level = fs::read_dir(desktop.path("data/levels")).ok()?.next()?.ok()?;
        fs::read_to_string(level.path()).ok()?.contains("\"Eê\"").then_some(())
    });
}
