//! Everything that the tasks need from the system.

use super::system::Need;

const fn libraries(packages: &'static [&'static str], purpose: &'static str) -> Need {
    Need { packages, program: None, purpose }
}

const fn program(
    name: &'static str,
    packages: &'static [&'static str],
    purpose: &'static str,
) -> Need {
    Need { packages, program: Some(name), purpose }
}

pub const BUILD: Need = libraries(
    &["pkg-config", "libasound2-dev", "libudev-dev"],
    "to compile the sound and gamepad libraries",
);
pub const WINDOW: Need = libraries(
    &["libx11-6", "libxi6", "libxkbcommon0", "libgl1", "libegl1", "libgl1-mesa-dri"],
    "to open a window and draw in it",
);
pub const XVFB: Need = libraries(&["xvfb"], "to open windows in tests, with no screen");
pub const WINDOW_TESTS: Need = libraries(
    &["xdotool", "x11-apps", "x11-xkb-utils"],
    "to press keys in a test's window, in any layout",
);

pub const FONTS: Need =
    libraries(&["fonts-noto-core", "fonts-noto-cjk"], "to test scripts that the typeface lacks");

pub const JDK: Need =
    program("javac", &["default-jdk-headless"], "to compile and sign the Android activity");
pub const ANDROID_PACKING: [Need; 4] = [
    program("aapt2", &["aapt"], "to compile the Android manifest and icon"),
    libraries(&["android-framework-res"], "the definitions that the manifest refers to"),
    program("zipalign", &["zipalign"], "to align the APK"),
    program("apksigner", &["apksigner"], "to sign the APK"),
];
pub const ADB: Need = program("adb", &["adb"], "to install the APK on a phone");

pub const MINGW: Need =
    program("x86_64-w64-mingw32-gcc", &["gcc-mingw-w64-x86-64-win32"], "to link for Windows");
pub const WINE: Need = program("wine", &["wine", "wine64"], "to run the Windows game");

pub const NODE: Need = program("node", &["nodejs"], "to serve and test the web page");
pub const NPM: Need = program("npm", &["npm"], "to fetch the web page's linters");
pub const CHROMIUM: Need = program("chromium", &["chromium"], "to play the web build");
pub const QR_READER: Need =
    program("zbarimg", &["zbar-tools"], "to read a QR code from the screen");

pub const CHECKSTYLE: Need = program("checkstyle", &["checkstyle"], "to lint the Java");
pub const GLSLANG: Need = program("glslangValidator", &["glslang-tools"], "to lint the shaders");
pub const SHELLCHECK: Need = program("shellcheck", &["shellcheck"], "to lint shell scripts");
pub const CURL: Need = program("curl", &["curl", "ca-certificates"], "to download actionlint");
pub const GIT: Need = program("git", &["git"], "to test installing from a repository");
pub const ARM64: [Need; 2] = [
    program("qemu-aarch64", &["qemu-user"], "to run the game as an ARM64 processor would"),
    libraries(&["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"], "to link the game for ARM64"),
];
