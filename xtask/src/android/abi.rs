//! The processors that the Android app is built for.

/// A processor architecture, with Android's name for it and Rust's target triple.
#[derive(Clone, Copy)]
pub struct Abi {
    pub name: &'static str,
    pub target: &'static str,
    /// The processor's `AbiAlias` in an App Bundle's `native.pb`.
    pub number_in_bundle: i32,
    /// The linker's name for the processor, for its `-m` option.
    pub emulation: &'static str,
    /// Groups of rustc flags that only this processor's build gets.
    pub extra_flags: &'static [&'static [&'static str]],
}

/// These flags make a library 10% smaller. Unlike `-Copt-level=s`, they still inline small functions.
const LESS_INLINING: &[&str] = &[
    "-Cllvm-args=-inline-threshold=60",
    "-Cllvm-args=-inlinehint-threshold=150",
    "-Cllvm-args=-unroll-threshold=40",
    "-Cllvm-args=-unroll-runtime=false",
    "-Cno-vectorize-loops",
];

pub const ARM64: Abi = Abi {
    name: "arm64-v8a",
    target: "aarch64-linux-android",
    number_in_bundle: 3,
    emulation: "aarch64linux",
    // Many phones have Cortex-A53 cores, which execute one rare instruction sequence wrongly.
    extra_flags: &[&["-Clink-arg=--fix-cortex-a53-843419"], LESS_INLINING],
};
pub const ARM32: Abi = Abi {
    name: "armeabi-v7a",
    target: "armv7-linux-androideabi",
    number_in_bundle: 2,
    emulation: "armelf_linux_eabi",
    extra_flags: &[LESS_INLINING],
};
pub const X86_64: Abi = Abi {
    name: "x86_64",
    target: "x86_64-linux-android",
    number_in_bundle: 5,
    emulation: "elf_x86_64",
    // Only emulators and laptops use this library. Their processors are fast, so it is optimised for
    // size, which keeps the APK for three processors within its limit.
    extra_flags: &[&["-Copt-level=z"]],
};
pub const ABIS: [Abi; 3] = [ARM64, ARM32, X86_64];

impl Abi {
    pub fn path_in_apk(&self) -> String {
        format!("lib/{}/libtiltwing.so", self.name)
    }
}
