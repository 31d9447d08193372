//! An empty macroquad window: the floor that `cargo xtask bench` measures the game against.
//!
//! With any argument, it leaves after its first frame.

use macroquad::prelude::*;

fn conf() -> Conf {
    Conf { window_width: 1280, window_height: 720, ..Conf::default() }
}

#[macroquad::main(conf)]
async fn main() {
    let stays = std::env::args().len() == 1;
    next_frame().await;
    if stays {
        loop {
            next_frame().await;
        }
    }
}
