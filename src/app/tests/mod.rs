//! The whole application with no window, on a platform that notes what is asked of it.

mod device;
mod fake_system;
mod flow;
mod keeping;
mod languages;
mod layout;
mod lifecycle;
mod making;
mod menus;
mod progress;
mod random;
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
use crate::screens::flight::pause::PauseAction;
use crate::screens::flight::replay::ReplayAction;
use crate::screens::flight::result::ResultAction;
use crate::screens::flight::upgrade::ChooseUpgrade;
use crate::screens::library::bin::BinAction;
use crate::screens::library::level_card::LevelCardAction;
use crate::screens::library::levels::LevelsAction;
use crate::screens::library::share::ShareAction;
use crate::screens::maker::pause::MakerAction;
use crate::screens::maker::setup::{Aspect, SetupAction};
use crate::screens::maker::trial::TrialAction;
use crate::screens::menus::credits::CreditsAction;
use crate::screens::menus::guide::{GuideAction, Topic};
use crate::screens::menus::hangar::HangarAction;
use crate::screens::menus::missions::MapAction;
use crate::screens::menus::mode::ModeAction;
use crate::screens::menus::title::TitleAction;
use crate::screens::settings::{SettingsAction, Tab};
use crate::session::{Built, Loader, Mode};
use crate::sim::{Command, State, ticks};
use crate::ui::Rect;
use fake_system::{DISPLAY, FakeSystem};
use glam::{Vec2, vec2};
use std::cell::RefCell;
use std::fmt::Debug;
use std::rc::Rc;
use std::sync::{Arc, Mutex, OnceLock};
use tempfile::TempDir;

const PHONE: Device = Device::Phone { has_tilt_sensor: true };
const FRAME: f64 = 1.0 / 60.0;

/// Flying straight on wins it in under two seconds.
const SPRINT: &str = "format = 1\nname = \"Sprint à l'été\"\nhalf_size = 400\n\
    [terrain]\nkind = \"flat\"\n[start]\nposition = [0, 0, 3]\n[[rings]]\nposition = [60, 0, 3]\n";

/// Builds each level once for all the tests, since terrain is slow to make.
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

struct TestApp {
    game: Game,
    system: Rc<RefCell<FakeSystem>>,
    folder: Rc<TempDir>,
    /// What the sensor reads, if it reads anything.
    holding: Option<Reading>,
    faults: Faults,
}

/// What is wrong with the layout. The test fails as this is dropped, so that a translator sees all at once.
#[derive(Default)]
struct Faults(std::collections::BTreeSet<String>);

impl Drop for Faults {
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
        let loader = Loader::new(system.scheduler.clone(), build_once);
        let system = Rc::new(RefCell::new(system));
        let level = options.level.as_ref().map(|name| Arc::new(level::find(name).unwrap()));
        let options = Options { data_dir: Some(folder.path().to_owned()), ..options };
        let game = Game::new(Box::new(system.clone()), &options, loader, level);
        let mut app = Self { game, system, folder, holding: None, faults: Faults::default() };
        app.wait(0.1);
        app
    }

    /// As after the process was killed: nothing is saved on the way out.
    fn relaunch(self) -> Self {
        self.game.context.store.flush();
        let device = self.system.borrow().device;
        Self::launch(device, self.folder, Options::default())
    }

    fn frame(&mut self, seconds: f64) {
        let events = std::mem::take(&mut self.system.borrow_mut().events);
        events.into_iter().for_each(|event| self.send(event));
        self.system.borrow().scheduler.run_jobs();
        self.holding.into_iter().for_each(|reading| self.send(SystemEvent::Motion(reading)));
        self.game.update(seconds, || false, |_, _| {});
        self.game.context.feedback.take_cues();
    }

    fn wait(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.frame(FRAME));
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
        panic!("still on {}, and not {screen}", self.screen());
    }

    fn resize(&mut self, size: Vec2) {
        self.system.borrow_mut().display.size = size;
        self.game.fit();
    }

    fn send(&mut self, event: SystemEvent) {
        self.game.input(event);
    }

    fn touch(&mut self, phase: TouchPhase, at: Vec2) {
        self.send(SystemEvent::Touch(Touch { id: 0, phase, at }));
    }

    /// A tap of its own, long enough after the last not to be a double tap.
    fn tap_at(&mut self, at: Vec2) {
        self.game.router.double_tap.advance(1.0);
        self.touch(TouchPhase::Down, at);
        self.touch(TouchPhase::Up, at);
    }

    /// Where the widget is whose action is spelt like this one.
    #[track_caller]
    fn widget(&mut self, action: impl Debug) -> Rect {
        self.game.paint(&[]);
        let (action, (widgets, _)) = (format!("{action:?}"), self.game.stack.widgets());
        let widget = widgets.iter().find(|widget| widget.action == action);
        widget.unwrap_or_else(|| panic!("no {action} on {}", self.screen())).rect
    }

    #[track_caller]
    fn tap(&mut self, action: impl Debug) {
        let at = self.widget(action).centre();
        self.tap_at(at);
    }

    /// From the title, by way of its card.
    fn play(&mut self, mode: Mode) {
        self.tap(TitleAction::OpenMode(mode));
        self.tap(ModeAction::Fly);
    }

    fn focus(&self) -> Option<String> {
        self.game.stack.widgets().1
    }

    /// Taps the row of the settings that has this label.
    #[track_caller]
    fn tap_text(&mut self, text: &str) {
        let at = self.text(text).unwrap_or_else(|| panic!("no {text:?} on {}", self.screen()));
        self.tap_at(at);
    }

    /// Where a line that contains this text is shown.
    fn text(&mut self, text: &str) -> Option<Vec2> {
        self.game.paint(&[]);
        let lines = &self.game.canvas.lines;
        lines.iter().find(|(line, _)| line.contains(text)).map(|(_, bounds)| bounds.centre())
    }

    fn key(&mut self, name: &str, down: bool) {
        self.game.input(SystemEvent::Key { name: name.into(), down });
    }

    /// Presses and lets go of each of these keys in turn, all within one frame.
    fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            [true, false].into_iter().for_each(|down| self.key(name, down));
        }
    }

    fn press_pad(&mut self, button: PadButton) {
        [true, false]
            .into_iter()
            .for_each(|down| self.send(SystemEvent::Pad(PadEvent::Button { button, down })));
    }

    fn save_level(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join("levels").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// Flies the first of the player's own levels, up to the end of its countdown.
    fn fly_own_level(&mut self, text: &str) {
        self.save_level("mine.toml", text);
        self.tap(TitleAction::OpenLevels);
        self.tap(LevelsAction::PlayLevel(0));
        self.wait_for("flight");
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
