//! What all screens share.

pub mod exchange;
pub mod inbox;
pub mod notices;

use crate::content::Biome;
use crate::gpu::GpuFacts;
use crate::input::{ControlSettings, Controls, InputMethod, KeyBindings};
use crate::level::Source;
use crate::platform::audio::StreamFacts;
use crate::platform::files::RealDisk;
use crate::platform::{Device, Haptic, HomeScreen, Job, Platform, Preferences, TiltObstacle};
use crate::session::{Flyer, Loader, Maker, Playback, Session, Showcase};
use crate::settings::Settings;
use crate::sound::MenuCue;
use crate::storage::{Counter, LevelFolder, SavedLevel, Store};
use crate::text::{KeyLabels, Language, tr};
use exchange::Clipboard;
use inbox::Inbox;
use notices::Notices;
use std::path::PathBuf;
use std::sync::Arc;

/// Frames go on being drawn for this long after any change, in seconds, for it to play out.
const SETTLING_SECONDS: f32 = 0.6;

/// What only the window knows, for the Diagnostics page.
#[derive(Default)]
pub struct Readouts {
    pub gpu: Option<GpuFacts>,
    pub audio: Option<StreamFacts>,
    /// How many the sensor has sent since the game began.
    pub motion_samples: u64,
}

pub struct Context {
    pub platform: Box<dyn Platform>,
    pub readouts: Readouts,
    pub data_dir: Option<PathBuf>,
    /// The folder that the player can put files in and take them from.
    pub player_dir: Option<PathBuf>,
    pub store: Store,
    pub loader: Loader,
    pub flyer: Flyer,
    pub session: Option<Session>,
    /// There is one from the first flight over a new course until that is left.
    pub maker: Option<Maker>,
    pub inbox: Inbox,
    pub clipboard: Clipboard,
    /// While there is one, it is seen in place of the session.
    pub playback: Option<Playback>,
    /// It flies behind the menus when there is no session.
    pub showcase: Option<Showcase>,
    /// The world that is seen and heard.
    pub biome: Biome,

    /// It takes the place of the one in the settings, until the player chooses another.
    pub forced_language: Option<Language>,
    pub preferences: Preferences,

    pub controls: Controls,
    pub input_method: InputMethod,
    pub key_labels: KeyLabels,
    /// Whether input comes to the game.
    pub has_focus: bool,

    /// Whether the player has been told why the touch stick steers.
    pub has_explained_tilt: bool,
    pub notices: Notices,
    /// Sounds for the window to play and take away.
    pub cues: Vec<MenuCue>,
    /// The part of the next tick that has passed.
    pub blend: f32,
    /// Seconds until the picture may be taken as still.
    pub settling: f32,
}

impl Context {
    pub fn new(
        platform: Box<dyn Platform>,
        data_dir: Option<PathBuf>,
        loader: Loader,
        flyer: Flyer,
    ) -> Self {
        let is_desktop = platform.device() == Device::Desktop;
        let player_dir = platform.shared_dir().or(data_dir.clone());
        let levels = player_dir.as_deref().map(LevelFolder::under);
        let mut store = Store::on(Box::new(RealDisk), data_dir.clone(), levels);
        store.profile.migrate_keys(|name| platform.key_label(name));
        Self {
            player_dir,
            forced_language: None,
            preferences: platform.preferences(),
            platform,
            readouts: Readouts::default(),
            data_dir,
            store,
            loader,
            flyer,
            session: None,
            maker: None,
            inbox: Inbox::default(),
            clipboard: Clipboard::default(),
            playback: None,
            showcase: None,
            biome: Biome::Atoll,
            controls: Controls::new(ControlSettings::default()),
            input_method: if is_desktop { InputMethod::Keys } else { InputMethod::Touch },
            key_labels: KeyLabels::default(),
            has_focus: true,
            has_explained_tilt: false,
            notices: Notices::default(),
            cues: Vec::new(),
            blend: 0.0,
            settling: 0.0,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.store.profile.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.store.profile.settings
    }

    /// None if it is left to the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.forced_language.or_else(|| Language::nearest(self.settings().language.as_ref()?))
    }

    pub fn is_on_phone(&self) -> bool {
        self.platform.device() != Device::Desktop
    }

    /// Whether the game runs from an iPhone's Home Screen and has no progress yet. The player's
    /// progress may be in the browser, which has other storage.
    pub fn is_new_on_home_screen(&self) -> bool {
        self.platform.facts().home_screen == Some(HomeScreen::Inside)
            && self.store.profile.statistics.count(Counter::Flights) == 0
    }

    /// On a phone that gives no tilt: why that is, and how to get it back.
    pub fn why_no_tilt(&self) -> Option<String> {
        (self.platform.device() == Device::Phone { has_tilt_sensor: false }).then(|| {
            tr!(match self.platform.facts().tilt_obstacle {
                Some(TiltObstacle::Refused) => "no-tilt-refused",
                Some(TiltObstacle::Framed) => "no-tilt-framed",
                Some(TiltObstacle::Insecure) => "no-tilt-insecure",
                None => "no-tilt-sensor",
            })
        })
    }

    /// Has the controls follow the settings, as far as the device allows.
    pub fn apply_settings(&mut self) {
        let mut controls = self.settings().controls;
        controls.touch_stick = match self.platform.device() {
            Device::Phone { has_tilt_sensor } => controls.touch_stick || !has_tilt_sensor,
            Device::Desktop => false,
        };
        // While a course is being made, Fire drops an item, which only the player should do.
        controls.auto_fire &= !self.session.as_ref().is_some_and(Session::is_for_editing);
        let is_piloted = self.flyer.pilot.is_some();
        self.controls.set_settings(if is_piloted { ControlSettings::default() } else { controls });
        self.controls.set_assists(self.settings().assists());
    }

    /// For when the bindings or the keyboard's layout may have changed.
    pub fn read_key_labels(&mut self) {
        let usual = KeyBindings::default();
        let names = self.settings().keys.all_names().chain(usual.all_names());
        self.key_labels = KeyLabels::read(self.platform.as_ref(), names);
    }

    /// Readies all else for a session that is about to be flown from where it stands.
    pub fn board(&mut self) {
        if let Some(session) = &self.session {
            self.biome = session.run.sim().stage().biome;
            self.showcase = None;
            self.controls.set_altitude(None);
            self.apply_settings();
        }
    }

    /// Starts reading a level's ghosts, for the difficulty that it would be flown at.
    pub fn look_up(&self, level: &Arc<Source>) -> Job<SavedLevel> {
        self.store.look_up(level.clone(), self.flyer.difficulty(&self.store.profile))
    }

    /// Has the ace fly this mission behind the menus.
    pub fn showcase_of(&mut self, mission: usize) -> &mut Showcase {
        self.showcase.take_if(|showcase| showcase.mission != mission);
        self.showcase.get_or_insert_with(|| Showcase::of_mission(mission))
    }

    pub fn request_redraw(&mut self) {
        self.settling = SETTLING_SECONDS;
    }

    pub fn haptic(&mut self, haptic: Haptic) {
        if self.settings().haptics {
            self.platform.haptic(haptic);
        }
    }

    /// Tells the player why what they asked for cannot be done.
    pub fn refuse(&mut self, reason: impl ToString) {
        self.cues.push(MenuCue::Refuse);
        self.notices.warn(reason);
    }
}
