//! Checks which system packages are missing, and installs them.

use super::debian;
use crate::process::find_on_path;
use anyhow::{Result, bail};

/// A program or a set of libraries that a task needs from the system.
pub struct Need {
    /// The Debian and Ubuntu packages that provide the program or the libraries.
    pub packages: &'static [&'static str],
    /// The program to look for on the `PATH`, however it was installed. `None` for libraries.
    pub program: Option<&'static str>,
    pub purpose: &'static str,
}

impl Need {
    fn is_met(&self) -> bool {
        match self.program {
            Some(program) => find_on_path(program).is_some(),
            // Only Debian's package database can be queried. On other systems, the compiler or the
            // loader reports a missing library.
            None => !debian::is_available() || self.packages.iter().all(|name| debian::has(name)),
        }
    }
}

pub fn require(needs: &[Need]) -> Result<()> {
    let missing: Vec<_> = needs.iter().filter(|need| !need.is_met()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    if !debian::is_available() {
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
