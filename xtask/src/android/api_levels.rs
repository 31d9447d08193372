//! The Android versions that the game supports.

/// The oldest supported API level. The game needs AAudio, which arrived with Android 8.
pub const MIN_SDK: u32 = 26;
pub const TARGET_SDK: u32 = 36;
