//! `cargo xtask gallery`: makes the pictures for the docs and the app stores. Every picture is a
//! frame of a simulated pilot's flight.

use crate::process::{Run, cargo, command};
use crate::setup::{self, Need, needs};
use crate::virtual_display::VirtualDisplay;
use crate::{icon, locales, paths, stores};
use anyhow::Result;
use std::path::Path;

const IMAGEMAGICK: Need = Need {
    packages: &["imagemagick"],
    program: Some("convert"),
    purpose: "to shrink the pictures",
};

struct Picture {
    name: &'static str,
    level: &'static str,
    /// The moment to show, in seconds into the flight.
    seconds: f32,
}

const PICTURES: [Picture; 7] = [
    Picture { name: "atoll", level: "first-light", seconds: 12.2 },
    Picture { name: "canyon", level: "river-run", seconds: 36.0 },
    Picture { name: "glacier", level: "icebreaker", seconds: 15.0 },
    Picture { name: "ember", level: "eclipse", seconds: 7.0 },
    Picture { name: "orbit", level: "tether", seconds: 67.5 },
    Picture { name: "storm", level: "leviathan", seconds: 54.0 },
    Picture { name: "hive", level: "hive", seconds: 25.0 },
];

/// The names of the pictures that the app stores also show.
const IN_STORES: [&str; 3] = ["atoll", "canyon", "ember"];

/// The level of the animated clip in the README. The clip shows a chase, and ends with a Snap.
const CLIP_LEVEL: &str = "river-run";
const CLIP_START_SECONDS: f32 = 32.8;
const CLIP_LENGTH_SECONDS: f32 = 6.0;
const CLIP_FRAMES_PER_SECOND: f32 = 20.0;

pub fn write() -> Result<()> {
    setup::require(&[needs::BUILD, needs::WINDOW, needs::XVFB, needs::FONTS, IMAGEMAGICK])?;
    let display = VirtualDisplay::start()?;
    let work = paths::emptied(paths::target().join("gallery"))?;
    cargo("build --package tiltwing").run()?;
    // The frame is drawn at twice the picture's size and then scaled down.
    let take = |level: &str, seconds: f32, flags: &str, picture: &Path| {
        let frame = work.join("frame.png");
        let flight = format!("--level {level} --pilot ace --at {seconds} --phone {flags}");
        command(paths::target().join("debug/tiltwing"))
            .args(flight.split(' '))
            .arg("--screenshot")
            .arg(&frame)
            .arg("--data-dir")
            .arg(&work)
            .env("DISPLAY", &display.name)
            .read()?;
        command("convert")
            .arg(frame)
            .args("-resize 50% -strip -quality 84".split(' '))
            .arg(picture)
            .run()
    };
    let gallery = paths::emptied(paths::root().join("docs/gallery"))?;
    for Picture { name, level, seconds } in PICTURES {
        take(
            level,
            seconds,
            "--language en --size 2400x1080",
            &gallery.join(format!("{name}.jpg")),
        )?;
    }

    let mut clip = command("convert");
    clip.args(["-delay", &format!("1x{CLIP_FRAMES_PER_SECOND}"), "-loop", "0"]);
    for number in 0..(CLIP_LENGTH_SECONDS * CLIP_FRAMES_PER_SECOND) as u16 {
        let frame = work.join(format!("{number}.ppm"));
        let at = CLIP_START_SECONDS + f32::from(number) / CLIP_FRAMES_PER_SECOND;
        take(CLIP_LEVEL, at, "--language en --size 1600x720", &frame)?;
        clip.arg(frame);
    }
    clip.args(["-quality", "55"]).arg(gallery.join("play.webp")).run()?;

    stores::write_texts()?;
    for tag in locales::messages("store-")?.keys() {
        let folder = paths::emptied(stores::screenshot_folder(tag))?;
        // Google Play rejects a picture that is more than twice as wide as it is high.
        let flags = format!("--language {tag} --size 2048x1152");
        let shown = PICTURES.into_iter().filter(|picture| IN_STORES.contains(&picture.name));
        for (number, Picture { level, seconds, .. }) in (1..).zip(shown) {
            take(level, seconds, &flags, &folder.join(format!("{number}.jpg")))?;
        }
    }
    icon::write_png(&stores::screenshot_folder("en").with_file_name("icon.png"), 512)
}
