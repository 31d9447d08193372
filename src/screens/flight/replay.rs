//! The screen that replays a level's best flight.

use crate::content::Biome;
use crate::level::Source;
use crate::platform::Job;
use crate::screens::common::art;
use crate::screens::common::layout::shade_header;
use crate::screens::common::tile::tool;
use crate::screens::common::wording::{conditions, with_short_path};
use crate::screens::{
    Context, Destination, FrameTime, Motion, Screen, Shortcut, Transition, Widgets,
};
use crate::session::{Playback, biome_of};
use crate::sim::{DT, ticks};
use crate::storage::SavedLevel;
use crate::text::{grouped, minutes, tr};
use crate::ui::menu::{Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{GHOST, GOLD, INK, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use std::sync::Arc;

/// The speeds that the speed button steps through.
const SPEEDS: [f32; 4] = [1.0, 0.5, 0.25, 2.0];
/// The number of places on the time line that a finger can pick.
const STOPS: u32 = 600;
/// The Left and Right keys jump by this many ticks.
const JUMP_TICKS: u32 = ticks(5.0);

pub struct ReplayScreen {
    level: Arc<Source>,
    biome: Biome,
    /// The job that reads the recording. Becomes `None` when the recording has been read and the
    /// stage has been built.
    look_up: Option<Job<SavedLevel>>,
    is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    PauseOrPlay,
    Rewind,
    /// The time line. Pressing it with a key pauses or plays.
    TimeLine,
    Seek(u32),
    NextSpeed,
    NextCamera,
    Photo,
    Back,
}

impl ReplayScreen {
    pub fn new(level: Arc<Source>, context: &Context) -> Self {
        let look_up = context.look_up_ghosts(&level);
        Self { biome: biome_of(&level), level, look_up: Some(look_up), is_paused: false }
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn motion(&self) -> Motion {
        if self.is_paused { Motion::Still } else { Motion::Replay }
    }

    fn is_opaque(&self) -> bool {
        self.look_up.is_some()
    }

    fn music(&self, _context: &Context) -> Option<Biome> {
        Some(self.biome)
    }

    fn leave(&mut self, context: &mut Context) {
        context.activity.uncover();
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(playback) = context.activity.playback_mut() {
            if playback.load() {
                context.feedback.request_redraw();
            }
            return Transition::Stay;
        }
        let is_found = self.look_up.as_mut().is_some_and(Job::is_finished);
        let Some(built) = is_found.then(|| context.loader.poll(&self.level)).flatten() else {
            return Transition::Stay;
        };
        let ghost = self.look_up.take().and_then(|job| job.wait()?.ghost);
        match (ghost, built) {
            (_, Err(error)) => context.feedback.refuse(with_short_path(error)),
            (None, _) => context.feedback.refuse(tr!("replay-none")),
            (Some(ghost), _) if !ghost.can_be_replayed() => {
                context.feedback.refuse(tr!("replay-other-rules"))
            }
            (Some(ghost), Ok(stage)) => {
                context.activity.show_replay(Playback::new(ghost, stage));
                context.feedback.request_redraw();
                return Transition::Stay;
            }
        }
        Transition::Back
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let Some(playback) = context.activity.playback_mut() else { return Transition::Stay };
        playback.tick();
        self.is_paused |= playback.is_over();
        Transition::Stay
    }

    fn animate(&mut self, _time: FrameTime, blend: f32, context: &mut Context) {
        if let Some(playback) = context.activity.playback_mut() {
            playback.aim_camera(if self.is_paused { 1.0 } else { blend });
        }
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        let action = match shortcut {
            Shortcut::Back | Shortcut::Escape => ReplayAction::Back,
            Shortcut::Pause => ReplayAction::PauseOrPlay,
            Shortcut::Restart => ReplayAction::Rewind,
        };
        self.act(action, context)
    }
}

impl Widgets for ReplayScreen {
    type Action = ReplayAction;

    fn paint(&self, page: &mut Page<ReplayAction>, context: &Context) {
        if self.is_opaque() {
            art::landscape(page.canvas, page.screen, self.biome);
            page.dim(0.55);
        }
        shade_header(page);
        let bar = page.header(ReplayAction::Back);
        if let Some(playback) = context.activity.playback() {
            heading(page, bar, playback);
            time_line(page, playback);
            controls(page, playback, self.is_paused);
        }
    }

    fn act(&mut self, action: ReplayAction, context: &mut Context) -> Transition {
        let Some(playback) = context.activity.playback_mut() else {
            return if action == ReplayAction::Back { Transition::Back } else { Transition::Stay };
        };
        match action {
            ReplayAction::PauseOrPlay | ReplayAction::TimeLine if !playback.is_over() => {
                self.is_paused = !self.is_paused;
            }
            ReplayAction::PauseOrPlay | ReplayAction::TimeLine | ReplayAction::Rewind => {
                playback.seek(0);
                self.is_paused = false;
            }
            ReplayAction::Seek(tick) => playback.seek(tick),
            ReplayAction::NextSpeed => {
                let index = SPEEDS.iter().position(|&speed| speed == playback.speed);
                playback.speed = SPEEDS[index.map_or(0, |index| (index + 1) % SPEEDS.len())];
            }
            ReplayAction::NextCamera => playback.camera = playback.camera.next(),
            ReplayAction::Photo => {
                self.is_paused = true;
                return Transition::Open(Destination::Photo);
            }
            ReplayAction::Back => return Transition::Back,
        }
        Transition::Stay
    }
}

fn heading(page: &mut Page<ReplayAction>, mut bar: Rect, playback: &Playback) {
    let sim = playback.run.sim();
    let figures = bar.cut_right(170.0);
    let caption = TextStyle::caption(10.5, GHOST).shadowed();
    let flown = conditions(sim.player().ship.difficulty, playback.is_assisted());
    let words = format!("{} · {flown}", tr!("replay-heading"));
    page.canvas.text_within(&words, bar.at(0.0, 0.17), bar.width(), caption);
    page.canvas.text_in(
        &playback.run.title(),
        bar,
        0.64,
        TextStyle::heading(21.0, WHITE).shadowed(),
    );
    let state = sim.state();
    let style = TextStyle::heading(21.0, WHITE).right().tabular().shadowed();
    page.canvas.text_within(
        &grouped(state.player.score.total()),
        figures.at(0.72, 0.5),
        120.0,
        style,
    );
    page.canvas.text(
        &format!("×{}", state.player.multiplier()),
        figures.at(0.77, 0.5),
        TextStyle::heading(16.0, GOLD).shadowed(),
    );
}

fn controls(page: &mut Page<ReplayAction>, playback: &Playback, is_paused: bool) {
    let mut row = page.area.cut_bottom(TOUCH_SIZE);
    let icon = if is_paused { Icon::Play } else { Icon::Pause };
    page.icon_button(Widget::new(ReplayAction::PauseOrPlay, row.cut_left(TOUCH_SIZE)), icon);
    page.icon_button(Widget::new(ReplayAction::Rewind, row.cut_left(TOUCH_SIZE)), Icon::Restart);
    page.prefer(ReplayAction::PauseOrPlay);
    let percent = (playback.speed * 100.0) as u32;
    for (action, icon, label) in [
        (ReplayAction::Photo, Icon::Camera, tr!("photo")),
        (
            ReplayAction::NextCamera,
            Icon::Eye,
            tr!(format!("replay-camera.{}", playback.camera.id())),
        ),
        (ReplayAction::NextSpeed, Icon::Dash, tr!("percent", number = percent)),
    ] {
        tool(page, Widget::new(action, row.cut_right(76.0)), icon, &label, false);
        row.cut_right(4.0);
    }
}

fn time_line(page: &mut Page<ReplayAction>, playback: &Playback) {
    let mut row = page.area.cut_bottom(TOUCH_SIZE);
    let (now, length) = (playback.position(), playback.length());
    page.canvas.text(
        &minutes(now as f32 * DT),
        row.cut_right(52.0).at(0.9, 0.5),
        TextStyle::new(15.0, WHITE).right().tabular().shadowed(),
    );
    let jumps = [now.saturating_sub(JUMP_TICKS), now + JUMP_TICKS];
    let steps = jumps.map(|tick| Some(ReplayAction::Seek(tick)));
    let is_lit = page.add(Widget { steps, ..Widget::new(ReplayAction::TimeLine, row) });
    let stop = |number: u32| {
        ReplayAction::Seek((u64::from(length) * u64::from(number) / u64::from(STOPS)) as u32)
    };
    page.add_track(ReplayAction::TimeLine, row.shrunk(12.0, 0.0), (0..=STOPS).map(stop).collect());
    let track = Rect::centred(row.centre(), vec2(row.width() - 24.0, 5.0));
    let part = |ticks: u32| Rect { max: track.at(ticks as f32 / length as f32, 1.0), ..track };
    page.canvas.rounded(track.shrunk(-1.0, -1.0), 3.0, INK.faded(0.55));
    page.canvas.rect(part(playback.loaded()), WHITE.faded(0.3));
    page.canvas.rect(part(now), GHOST);
    page.canvas.dial(part(now).at(1.0, 0.5), if is_lit { 11.0 } else { 8.0 }, WHITE, 1.4, INK);
}
