//! Writes to standard output and standard error.

use super::error::CliError;
use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line to standard output. A closed pipe, such as after `head`, is not an error.
pub fn print(line: impl Display) -> Result<(), CliError> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(CliError::Output(error)),
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Result<(), CliError> {
    print(serde_json::to_string(value).map_err(|error| CliError::Output(error.into()))?)
}

/// Writes a message to standard error. A failure is ignored, because there is nowhere left to
/// report it.
pub fn print_error(message: impl Display) {
    let _ = writeln!(io::stderr(), "tiltwing: {message}");
}
