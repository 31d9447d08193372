//! `cargo xtask gallery`: the pictures in the docs, each a frame of a simulated pilot's flight.

use crate::paths;
use crate::process::{Run, VirtualDisplay, cargo, command};
use crate::setup::{self, Need, needs};
use anyhow::Result;

const IMAGEMAGICK: Need = Need {
    packages: &["imagemagick"],
    program: Some("convert"),
    purpose: "to shrink the pictures",
};

/// Each picture's name, its level and the seconds into the flight.
const PICTURES: [(&str, &str, f32); 7] = [
    ("atoll", "first-light", 12.2),
    ("canyon", "gauntlet", 63.0),
    ("glacier", "wolf-pack", 8.0),
    ("ember", "caldera", 13.0),
    ("orbit", "debris", 28.0),
    ("storm", "leviathan", 58.0),
    ("hive", "hive", 23.0),
];

pub fn write() -> Result<()> {
    setup::require(&[needs::BUILD, needs::WINDOW, needs::XVFB, IMAGEMAGICK])?;
    let display = VirtualDisplay::start()?;
    let work = paths::emptied(paths::target().join("gallery"))?;
    let gallery = paths::emptied(paths::root().join("docs/gallery"))?;
    for (name, level, seconds) in PICTURES {
        let frame = work.join(name).with_extension("png");
        let flight = format!("--level {level} --pilot ace --at {seconds} --phone --size 2400x1080");
        cargo(&format!("run --quiet --package tiltwing -- {flight} --screenshot"))
            .arg(&frame)
            .arg("--data-dir")
            .arg(&work)
            .env("DISPLAY", &display.name)
            .read()?;
        command("convert")
            .arg(frame)
            .args("-resize 50% -strip -quality 84".split(' '))
            .arg(gallery.join(name).with_extension("jpg"))
            .run()?;
    }
    Ok(())
}
