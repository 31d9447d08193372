//! Finds the programs that build an APK: a fixed version from the Android SDK, or else Debian's
//! packages.

use crate::paths;
use crate::process::{Run, command, variable};
use crate::setup::{self, needs};
use anyhow::{Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The only platform and build tools that are used from an SDK. An SDK's newest version may be a
/// beta, or differ between machines.
const SDK_PLATFORM: &str = "android-36";
const SDK_BUILD_TOOLS: &str = "36.0.0";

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
        sdk().and_then(|sdk| Self::in_sdk(&sdk)).map_or_else(Self::from_debian, Ok)
    }

    fn in_sdk(sdk: &Path) -> Option<Self> {
        let classes = sdk.join("platforms").join(SDK_PLATFORM).join("android.jar");
        let build_tools = sdk.join("build-tools").join(SDK_BUILD_TOOLS);
        let is_complete = classes.is_file() && build_tools.is_dir();
        let origin = Origin::Sdk { build_tools };
        is_complete.then(|| Self { resources: classes.clone(), classes, origin })
    }

    fn from_debian() -> Result<Self> {
        ensure!(
            Path::new("/etc/debian_version").exists(),
            "please set ANDROID_HOME to an Android SDK, and run: sdkmanager \
             \"platforms;{SDK_PLATFORM}\" \"build-tools;{SDK_BUILD_TOOLS}\". No NDK is needed"
        );
        setup::require(&needs::ANDROID_PACKING)?;
        let packages = ["libandroid-23-java", "dalvik-exchange"];
        let java = setup::unpacked("android-java", &packages, "to compile Java for Android")?;
        Ok(Self {
            classes: java.join("usr/lib/android-sdk/platforms/android-23/android.jar"),
            resources: "/usr/share/android-framework-res/framework-res.apk".into(),
            origin: Origin::Debian { dx: java.join("usr/share/java/com.android.dx.jar") },
        })
    }

    /// Creates a command for `aapt2`, `zipalign` or `apksigner`.
    pub fn command(&self, name: &str) -> Command {
        let Origin::Sdk { build_tools } = &self.origin else { return command(name) };
        let script = build_tools.join(name).with_extension("bat");
        command(if cfg!(windows) && script.exists() { script } else { build_tools.join(name) })
    }

    /// Converts the class files under `classes` into a dex file in the folder `output`, and returns
    /// the file's path.
    pub fn dex(&self, classes: &Path, output: &Path, min_sdk: u32) -> Result<PathBuf> {
        let dex = output.join("classes.dex");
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
                .arg(format!("--output={}", dex.display()))
                .arg(classes)
                .run(),
        }?;
        Ok(dex)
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn only_the_fixed_versions_are_taken_from_an_sdk() {
        let sdk = paths::emptied(paths::target().join("android/test-sdk")).unwrap();
        let install = |platform: &str, build_tools: &str| {
            let platform = sdk.join("platforms").join(platform);
            fs::create_dir_all(&platform).unwrap();
            fs::write(platform.join("android.jar"), "").unwrap();
            fs::create_dir_all(sdk.join("build-tools").join(build_tools)).unwrap();
        };
        install("android-37.2-beta1", "38.0.0-rc1");
        assert!(Tools::in_sdk(&sdk).is_none());

        install(SDK_PLATFORM, SDK_BUILD_TOOLS);
        let tools = Tools::in_sdk(&sdk).unwrap();
        assert_eq!(tools.classes, sdk.join("platforms").join(SDK_PLATFORM).join("android.jar"));
        let aapt2 = sdk.join("build-tools").join(SDK_BUILD_TOOLS).join("aapt2");
        assert_eq!(tools.command("aapt2").get_program(), aapt2);
    }
}
