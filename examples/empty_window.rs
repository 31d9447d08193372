//! An empty macroquad window: the baseline that `cargo xtask bench` compares the game with.
//!
//! If it is given any argument, the program exits after its first frame.

use macroquad::prelude::*;

fn conf() -> Conf {
    Conf { window_width: 1280, window_height: 720, ..Conf::default() }
}

#[macroquad::main(conf)]
async fn main() {
    let keeps_running = std::env::args().len() == 1;
    next_frame().await;
    if keeps_running {
        loop {
            next_frame().await;
        }
    }
}
