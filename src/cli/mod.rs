//! The command line.

pub fn main() -> std::process::ExitCode {
    crate::app::launch(crate::app::Options::default())
}
