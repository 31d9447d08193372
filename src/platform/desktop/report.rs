//! Reports errors to the player, on standard error and in a message box.

use super::system;
use std::io::{self, Write};
use std::{env, panic, process};

/// Shows any panic as a plain message that the window could not be opened, until `restore_panics`
/// is called. The engine can report that failure only by panicking.
pub fn explain_window_panics() {
    panic::set_hook(Box::new(|failure| {
        let cause = match (failure.payload().downcast_ref::<&str>(), env::var("DISPLAY")) {
            (Some(&"XOpenDisplay() failed!"), Ok(name)) if !name.is_empty() => {
                format!("the display {name} does not answer")
            }
            (Some(&"XOpenDisplay() failed!"), _) => {
                "there is no display (DISPLAY is not set)".into()
            }
            (message, _) => {
                let message =
                    message.copied().or(failure.payload().downcast_ref().map(String::as_str));
                format!(
                    "the display or its OpenGL driver cannot be used ({})",
                    message.unwrap_or("no cause given")
                )
            }
        };
        exit_with_alert(&format!("cannot open a window: {cause}. `tiltwing fly` needs none."));
    }));
}

pub fn restore_panics() {
    drop(panic::take_hook());
}

/// Tells the player why the game cannot start with the options that it was given.
pub fn refuse(reason: &str) {
    log(&format!("tiltwing: {reason}"));
}

pub fn exit_with_alert(reason: &str) -> ! {
    refuse(reason);
    system::alert(reason);
    process::exit(1)
}

pub fn log(line: &str) {
    // The error is ignored, because with standard error closed there is nowhere to report it.
    let _ = writeln!(io::stderr(), "{line}");
}
