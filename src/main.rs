// Without this attribute, Windows opens a console window beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tiltwing::main()
}
