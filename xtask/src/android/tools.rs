//! The programs that make an APK: the Android SDK's where there is one, Debian's otherwise.

use crate::paths;
use crate::process::{Run, command, variable};
use crate::setup::{self, needs};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const SDK_ADVICE: &str = "please install the Android SDK's build-tools and one platform (API 29 \
    or later), and set ANDROID_HOME. No NDK is needed";

pub struct Tools {
    /// The `android.*` classes to compile against.
    pub classes: PathBuf,
    /// The resources that the manifest and the theme refer to.
    pub resources: PathBuf,
    origin: Origin,
}

enum Origin {
    Sdk { build_tools: PathBuf },
    Debian { dx: PathBuf },
}

impl Tools {
    pub fn find() -> Result<Self> {
        setup::require(&[needs::JDK])?;
        match sdk() {
            Some(sdk) => Self::in_sdk(&sdk),
            None => Self::from_debian(),
        }
        .context(SDK_ADVICE)
    }

    fn in_sdk(sdk: &Path) -> Result<Self> {
        let classes = newest(&sdk.join("platforms"))?.join("android.jar");
        let build_tools = newest(&sdk.join("build-tools"))?;
        Ok(Self { resources: classes.clone(), classes, origin: Origin::Sdk { build_tools } })
    }

    fn from_debian() -> Result<Self> {
        ensure!(Path::new("/etc/debian_version").exists(), "ANDROID_HOME is not set");
        setup::require(&needs::ANDROID_PACKING)?;
        let packages = ["libandroid-23-java", "dalvik-exchange"];
        let java = setup::unpacked("android-java", &packages, "to compile Java for Android")?;
        Ok(Self {
            classes: java.join("usr/lib/android-sdk/platforms/android-23/android.jar"),
            resources: "/usr/share/android-framework-res/framework-res.apk".into(),
            origin: Origin::Debian { dx: java.join("usr/share/java/com.android.dx.jar") },
        })
    }

    /// `aapt2`, `zipalign` or `apksigner`.
    pub fn command(&self, name: &str) -> Command {
        let Origin::Sdk { build_tools } = &self.origin else { return command(name) };
        let script = build_tools.join(name).with_extension("bat");
        command(if cfg!(windows) && script.exists() { script } else { build_tools.join(name) })
    }

    /// Turns the class files under `classes` into `classes.dex` in the folder `output`.
    pub fn dex(&self, classes: &Path, output: &Path, min_sdk: u32) -> Result<()> {
        match &self.origin {
            Origin::Sdk { .. } => self
                .command("d8")
                .args(["--release", "--min-api", &min_sdk.to_string(), "--lib"])
                .arg(&self.classes)
                .arg("--output")
                .arg(output)
                .args(paths::files(classes, "class")?)
                .run(),
            Origin::Debian { dx } => command("java")
                .arg("-cp")
                .arg(dx)
                .args(["com.android.dx.command.Main", "--dex"])
                .arg(format!("--min-sdk-version={min_sdk}"))
                .arg(format!("--output={}", output.join("classes.dex").display()))
                .arg(classes)
                .run(),
        }
    }
}

pub fn adb() -> Result<Command> {
    let file = format!("platform-tools/adb{}", env::consts::EXE_SUFFIX);
    if let Some(adb) = sdk().map(|sdk| sdk.join(file)).filter(|adb| adb.exists()) {
        return Ok(command(adb));
    }
    setup::require(&[needs::ADB])?;
    Ok(command("adb"))
}

fn sdk() -> Option<PathBuf> {
    variable("ANDROID_HOME").map(PathBuf::from)
}

/// The entry of `folder` with the highest version in its name.
fn newest(folder: &Path) -> Result<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let newest = entries.max_by_key(|entry| numbers_in(&entry.file_name().to_string_lossy()));
    Ok(newest.with_context(|| format!("{} is missing or empty", folder.display()))?.path())
}

fn numbers_in(name: &str) -> Vec<u32> {
    name.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::numbers_in;

    #[test]
    fn sdk_folders_are_ordered_by_number() {
        assert!(numbers_in("android-9") < numbers_in("android-36"));
        assert!(numbers_in("9.0.10") < numbers_in("35.0.1"));
        assert!(numbers_in("android-Preview") < numbers_in("android-29"));
    }
}
