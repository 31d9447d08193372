//! `cargo xtask test`: everything that must hold before a change lands.

mod arm64;
mod install;
mod lint;

use crate::android::{self, library::ABIS, rig};
use crate::process::{Run, cargo};
use crate::setup::{self, needs};
use anyhow::{Context, Result, bail, ensure};
use std::time::Instant;

const APK_LIMIT_BYTES: u64 = 6_000_000;

struct Step {
    name: &'static str,
    /// Part of the everyday check, which builds only for this machine.
    quick: bool,
    /// It needs X11, Mesa, qemu or Debian's linters.
    needs_linux: bool,
    run: fn() -> Result<()>,
}

/// The cheap and the likely to fail come first.
const STEPS: [Step; 9] = [
    Step { name: "format", quick: true, needs_linux: false, run: lint::format },
    Step { name: "clippy", quick: true, needs_linux: false, run: lint::desktop },
    Step { name: "tests", quick: true, needs_linux: false, run: tests },
    Step { name: "linters", quick: false, needs_linux: true, run: lint::other_languages },
    Step { name: "clippy-phones", quick: false, needs_linux: false, run: lint::phones },
    Step { name: "install", quick: false, needs_linux: true, run: install::check },
    Step { name: "apk", quick: false, needs_linux: false, run: apk },
    Step { name: "rig", quick: false, needs_linux: true, run: rig },
    Step { name: "arm64", quick: false, needs_linux: true, run: arm64::check },
];

/// Runs the steps named in `arguments`, the quick ones for `--quick`, or else all of them.
pub fn run(arguments: &[&str]) -> Result<()> {
    let names = STEPS.map(|step| step.name);
    if let Some(unknown) = arguments.iter().find(|it| **it != "--quick" && !names.contains(it)) {
        bail!("there is no step `{unknown}`; the steps are {}", names.join(", "));
    }
    let chosen = STEPS.iter().filter(|step| {
        arguments.is_empty()
            || arguments.contains(&step.name)
            || step.quick && arguments.contains(&"--quick")
    });

    let mut report = String::new();
    for step in chosen {
        let outcome = if step.needs_linux && !rig::can_run_here() {
            "NOT RUN: it needs Linux on x86-64".to_owned()
        } else {
            eprintln!("\n== {} ==", step.name);
            let start = Instant::now();
            (step.run)().with_context(|| format!("the step `{}` failed", step.name))?;
            format!("passed in {} s", start.elapsed().as_secs())
        };
        report += &format!("{:<14} {outcome}\n", step.name);
    }
    eprint!("\n{report}");
    Ok(())
}

fn tests() -> Result<()> {
    setup::require(&[needs::BUILD, needs::WINDOW, needs::XVFB, needs::WINDOW_TESTS])?;
    // One run for both would merge their dependencies' features, and so build those twice.
    cargo("test --locked --package xtask").run()?;
    cargo("test --locked --package tiltwing").run()
}

fn apk() -> Result<()> {
    let apk = android::build(&ABIS, android::APK_NAME)?;
    ensure!(apk.bytes <= APK_LIMIT_BYTES, "the APK is over {APK_LIMIT_BYTES} bytes");
    Ok(())
}

/// After the `apk` step this only packs again, which takes seconds.
fn rig() -> Result<()> {
    rig::run(&android::build(&ABIS, android::APK_NAME)?, "")
}
