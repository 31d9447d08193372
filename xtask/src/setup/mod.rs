//! Installs the tools that a task needs, and prints what is installed and why. On systems without
//! apt, lists the tools for the user to install.

mod actionlint;
mod conda;
mod debian;
pub mod needs;
mod rust;
mod system;

pub use actionlint::actionlint;
pub use debian::unpacked;
pub use rust::{cargo_for, cargo_in_profile, rust_tool, sysroot};
pub use system::{Need, require};
