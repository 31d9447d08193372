//! The application's state, and how it moves between screens.

use super::Options;
use super::catalogue::{self, Catalogue};
use super::flight::Flight;
use super::held::Held;
use super::library::Library;
use super::loader::Loader;
use super::notices::Notices;
use super::screen::Screen;
use super::showcase::Showcase;
use crate::input::{ControlSettings, Controls};
use crate::level::Source;
use crate::pilot;
use crate::platform::{Device, Haptic, Platform};
use crate::run::Clock;
use crate::settings::Settings;
use crate::sim::Biome;
use crate::sound::MenuCue;
use crate::storage::Store;
use crate::ui::hud::Hands;
use crate::ui::menu::Menu;
use crate::ui::screens::MISSIONS_IN_A_WORLD;
use crate::ui::{Canvas, Frame};
use std::sync::Arc;
use std::time::Duration;

/// Frames go on being drawn for this long after any change, in seconds, for it to play out.
const SETTLING_SECONDS: f32 = 0.6;

pub struct Game {
    pub platform: Box<dyn Platform>,
    /// What was last painted. It is taken out while the rest of the game is painted on it.
    pub canvas: Option<Canvas>,
    pub loader: Loader,
    /// Sounds for the window to play and take away.
    pub cues: Vec<MenuCue>,
    /// The time that the last tick of flight took.
    pub step_cost: Duration,
    pub(super) store: Store,
    pub(super) pilot: Option<pilot::Kind>,
    /// A pilot's flight, or one made for a screenshot, leaves the player's records alone.
    pub(super) keeps_records: bool,

    /// The title is always at the bottom. Back takes off the top.
    pub(super) stack: Vec<Screen>,
    /// Seconds since the top screen opened.
    pub(super) age: f32,
    pub(super) menu: Menu,
    /// Whether `menu` lists the widgets as they now are.
    pub(super) is_painted: bool,
    pub(super) frame: Frame,
    pub(super) notices: Notices,
    pub(super) catalogue: Catalogue,
    pub(super) library: Library,

    pub(super) flight: Option<Flight>,
    pub(super) showcase: Option<Showcase>,
    /// The world that is seen and heard.
    pub(super) biome: Biome,
    /// How far that world's postcard hides the 3D picture, from 0 to 1.
    pub(super) curtain: f32,
    pub(super) clock: Clock,

    pub(super) controls: Controls,
    pub(super) held: Held,
    /// What the player last used.
    pub(super) hands: Hands,
    /// Seconds since the mouse was last used.
    pub(super) mouse_idle: f32,

    /// Whether input comes to the game, and whether the system has put it away altogether.
    pub(super) in_front: bool,
    pub(super) is_suspended: bool,
    /// Seconds until the picture may be taken as still.
    pub(super) settling: f32,
    /// Seconds until files are next checked for changes.
    pub(super) file_check: f32,
}

impl Game {
    /// Starts at the title, or in `level`.
    pub fn new(
        platform: Box<dyn Platform>,
        options: &Options,
        loader: Loader,
        level: Option<Arc<Source>>,
    ) -> Self {
        let display = platform.display();
        let mut game = Self {
            store: Store::open(options.data_dir.clone().or_else(|| platform.data_dir()))
                .with_levels_under(platform.shared_dir()),
            hands: if platform.device() == Device::Desktop { Hands::Keys } else { Hands::Touch },
            platform,
            canvas: None,
            loader,
            cues: Vec::new(),
            step_cost: Duration::ZERO,
            pilot: options.pilot,
            keeps_records: options.pilot.is_none() && options.screenshot.is_none(),
            stack: vec![Screen::Title],
            age: 0.0,
            menu: Menu::default(),
            is_painted: false,
            frame: Frame::new(display.size, display.insets, display.density),
            notices: Notices::default(),
            catalogue: Catalogue::default(),
            library: Library::default(),
            flight: None,
            showcase: None,
            biome: Biome::Atoll,
            curtain: 1.0,
            clock: Clock::default(),
            controls: Controls::new(ControlSettings::default()),
            held: Held::default(),
            mouse_idle: 0.0,
            in_front: true,
            is_suspended: false,
            settling: 0.0,
            file_check: 0.0,
        };
        game.fit();
        match level {
            Some(level) => game.fly(Ok(level), false),
            None => game.arrive(),
        }
        game
    }

    pub fn settings(&self) -> &Settings {
        &self.store.profile.settings
    }

    pub fn screen(&self) -> &Screen {
        self.stack.last().unwrap_or(&Screen::Title)
    }

    pub(super) fn screen_mut(&mut self) -> &mut Screen {
        let top = self.stack.len() - 1;
        &mut self.stack[top]
    }

    /// Follows the window's size and the device, either of which may change at any frame.
    pub fn fit(&mut self) {
        let display = self.platform.display();
        let frame = Frame::new(display.size, display.insets, display.density);
        if frame != self.frame {
            self.frame = frame;
            self.menu.cancel_press();
            self.stir();
        }
        let mut controls = self.settings().controls;
        controls.touch_stick = match self.platform.device() {
            Device::Phone { has_tilt_sensor } => controls.touch_stick || !has_tilt_sensor,
            Device::Desktop => false,
        };
        self.controls.set_settings(if self.pilot.is_some() {
            ControlSettings::default()
        } else {
            controls
        });
        self.controls.set_assists(self.settings().assists());
        self.controls.set_screen(frame.size, frame.insets(), frame.dp);
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.stack.push(screen);
        self.arrive();
    }

    pub(super) fn replace(&mut self, screen: Screen) {
        *self.screen_mut() = screen;
        self.arrive();
    }

    /// Goes back to the screen under this one.
    pub(super) fn leave(&mut self) {
        let Some(left) = self.stack.pop_if(|screen| !matches!(screen, Screen::Title)) else {
            return;
        };
        if left.is_of_a_flight() {
            let flown = self
                .flight
                .take()
                .and_then(|flight| catalogue::mission_number(flight.run.source()));
            if let (Some(number), Screen::Missions { selected, scroll }) =
                (flown, self.screen_mut())
            {
                (*selected, *scroll) = (number, (number / MISSIONS_IN_A_WORLD) as f32);
            }
        }
        self.store.save_profile();
        self.arrive();
    }

    /// Readies whatever the new top screen needs.
    pub(super) fn arrive(&mut self) {
        match self.screen() {
            Screen::Title => {
                self.catalogue.refresh(&self.store);
                let next = self.store.profile.next_mission();
                self.biome = self.showcase.get_or_insert_with(|| Showcase::of_mission(next)).biome;
            }
            Screen::Missions { .. } => self.catalogue.refresh(&self.store),
            Screen::Levels { .. } => self.library = Library::open(&self.store),
            _ => {}
        }
        self.controls.release_all();
        self.pass_on_held();
        self.menu.reset();
        self.menu.show_focus(self.hands != Hands::Touch);
        self.announce();
    }

    pub(super) fn announce(&mut self) {
        self.age = 0.0;
        self.stir();
        self.platform.keep_screen_on(self.screen().is_aloft());
        self.platform.lock_orientation(self.screen().is_aloft());
        self.platform.log(&format!("screen {}", self.screen().name()));
    }

    /// Notes that the picture may have changed.
    pub(super) fn wake(&mut self) {
        self.settling = SETTLING_SECONDS;
    }

    /// Notes that the widgets may have changed too.
    pub(super) fn stir(&mut self) {
        self.wake();
        self.is_painted = false;
    }

    pub(super) fn haptic(&mut self, haptic: Haptic) {
        if self.settings().haptics {
            self.platform.haptic(haptic);
        }
    }

    /// Tells the player why what they asked for cannot be done.
    pub(super) fn refuse(&mut self, reason: impl ToString) {
        self.cues.push(MenuCue::Refuse);
        self.notices.warn(reason);
    }
}
