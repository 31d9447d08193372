//! The steps of the check, in the order in which they run.

use super::{arm64, bundle, install, lint};
use crate::android::abi::{ABIS, ARM64, Abi, X86_64};
use crate::android::apk::{self, Apk};
use crate::android::{self, rig};
use crate::process::{Run, cargo};
use crate::setup::{self, needs};
use crate::{ios, web};
use Group::{Desktop, Phones};
use Suite::{Basic, Platforms, Release};
use anyhow::{Result, ensure};

/// The size limit of the universal APK, which has libraries for three processors.
const APK_LIMIT_BYTES: u64 = 11_000_000;
const ARM64_APK_LIMIT_BYTES: u64 = 4_000_000;
/// The processors that `cargo xtask test` builds for: ARM64 for nearly every phone, and x86-64 for
/// the tests that run the Android build on a desktop.
const ABIS_OF_64_BITS: [Abi; 2] = [ARM64, X86_64];

pub struct Step {
    pub name: &'static str,
    pub suite: Suite,
    pub group: Group,
    /// Whether the step needs Linux on x86-64, for X11, Mesa, qemu or Debian's linters.
    needs_linux: bool,
    pub run: fn() -> Result<()>,
}

/// A set of steps that the command line can select.
#[derive(Clone, Copy, PartialEq)]
pub enum Suite {
    /// The steps that run by default. They build only for this machine.
    Basic,
    /// The steps for other systems and for the code that is not Rust. `--platforms` selects them.
    Platforms,
    /// The slow steps that only `--all` selects.
    Release,
}

/// The steps of one group run in order, and the two groups run in parallel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Desktop,
    Phones,
}

/// All steps. In each group, the steps that are fast or likely to fail come first.
pub const STEPS: &[Step] = &[
    step("format", Basic, Desktop, lint::format),
    step("clippy", Basic, Desktop, lint::desktop),
    step("tests", Basic, Desktop, tests),
    // The campaign is in the other group, so that it uses the time in which the tests wait.
    step("campaign", Basic, Phones, campaign),
    linux_step("linters", Platforms, Desktop, lint::other_languages),
    step("clippy-desktops", Platforms, Desktop, lint::other_desktops),
    linux_step("install", Platforms, Desktop, install::check),
    // The long browser tests are in the desktop group, so that both groups take a similar time.
    linux_step("browser", Platforms, Desktop, web::browser::play),
    step("apk", Platforms, Phones, apk),
    step("aab", Platforms, Phones, aab),
    linux_step("rig", Platforms, Phones, rig),
    step("clippy-phones", Platforms, Phones, lint::phones),
    linux_step("arm64", Release, Phones, arm64::check),
    linux_step("sharing", Release, Phones, sharing),
    linux_step("ipa", Release, Phones, ios::pack),
    linux_step("universal-apk", Release, Phones, universal_apk),
];

const fn step(name: &'static str, suite: Suite, group: Group, run: fn() -> Result<()>) -> Step {
    Step { name, suite, group, needs_linux: false, run }
}

const fn linux_step(
    name: &'static str,
    suite: Suite,
    group: Group,
    run: fn() -> Result<()>,
) -> Step {
    Step { needs_linux: true, ..step(name, suite, group, run) }
}

impl Step {
    pub fn can_run_here(&self) -> bool {
        !self.needs_linux || rig::can_run_here()
    }
}

fn tests() -> Result<()> {
    setup::require(&[needs::BUILD, needs::WINDOW, needs::XVFB, needs::WINDOW_TESTS, needs::FONTS])?;
    // Test the packages separately. In a single run cargo would merge their dependencies'
    // features, and so build the dependencies a second time.
    cargo("test --locked --package xtask").run()?;
    cargo("test --locked --package tiltwing --no-fail-fast").run()
}

/// Runs the slow tests in which simulated players fly every mission many times.
fn campaign() -> Result<()> {
    setup::require(&[needs::BUILD])?;
    cargo("test --locked --package tiltwing --lib cli::survey::tests -- --ignored").run()
}

fn apk_for_64_bits() -> Result<Apk> {
    apk::build(&ABIS_OF_64_BITS, "tiltwing-64.apk")
}

fn apk() -> Result<()> {
    apk_for_64_bits().map(drop)
}

/// Builds and checks an App Bundle. Takes only seconds after the `apk` step has built the libraries.
fn aab() -> Result<()> {
    check_bundle(&ABIS_OF_64_BITS, "tiltwing-64.aab")
}

fn check_bundle(abis: &[Abi], name: &str) -> Result<()> {
    bundle::check(&android::bundle::build(abis, name)?, abis)
}

fn universal_apk() -> Result<()> {
    let apk = apk::build(&ABIS, apk::NAME)?;
    ensure!(apk.bytes <= APK_LIMIT_BYTES, "the APK is over {APK_LIMIT_BYTES} bytes");
    ensure!(
        apk.arm64_bytes.is_some_and(|bytes| bytes <= ARM64_APK_LIMIT_BYTES),
        "the APK for ARM64 is over {ARM64_APK_LIMIT_BYTES} bytes"
    );
    check_bundle(&ABIS, android::bundle::NAME)
}

/// Runs the rig, which tests the Android build on a desktop. The rig needs an APK, but after the
/// `apk` step, packing it again takes only seconds.
fn rig() -> Result<()> {
    rig::run(&apk_for_64_bits()?, "")
}

fn sharing() -> Result<()> {
    web::browser::swap_courses(&apk_for_64_bits()?)
}
