//! `cargo xtask test`: selects the steps of the check and runs them.

mod arm64;
mod bundle;
mod install;
mod lint;
mod parallel;
mod shaders;
mod steps;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::PossibleValuesParser;
use steps::{STEPS, Step, Suite};

#[derive(Args)]
pub struct Selection {
    /// Run the platform steps instead: Android, the web, other desktops, installing and the other linters
    #[arg(long)]
    platforms: bool,
    /// Run every step, including the slow steps for a release
    #[arg(long, conflicts_with = "platforms")]
    all: bool,
    /// Run these steps instead
    #[arg(value_name = "STEP", value_parser = step_names())]
    steps: Vec<String>,
}

fn step_names() -> PossibleValuesParser {
    STEPS.iter().map(|step| step.name).into()
}

impl Selection {
    fn includes(&self, step: &Step) -> bool {
        if self.all || self.steps.iter().any(|name| name == step.name) {
            return true;
        }
        match step.suite {
            Suite::Basic => !self.platforms && self.steps.is_empty(),
            Suite::Platforms => self.platforms,
            Suite::Release => false,
        }
    }

    fn chosen_steps(&self) -> Vec<&'static Step> {
        STEPS.iter().filter(|step| self.includes(step)).collect()
    }
}

pub fn run(selection: &Selection) -> Result<()> {
    match selection.chosen_steps().as_slice() {
        [step] => {
            ensure!(step.can_run_here(), "the step `{}` needs Linux on x86-64", step.name);
            (step.run)()
        }
        steps => parallel::run(steps),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::Parser;

    #[derive(Parser)]
    struct Arguments {
        #[command(flatten)]
        selection: Selection,
    }

    fn chosen(line: &str) -> String {
        let selection = Arguments::parse_from(line.split(' ')).selection;
        Vec::from_iter(selection.chosen_steps().iter().map(|step| step.name)).join(" ")
    }

    #[test]
    fn each_flag_selects_its_own_steps() {
        let basic = "format clippy tests campaign";
        let platforms = "linters clippy-desktops install browser apk aab rig clippy-phones";
        let release = "arm64 sharing ipa universal-apk";
        assert_eq!(chosen("test"), basic);
        assert_eq!(chosen("test --platforms"), platforms);
        assert_eq!(chosen("test --all"), format!("{basic} {platforms} {release}"));
    }

    #[test]
    fn named_steps_replace_the_default_steps_and_add_to_a_flag() {
        assert_eq!(chosen("test rig format"), "format rig");
        assert_eq!(chosen("test --platforms ipa"), chosen("test --platforms") + " ipa");
    }
}
