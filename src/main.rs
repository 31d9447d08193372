// Otherwise Windows opens a console beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tiltwing::main()
}
