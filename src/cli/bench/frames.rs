//! The cost of a frame: recorded flights, drawn with their HUD at full scale as fast as they can be.

use crate::input::{Controls, Insets};
use crate::level::{self, Error};
use crate::percentile::percentile;
use crate::run::Run;
use crate::settings::{Quality, Settings};
use crate::sim::{Command, Outcome, ticks};
use crate::ui::hud::{self, Hands, Hud};
use crate::ui::{Canvas, Frame, Painter};
use crate::view::View;
use crate::{pilot, platform};
use glam::Vec2;
use macroquad::window::next_frame;
use serde::Serialize;
use std::sync::Arc;
use std::time::Instant;

/// A busy mission from each world, and Swarm.
pub const LEVELS: [&str; 5] = ["reef-raiders", "river-run", "slalom", "firewalk", "swarm"];
const FLIGHT_TICKS: u32 = ticks(20.0);
const TICKS_PER_FRAME: usize = 2;
/// The driver compiles its shaders during these, as it does behind the countdown in play.
const WARM_UP_FRAMES: usize = 3;

/// A run at its start, and the commands that `ace` gave on it with seed 0.
pub struct Flight {
    run: Run,
    commands: Vec<Command>,
}

#[derive(Serialize)]
pub struct Cost {
    level: String,
    world: &'static str,
    frames: usize,
    median_ms: f64,
    p99_ms: f64,
    /// The most in any frame, HUD included.
    draw_calls: usize,
    triangles: usize,
}

fn settings(quality: Quality) -> Settings {
    Settings { quality, invulnerable: true, ..Settings::default() }
}

fn start(level: &str) -> Result<Run, Error> {
    let source = level::find(level)?;
    let stage = source.build()?;
    Ok(Run::new(Arc::new(source), Arc::new(stage), 0))
}

impl Flight {
    pub fn record(level: &str) -> Result<Self, Error> {
        let run = start(level)?;
        let mut rehearsal = Run::new(run.source().clone(), run.world().stage().clone(), 0)
            .logged()
            .piloted(Some(pilot::Kind::Ace));
        let mut controls = settings(Quality::default()).new_controls();
        while rehearsal.world().state().tick < FLIGHT_TICKS
            && rehearsal.outcome() == Outcome::Running
        {
            rehearsal.tick(&mut controls);
        }
        Ok(Self { run, commands: rehearsal.log().map_or(Vec::new(), |log| log.commands.clone()) })
    }
}

/// Everything that the game draws a flight with.
pub struct Studio {
    view: View,
    hud: Hud,
    painter: Painter,
    canvas: Canvas,
    settings: Settings,
    controls: Controls,
}

/// Opens a window with no frame limit and does `work` in it. A failure there ends the process.
pub fn in_window(
    size: (u32, u32),
    quality: Quality,
    work: impl AsyncFnOnce(&mut Studio) -> Result<(), Error> + 'static,
) {
    let mut conf = macroquad::conf::Conf::default();
    let window = &mut conf.miniquad_conf;
    (window.window_width, window.window_height) = (size.0 as i32, size.1 as i32);
    window.window_title = "Tiltwing benchmark".into();
    window.platform.swap_interval = Some(0);
    platform::configure(window);
    macroquad::Window::from_config(conf, async move {
        let platform = platform::connect();
        if let Err(error) = async { work(&mut Studio::new(quality)?).await }.await {
            platform.log(&format!("tiltwing: {error}"));
            std::process::exit(1);
        }
    });
}

impl Studio {
    fn new(quality: Quality) -> Result<Self, Error> {
        let refused = |cause: String| Error::in_file("the graphics driver", cause);
        Ok(Self {
            view: View::new().map_err(refused)?,
            painter: Painter::new().map_err(|error| refused(error.to_string()))?,
            hud: Hud::default(),
            canvas: Canvas::default(),
            controls: settings(quality).new_controls(),
            settings: settings(quality),
        })
    }

    pub async fn measure(&mut self, Flight { mut run, commands }: Flight) -> Cost {
        self.hud = Hud::default();
        for _ in 0..WARM_UP_FRAMES {
            self.draw(&run).await;
        }
        let (mut times, mut draw_calls, mut triangles) = (Vec::new(), 0, 0);
        for commands in commands.chunks(TICKS_PER_FRAME) {
            let began = Instant::now();
            for command in commands {
                run.step(*command);
                self.observe(&run);
            }
            self.draw(&run).await;
            times.push(began.elapsed());
            let stats = self.canvas.added_to(self.view.stats());
            draw_calls = draw_calls.max(stats.draw_calls);
            triangles = triangles.max(stats.triangles);
        }
        Cost {
            level: run.source().name.clone(),
            world: run.world().stage().biome.name(),
            frames: times.len(),
            median_ms: percentile(&mut times, 50),
            p99_ms: percentile(&mut times, 99),
            draw_calls,
            triangles,
        }
    }

    /// Flies an hour of Endless, drawing one frame for each second of it.
    pub async fn endure(&mut self) -> Result<Vec<f64>, Error> {
        let mut run = start("endless")?.piloted(Some(pilot::Kind::Ace));
        let mut megabytes = Vec::new();
        for second in 1..=3600 {
            for _ in 0..ticks(1.0) {
                run.tick(&mut self.controls);
                self.observe(&run);
            }
            self.draw(&run).await;
            if second % 600 == 0 {
                megabytes.push(resident_megabytes()?);
            }
        }
        Ok(megabytes)
    }

    fn observe(&mut self, run: &Run) {
        self.view.observe(run);
        self.hud.observe(run);
    }

    async fn draw(&mut self, run: &Run) {
        let size = Vec2::from(macroquad::miniquad::window::screen_size());
        let frame = Frame::new(size, Insets::default(), 1.0);
        let Self { view, hud, painter, canvas, settings, controls } = self;
        controls.set_screen(size, Insets::default(), frame.dp);
        view.draw(run, 1.0, None, settings, size);
        canvas.clear();
        hud.paint(
            canvas,
            &frame,
            hud::Scene { run, blend: 1.0, controls, settings, hands: Hands::Touch },
        );
        painter.draw(canvas, size);
        next_frame().await;
    }
}

fn resident_megabytes() -> Result<f64, Error> {
    const STATUS: &str = "/proc/self/status";
    let status = std::fs::read_to_string(STATUS).unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    kilobytes
        .map(|kilobytes| (kilobytes / 100.0).round() / 10.0)
        .ok_or_else(|| Error::in_file(STATUS, "memory can be measured only on Linux"))
}
