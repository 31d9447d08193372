//! Runs the APK's x86_64 library and the real activity classes on a desktop Java VM, against the
//! fakes in `android/rig`. The rig tests the game's code, not Android itself.

use super::abi::X86_64;
use super::api_levels::{MIN_SDK, TARGET_SDK};
use super::apk::Apk;
use super::{archive, stubs};
use crate::process::{Run, cargo, command};
use crate::setup::{self, needs};
use crate::virtual_display::VirtualDisplay;
use crate::{imports, paths};
use anyhow::{Result, ensure};
use std::env::{self, consts};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

const OLDEST_AND_NEWEST: &[u32] = &[MIN_SDK, TARGET_SDK];
const PASSED: &str = "scenario passed";
/// The number of scenarios that run in parallel. Scenarios mostly wait, so the number may exceed
/// the number of cores.
const PARALLEL_SCENARIOS: usize = 3;

struct Scenario {
    name: &'static str,
    /// The scenario's steps. They run in order, each in a new process, and share one folder.
    steps: &'static [&'static str],
    apis: &'static [u32],
    /// The text that every step's log must contain for the scenario to pass.
    expected_log: &'static str,
}

const fn scenario(steps: &'static [&'static str]) -> Scenario {
    Scenario { name: steps[0], steps, apis: OLDEST_AND_NEWEST, expected_log: PASSED }
}

/// Creates a scenario that runs only on the newest API level, for behaviour that does not depend on
/// the Android version.
const fn on_newest(steps: &'static [&'static str]) -> Scenario {
    Scenario { apis: &[TARGET_SDK], ..scenario(steps) }
}

/// The scenarios, with the longest first, so that the parallel workers finish at about the same
/// time.
const SCENARIOS: &[Scenario] = &[
    on_newest(&["mission"]),
    on_newest(&["pad"]),
    scenario(&["displays"]),
    Scenario { name: "crash", ..on_newest(&["first-crash", "second-crash", "after-crashes"]) },
    on_newest(&["quality"]),
    on_newest(&["menus"]),
    on_newest(&["worlds"]),
    on_newest(&["receive"]),
    Scenario { name: "backup", ..on_newest(&["export", "import"]) },
    on_newest(&["names"]),
    scenario(&["interruptions"]),
    scenario(&["endurance"]),
    scenario(&["phone"]),
    scenario(&["tablet"]),
    Scenario { name: "kill", ..scenario(&["before-kill", "after-kill"]) },
    scenario(&["system"]),
    scenario(&["headphones"]),
    on_newest(&["music"]),
    on_newest(&["focus"]),
    on_newest(&["no-offscreen"]),
    on_newest(&["ten-bit"]),
    on_newest(&["heat"]),
    on_newest(&["diagnostics"]),
    on_newest(&["muted"]),
    on_newest(&["keyboard"]),
    on_newest(&["orientation"]),
    scenario(&["bare"]),
    on_newest(&["underruns"]),
    on_newest(&["old-gpu"]),
    Scenario { expected_log: "E Tiltwing: panicked at", ..scenario(&["panic"]) },
];

/// The test scenarios that exchange links to shared levels with the browser tests. They run only
/// when requested by their exact name.
const WITH_BROWSER: &[Scenario] = &[on_newest(&["make"]), on_newest(&["from-browser"])];

/// The folder in which the Android tests and the browser tests leave links to shared levels for
/// each other.
pub fn links() -> PathBuf {
    paths::target().join("links")
}

pub fn can_run_here() -> bool {
    (consts::OS, consts::ARCH) == ("linux", "x86_64")
}

/// Runs every scenario whose name, such as `tablet-36`, contains one of the comma-separated words
/// in `filter`.
pub fn run(apk: &Apk, filter: &str) -> Result<()> {
    let named = WITH_BROWSER.iter().filter(|scenario| scenario.name == filter);
    let runs = SCENARIOS.iter().chain(named).flat_map(|scenario| {
        scenario.apis.iter().map(move |&api| (format!("{}-{api}", scenario.name), scenario, api))
    });
    let runs: Vec<_> =
        runs.filter(|(name, ..)| filter.split(',').any(|word| name.contains(word))).collect();
    ensure!(!runs.is_empty(), "no scenario's name contains `{filter}`");
    let rig = Rig::prepare(apk)?;

    let queue = Mutex::new(runs.iter());
    let next = || queue.lock().ok()?.next();
    let work = || {
        let results = std::iter::from_fn(next).map(|(name, scenario, api)| {
            let start = Instant::now();
            let result = rig.play(name, scenario, *api);
            match &result {
                Ok(()) => println!("rig {name} ... ok ({} s)", start.elapsed().as_secs()),
                Err(error) => println!("rig {name} ... FAILED\n{error:#}"),
            }
            result
        });
        results.filter(Result::is_ok).count()
    };
    let passed: usize = thread::scope(|scope| {
        let workers = [(); PARALLEL_SCENARIOS].map(|()| scope.spawn(work));
        workers.into_iter().map(|worker| worker.join().unwrap_or(0)).sum()
    });
    println!("Logs and screenshots are in {}", rig.folder.display());
    println!("rig: {passed} passed, {} failed", runs.len() - passed);
    ensure!(passed == runs.len(), "the Android rig failed");
    Ok(())
}

struct Rig {
    folder: PathBuf,
    class_path: OsString,
    display: VirtualDisplay,
}

impl Rig {
    fn prepare(apk: &Apk) -> Result<Self> {
        setup::require(&[needs::WINDOW, needs::XVFB, needs::FONTS])?;
        let folder = paths::target().join("rig");
        fs::create_dir_all(links())?;
        paths::emptied(folder.join("classes"))?;
        let game = paths::emptied(folder.join("lib"))?.join("libtiltwing.so");
        archive::extract(&apk.file, &X86_64.path_in_apk(), &game)?;
        add_fake_libraries(&folder.join("lib"))?;

        command("javac")
            .args(["-encoding", "UTF-8", "-Xlint:all", "-Werror", "-cp"])
            .arg(&apk.classes)
            .arg("-d")
            .arg(folder.join("classes"))
            .args(paths::files(&paths::root().join("android/rig"), "java")?)
            .run()?;
        let class_path = env::join_paths([&folder.join("classes"), &apk.classes])?;
        Ok(Self { folder, class_path, display: VirtualDisplay::start()? })
    }

    fn play(&self, name: &str, scenario: &Scenario, api: u32) -> Result<()> {
        let folder = paths::emptied(self.folder.join(name))?;
        for step in scenario.steps {
            let log_path = folder.join(step).with_extension("log");
            let log = File::create(&log_path)?;
            // Ignore the exit status, because every scenario ends by being killed, as a real app
            // does.
            command("java")
                .current_dir(&folder)
                .env("DISPLAY", &self.display.name)
                // The game then uses `/usr/share/fonts` as the phone's font folder.
                .env("ANDROID_ROOT", "/usr/share")
                .env("EGL_PLATFORM", "x11")
                // Make Mesa draw on the game's own thread, so that the frame time includes all
                // drawing.
                .env("LP_NUM_THREADS", "0")
                .env("LD_LIBRARY_PATH", self.folder.join("lib"))
                .args([
                    "-Xcheck:jni",
                    "-Djava.awt.headless=true",
                    "-Duser.language=en",
                    &format!("-Drig.api={api}"),
                ])
                .arg(format!("-Drig.project={}", paths::root().display()))
                .arg(format!("-Drig.links={}", links().display()))
                // These flags keep the VM's thread count fixed, so any extra threads come from the
                // game.
                .args(["-XX:+UseSerialGC", "-XX:-UseDynamicNumberOfCompilerThreads"])
                .args(["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp"])
                .arg(&self.class_path)
                .args(["rig.Main", step])
                .stdout(log.try_clone()?)
                .stderr(log)
                .status()?;
            let log = String::from_utf8_lossy(&fs::read(log_path)?).into_owned();
            ensure!(log.contains(scenario.expected_log), "{log}");
            ensure!(!log.contains("WARNING"), "the VM warned of a misuse of JNI:\n{log}");
        }
        Ok(())
    }
}

/// Builds the fake system library, and links it under the name of every system library that the
/// game loads.
fn add_fake_libraries(folder: &Path) -> Result<()> {
    // Use the `phone` profile, so that this build does not wait for a desktop build's lock.
    cargo("build --locked --profile phone --package fake-android").run()?;
    let fake = folder.join("libfake_android.so");
    paths::copy(&paths::target().join("phone/libfake_android.so"), &fake)?;
    let libraries = imports::read(stubs::IMPORTS)?;
    for name in
        libraries.iter().map(|library| library.name.as_str()).chain(["libEGL.so", "libGLESv3.so"])
    {
        fs::hard_link(&fake, folder.join(name))?;
    }
    Ok(())
}
