//! Builds and tests the Android app, without Gradle or the NDK.

pub mod abi;
pub mod api_levels;
pub mod apk;
pub mod archive;
pub mod bundle;
mod library;
mod parts;
mod reproducible;
pub mod rig;
pub mod signing;
mod stubs;
mod tools;
