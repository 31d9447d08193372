//! Builds and tests the Android app, without Gradle or the NDK.

pub mod api_levels;
pub mod apk;
pub mod archive;
pub mod bundle;
pub mod library;
mod package;
mod parts;
pub mod rig;
pub mod signing;
mod tools;
