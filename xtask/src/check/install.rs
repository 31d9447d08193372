//! Checks that the game works when it is installed outside the checkout, from its packaged crate or
//! from a git repository.

use crate::paths;
use crate::process::{Run, cargo, command};
use crate::setup::{self, needs};
use crate::smoke_test::plays_classic;
use crate::version::Version;
use crate::virtual_display::VirtualDisplay;
use anyhow::Result;
use std::path::Path;
use std::process::Command;
use std::{env, fs, process};

pub fn check() -> Result<()> {
    setup::require(&[needs::BUILD, needs::WINDOW, needs::XVFB, needs::GIT])?;
    let outside = paths::emptied(env::temp_dir().join(format!("tiltwing-{}", process::id())))?;
    let result = from_the_crate(&outside.join("crate"))
        .and_then(|()| from_a_repository(&outside.join("git")));
    fs::remove_dir_all(&outside)?;
    result
}

fn from_the_crate(folder: &Path) -> Result<()> {
    cargo("package --locked --no-verify --allow-dirty --package tiltwing").run()?;
    let name = format!("tiltwing-{}", Version::of_the_game()?.name);
    let archive = paths::target().join("package").join(format!("{name}.crate"));
    fs::create_dir(folder)?;
    command("tar").current_dir(folder).arg("-xzf").arg(archive).run()?;
    let source = folder.join(name);
    install(folder).arg("--path").arg(&source).run()?;
    // Delete the sources, to prove that the binary does not need them.
    fs::remove_dir_all(source)?;
    plays_installed(folder)
}

/// Installs the game from a new git repository that holds a copy of the working tree, so that
/// uncommitted changes are tested too.
fn from_a_repository(folder: &Path) -> Result<()> {
    let repository = folder.join("repository");
    let files = command("git").args(["ls-files", "-z", "-co", "--exclude-standard"]).read()?;
    for file in files.split('\0').filter(|file| paths::root().join(file).is_file()) {
        paths::copy(&paths::root().join(file), &repository.join(file))?;
    }
    let author = "-c user.name=xtask -c user.email= -c commit.gpgsign=false";
    for words in ["init", "add --all", &format!("{author} commit --no-verify --message Snapshot")] {
        command("git").current_dir(&repository).args(words.split(' ')).read()?;
    }
    install(folder)
        .args(["--git", &format!("file://{}", repository.display()), "tiltwing"])
        .run()?;
    plays_installed(folder)
}

/// Creates a fast `cargo install` command, which reuses the dependencies that the tests built and
/// does not optimise the game.
fn install(root: &Path) -> Command {
    let mut install =
        cargo("install --locked --debug --config profile.dev.package.tiltwing.opt-level=0");
    install.env("CARGO_INCREMENTAL", "0").arg("--root").arg(root);
    install.arg("--target-dir").arg(paths::target());
    install
}

fn plays_installed(root: &Path) -> Result<()> {
    let display = VirtualDisplay::start()?;
    plays_classic(root, || {
        let mut game = Command::new(root.join("bin/tiltwing"));
        game.env("DISPLAY", &display.name);
        game
    })
}
