//! Installs what a task lacks, saying what and why, or names it where that cannot be done.

mod actionlint;
mod conda;
mod debian;
pub mod needs;
mod rust;

pub use actionlint::actionlint;
pub use debian::unpacked;
pub use rust::{cargo_for, cargo_in_profile, rust_tool};

use crate::process::find_on_path;
use anyhow::{Result, bail};

/// Something that a task needs from the system.
pub struct Need {
    /// Its packages on Debian and Ubuntu.
    pub packages: &'static [&'static str],
    /// A program that shows it to be there, however it was installed. Libraries have none.
    pub program: Option<&'static str>,
    pub purpose: &'static str,
}

impl Need {
    fn is_met(&self) -> bool {
        match self.program {
            Some(program) => find_on_path(program).is_some(),
            // Without a package database to ask, the compiler or the loader names what is missing.
            None => !debian::is_here() || self.packages.iter().all(|name| debian::has(name)),
        }
    }
}

pub fn require(needs: &[Need]) -> Result<()> {
    let missing: Vec<_> = needs.iter().filter(|need| !need.is_met()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    if !debian::is_here() {
        let describe = |need: &&Need| {
            let (program, packages) = (need.program.unwrap_or_default(), need.packages.join(" "));
            format!("\n  {program}, {} (Debian calls it {packages})", need.purpose)
        };
        bail!("please install, on the PATH:{}", missing.iter().map(describe).collect::<String>());
    }
    for need in &missing {
        eprintln!("Installing {}: {}", need.packages.join(", "), need.purpose);
    }
    debian::install(&missing.iter().flat_map(|need| need.packages).copied().collect::<Vec<_>>())
}
