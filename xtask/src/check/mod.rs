//! `cargo xtask test`: everything that must hold before a change lands.

mod arm64;
mod install;
mod lanes;
mod lint;

use crate::android::{self, library::ABIS, rig};
use crate::process::{Run, cargo};
use crate::setup::{self, needs};
use Scope::{Full, FullOnLinux, Quick};
use anyhow::{Result, bail, ensure};
use lanes::Lane::{self, Desktop, Phones};

const APK_LIMIT_BYTES: u64 = 6_000_000;

struct Step {
    name: &'static str,
    lane: Lane,
    scope: Scope,
    run: fn() -> Result<()>,
}

#[derive(PartialEq)]
enum Scope {
    /// Part of the everyday check, which builds only for this machine.
    Quick,
    Full,
    /// Part of the full check, and it needs X11, Mesa, qemu or Debian's linters.
    FullOnLinux,
}

/// In each lane, the cheap and the likely to fail come first.
const STEPS: [Step; 9] = [
    Step { name: "format", lane: Desktop, scope: Quick, run: lint::format },
    Step { name: "clippy", lane: Desktop, scope: Quick, run: lint::desktop },
    Step { name: "tests", lane: Desktop, scope: Quick, run: tests },
    Step { name: "linters", lane: Desktop, scope: FullOnLinux, run: lint::other_languages },
    Step { name: "install", lane: Desktop, scope: FullOnLinux, run: install::check },
    Step { name: "apk", lane: Phones, scope: Full, run: apk },
    Step { name: "rig", lane: Phones, scope: FullOnLinux, run: rig },
    Step { name: "clippy-phones", lane: Phones, scope: Full, run: lint::phones },
    Step { name: "arm64", lane: Phones, scope: FullOnLinux, run: arm64::check },
];

impl Step {
    fn can_run_here(&self) -> bool {
        self.scope != FullOnLinux || rig::can_run_here()
    }
}

/// Runs the steps named in `arguments`, the quick ones for `--quick`, or else all of them.
pub fn run(arguments: &[&str]) -> Result<()> {
    let names = STEPS.map(|step| step.name);
    if let Some(unknown) = arguments.iter().find(|it| **it != "--quick" && !names.contains(it)) {
        bail!("there is no step `{unknown}`; the steps are {}", names.join(", "));
    }
    let chosen = STEPS.iter().filter(|step| {
        arguments.is_empty()
            || arguments.contains(&step.name)
            || step.scope == Quick && arguments.contains(&"--quick")
    });
    match chosen.collect::<Vec<_>>().as_slice() {
        [step] => {
            ensure!(step.can_run_here(), "the step `{}` needs Linux on x86-64", step.name);
            (step.run)()
        }
        steps => lanes::run(steps),
    }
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
