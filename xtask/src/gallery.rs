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
const PICTURES: [(&str, &str, f32); 6] = [
    ("atoll", "first-light", 1.7),
    ("canyon", "gauntlet", 27.5),
    ("glacier", "icebreaker", 2.3),
    ("ember", "foundry", 1.5),
    ("orbit", "debris", 1.7),
    ("storm", "leviathan", 41.35),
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
