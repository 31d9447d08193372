//! Tests of the whole application, with no window and on a fake platform.

mod access;
mod data_loss;
mod device;
mod editing;
mod expedition;
mod explanations;
mod fake_system;
mod flow;
mod friends;
mod languages;
mod layout;
mod library;
mod lifecycle;
mod making;
mod menus;
mod progress;
mod random;
mod replays;
mod runs;
mod sharing;

use super::Options;
use super::game::Game;
use crate::content::campaign::MISSIONS;
use crate::content::{ShipKind, Unlock};
use crate::level::{self, Source};
use crate::platform::{Device, Display, Haptic, Heat, Insets, SystemEvent};
use crate::platform::{PadButton, PadEvent, Reading, Touch, TouchPhase};
use crate::platform::{Preferences, TextInput};
use crate::screens::editor::form::{FormAction, FormPage};
use crate::screens::editor::missions::CopyMissionAction;
use crate::screens::editor::palette::PaletteAction;
use crate::screens::editor::proof::ProofAction;
use crate::screens::editor::setup::{Aspect, SetupAction};
use crate::screens::editor::workbench::EditorAction;
use crate::screens::flight::pause::PauseAction;
use crate::screens::flight::replay::ReplayAction;
use crate::screens::flight::result::ResultAction;
use crate::screens::flight::upgrade::UpgradeAction::{self, ChooseUpgrade};
use crate::screens::library::bin::BinAction;
use crate::screens::library::level_card::LevelCardAction;
use crate::screens::library::levels::LevelsAction;
use crate::screens::library::share::ShareAction;
use crate::screens::menus::credits::CreditsAction;
use crate::screens::menus::guide::{GuideAction, Topic};
use crate::screens::menus::hangar::HangarAction;
use crate::screens::menus::missions::MapAction;
use crate::screens::menus::mode::ModeAction;
use crate::screens::menus::modes::ModesAction;
use crate::screens::menus::title::TitleAction;
use crate::screens::settings::{SettingsAction, SettingsPage, Tab};
use crate::session::{Built, Loader, Mode};
use crate::sim::{Command, State, ticks};
use crate::storage::find_level;
use crate::ui::Rect;
use fake_system::{DISPLAY, FakeSystem, TODAY};
use glam::{Vec2, vec2};
use std::cell::RefCell;
use std::fmt::Debug;
use std::rc::Rc;
use std::sync::{Arc, Mutex, OnceLock};
use tempfile::TempDir;

const PHONE: Device = Device::Phone { has_tilt_sensor: true };
const FRAME: f64 = 1.0 / 60.0;

/// A level that a ship wins in under two seconds by flying straight ahead.
const SPRINT: &str = "format = 1\nname = \"Sprint à l'été\"\nhalf_size = 400\n\
    [terrain]\nkind = \"flat\"\n[start]\nposition = [0, 0, 3]\n[[rings]]\nposition = [60, 0, 3]\n";

/// Builds a level, using a cache that all tests share, because generating terrain is slow.
fn build_once(source: &Source) -> Built {
    static CACHE: Mutex<Vec<(Source, Arc<OnceLock<Built>>)>> = Mutex::new(Vec::new());
    let mut cache = CACHE.lock().unwrap();
    let index = cache.iter().position(|(known, _)| known == source).unwrap_or_else(|| {
        cache.push((source.clone(), Arc::default()));
        cache.len() - 1
    });
    let entry = cache[index].1.clone();
    // The lock is released before building, so that other tests need not wait for this level.
    drop(cache);
    entry.get_or_init(|| source.build().map(Arc::new)).clone()
}

/// The game on a fake system, with methods that operate it as a player would.
struct TestApp {
    game: Game,
    system: Rc<RefCell<FakeSystem>>,
    folder: Rc<TempDir>,
    /// The motion sensor reading that is sent in every frame, if any.
    sensor_reading: Option<Reading>,
    layout_faults: LayoutFaults,
}

/// The layout faults found so far. The test fails only when this value is dropped, so that a
/// translator sees all faults at once.
#[derive(Default)]
struct LayoutFaults(std::collections::BTreeSet<String>);

impl Drop for LayoutFaults {
    fn drop(&mut self) {
        let all = Vec::from_iter(self.0.iter().map(String::as_str)).join("\n");
        assert!(all.is_empty() || std::thread::panicking(), "\n{all}");
    }
}

impl TestApp {
    fn on(device: Device) -> Self {
        Self::launch(device, Rc::new(TempDir::new().unwrap()), Options::default())
    }

    fn launch(device: Device, folder: Rc<TempDir>, options: Options) -> Self {
        let system = FakeSystem::new(device);
        let loader = Loader::new(system.scheduler.clone(), |source| {
            Box::pin(async move { build_once(&source) })
        });
        let system = Rc::new(RefCell::new(system));
        let level = options.level.as_ref().map(|name| Arc::new(find_level(name, TODAY).unwrap()));
        let options = Options { data_dir: Some(folder.path().to_owned()), ..options };
        let game = Game::new(Box::new(system.clone()), &options, loader, level);
        let mut app = Self {
            game,
            system,
            folder,
            sensor_reading: None,
            layout_faults: LayoutFaults::default(),
        };
        app.wait(0.1);
        app
    }

    /// Launches the game again as if its process had been killed. Queued saves finish, but nothing
    /// more is saved.
    fn relaunch(self) -> Self {
        self.game.context.store.flush();
        let device = self.system.borrow().device;
        Self::launch(device, self.folder, Options::default())
    }

    fn frame(&mut self, seconds: f64) {
        let events = std::mem::take(&mut self.system.borrow_mut().events);
        for event in events {
            self.send(event);
        }
        self.system.borrow().scheduler.run_jobs();
        if let Some(reading) = self.sensor_reading {
            self.send(SystemEvent::Motion(reading));
        }
        self.game.update(seconds, || false, |_, _| {});
        self.game.context.feedback.take_cues();
    }

    /// Lets time pass at 60 frames a second, without painting.
    fn run_frames(&mut self, seconds: f32) {
        for _ in 0..ticks(seconds) {
            self.frame(FRAME);
        }
    }

    /// Lets time pass at 60 frames a second, and paints the last frame.
    fn wait(&mut self, seconds: f32) {
        self.run_frames(seconds);
        self.game.paint(&[]);
    }

    #[track_caller]
    fn wait_for(&mut self, screen: &str) {
        for _ in 0..ticks(600.0) {
            if self.screen() == screen {
                return self.game.paint(&[]);
            }
            self.frame(FRAME);
        }
        panic!("the screen is still {}, but {screen} was expected", self.screen());
    }

    fn resize(&mut self, size: Vec2) {
        self.system.borrow_mut().display.size = size;
        self.game.fit_to_display();
    }

    fn send(&mut self, event: SystemEvent) {
        self.game.input(event);
        // A test has no window, so a picture holds only the size of its 2D part.
        if self.game.context.picture.is_some() {
            self.game.paint(&[]);
            let size = format!("{} triangles", self.game.canvas.cost().1);
            self.game.context.deliver_picture(Ok(size.into()));
            self.game.paint(&[]);
        }
    }

    /// Presses the system's Back button several times.
    fn back(&mut self, times: usize) {
        for _ in 0..times {
            self.send(SystemEvent::Back);
        }
    }

    fn touch(&mut self, phase: TouchPhase, at: Vec2) {
        self.send(SystemEvent::Touch(Touch { id: 0, phase, at }));
    }

    /// Taps a point. The double-tap timer is advanced first, so that the tap never counts as a
    /// double tap.
    fn tap_at(&mut self, at: Vec2) {
        self.game.router.double_tap.advance(1.0);
        self.touch(TouchPhase::Down, at);
        self.touch(TouchPhase::Up, at);
    }

    /// The rectangle of the widget whose action has the same `Debug` text as `action`.
    #[track_caller]
    fn widget(&mut self, action: impl Debug) -> Rect {
        self.game.paint(&[]);
        let action = format!("{action:?}");
        let (widgets, _) = self.game.stack.widgets();
        let widget = widgets.iter().find(|widget| widget.action == action);
        widget.unwrap_or_else(|| panic!("no {action} on {}", self.screen())).rect
    }

    #[track_caller]
    fn tap(&mut self, action: impl Debug) {
        let at = self.widget(action).centre();
        self.tap_at(at);
    }

    /// Taps the switch at the right of a setting's row. `id` is the setting's id.
    #[track_caller]
    fn flip(&mut self, id: &str) {
        let row = self.widget(format_args!("Cycle({id})"));
        self.tap_at(row.at(1.0, 0.5) - Vec2::X * row.height() / 2.0);
    }

    /// Opens a mode's screen from the title screen, and presses Fly.
    fn play(&mut self, mode: Mode) {
        self.open_mode(mode);
        self.tap(ModeAction::Fly);
    }

    fn open_mode(&mut self, mode: Mode) {
        if mode == Mode::Daily {
            return self.tap(TitleAction::OpenDaily);
        }
        if self.screen() != "modes" {
            self.tap(TitleAction::OpenModes);
        }
        self.tap(ModesAction::Open(mode));
    }

    fn focus(&self) -> Option<String> {
        self.game.stack.widgets().1
    }

    /// Taps the first line on the screen that contains `text`.
    #[track_caller]
    fn tap_text(&mut self, text: &str) {
        let at = self.text(text).unwrap_or_else(|| panic!("no {text:?} on {}", self.screen()));
        self.tap_at(at);
    }

    /// The centre of the first line on the screen that contains `text`, if there is such a line.
    fn text(&mut self, text: &str) -> Option<Vec2> {
        self.game.paint(&[]);
        let lines = &self.game.canvas.lines;
        lines.iter().find(|(line, _)| line.contains(text)).map(|(_, bounds)| bounds.centre())
    }

    fn key(&mut self, name: &str, down: bool) {
        self.game.input(SystemEvent::Key { name: name.into(), down });
    }

    /// Presses and releases each key in `names`, all within one frame. The names are separated by
    /// spaces.
    fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            for down in [true, false] {
                self.key(name, down);
            }
        }
    }

    fn press_pad(&mut self, button: PadButton) {
        for down in [true, false] {
            self.send(SystemEvent::Pad(PadEvent::Button { button, down }));
        }
    }

    fn save_level(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join("levels").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// Saves `text` as a level in My levels, starts the first level there, and waits for the
    /// countdown to end.
    fn fly_own_level(&mut self, text: &str) {
        self.save_level("mine.toml", text);
        self.tap(TitleAction::OpenLevels);
        self.tap(LevelsAction::PlayLevel(0));
        self.wait_for("flight");
    }

    /// Selects the level whose row in My levels contains `text`, and returns the level's index.
    #[track_caller]
    fn select_level(&mut self, text: &str) -> usize {
        self.tap_text(text);
        self.game.paint(&[]);
        let (widgets, _) = self.game.stack.widgets();
        let index =
            |action: &str| action.strip_prefix("PlayLevel(")?.strip_suffix(')')?.parse().ok();
        widgets.iter().find_map(|widget| index(&widget.action)).unwrap()
    }

    fn screen(&self) -> &'static str {
        self.game.stack.top().name()
    }

    fn state(&self) -> &State {
        self.game.context.activity.session().unwrap().run.sim().state()
    }

    fn level(&self) -> &str {
        &self.game.context.activity.session().unwrap().run.source().name
    }

    fn command(&self) -> Command {
        self.game.context.input.controls.feedback().command
    }
}
