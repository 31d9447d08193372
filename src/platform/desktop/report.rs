//! Telling the player what has gone wrong, on standard error and in a message box.

use super::system;
use std::io::{self, Write};
use std::{env, panic, process};

/// The engine's only way to say that it cannot open a window is to panic. So until
/// `restore_panics`, a panic is put into plain words.
pub fn explain_window_panics() {
    panic::set_hook(Box::new(|failure| {
        let cause = match (failure.payload().downcast_ref::<&str>(), env::var("DISPLAY")) {
            (Some(&"XOpenDisplay() failed!"), Ok(name)) if !name.is_empty() => {
                format!("the display {name} does not answer")
            }
            (Some(&"XOpenDisplay() failed!"), _) => {
                "there is no display (DISPLAY is not set)".into()
            }
            (said, _) => {
                let said = said.copied().or(failure.payload().downcast_ref().map(String::as_str));
                format!(
                    "the display or its OpenGL driver cannot be used ({})",
                    said.unwrap_or("no cause given")
                )
            }
        };
        give_up(&format!("cannot open a window: {cause}. `tiltwing fly` needs none."));
    }));
}

pub fn restore_panics() {
    drop(panic::take_hook());
}

/// Says why the game cannot start as it was asked to.
pub fn refuse(reason: &str) {
    log(&format!("tiltwing: {reason}"));
}

pub fn give_up(reason: &str) -> ! {
    refuse(reason);
    system::alert(reason);
    process::exit(1)
}

pub fn log(line: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{line}");
}
