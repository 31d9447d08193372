//! The state that all screens share, and the operations that need several parts of that state.

mod feedback;
mod host;
mod inbox;
mod input;
mod notices;
mod text_entry;

pub use feedback::UiFeedback;
pub use host::{Host, PasteTarget};
pub use inbox::Inbox;
pub use input::InputState;

use crate::content::Biome;
use crate::input::{ControlSettings, InputMethod, KeyBindings};
use crate::level::{Dare, LightGhost, Source};
use crate::platform::{ClipboardEvent, Device, Haptic, HomeScreen, Job};
use crate::session::{Activity, Editing, FlightOptions, Loader};
use crate::settings::Settings;
use crate::storage::{
    Counter, LevelFolder, OutgoingFile, ReceivedLevel, SavedLevel, SharedLevel, Store,
};
use crate::text::{KeyLabels, Language, tr};
use inbox::Delivery;
use std::sync::Arc;
use text_entry::TextEntry;

/// What happens to a picture of the screen.
pub enum PictureUse {
    Save,
    /// The picture goes to the share sheet with this text.
    Share(String),
}

/// The state that outlives any one screen, in parts by subject. A helper function should take the
/// parts that it needs instead of the whole context.
pub struct Context {
    pub activity: Activity,
    pub store: Store,
    pub loader: Loader,
    pub inbox: Inbox,
    pub host: Host,
    pub input: InputState,
    pub feedback: UiFeedback,
    pub text_entry: TextEntry,
    /// A screen sets this field to ask for a picture. The screen then paints what the picture should
    /// show, until `deliver_picture` is called.
    pub picture: Option<PictureUse>,
    flight_options: FlightOptions,
    /// The current landscape, which selects the music and the flat picture behind the menus.
    biome: Biome,
    /// A language that overrides the settings until the player chooses a language.
    forced_language: Option<Language>,
}

impl Context {
    pub fn new(host: Host, loader: Loader, flight_options: FlightOptions) -> Self {
        let platform = host.platform.as_ref();
        let mut store = Store::with_scheduler(
            platform.scheduler(),
            platform.disk(),
            host.data_dir().map(Into::into),
            host.player_dir().map(LevelFolder::under),
        );
        store.profile.migrate_keys(|name| platform.key_label(name));
        Self {
            activity: Activity::Idle,
            store,
            loader,
            inbox: Inbox::new(platform.scheduler()),
            input: InputState::new(platform.device()),
            host,
            feedback: UiFeedback::default(),
            text_entry: TextEntry::default(),
            picture: None,
            flight_options,
            biome: Biome::Atoll,
            forced_language: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.store.profile.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.store.profile.settings
    }

    pub fn flight_options(&self) -> FlightOptions {
        self.flight_options
    }

    /// Sets whether later flights are saved and change the player's records.
    #[cfg(desktop)]
    pub fn set_keeps_records(&mut self, keeps_records: bool) {
        self.flight_options.keeps_records = keeps_records;
    }

    /// Returns whether a simulated pilot flies the ship instead of the player.
    pub fn is_piloted(&self) -> bool {
        self.flight_options.pilot.is_some()
    }

    pub fn biome(&self) -> Biome {
        self.biome
    }

    pub fn set_biome(&mut self, biome: Biome) {
        self.biome = biome;
    }

    /// The language that was forced or chosen in the settings. `None` means the system's language.
    pub fn chosen_language(&self) -> Option<Language> {
        self.forced_language.or_else(|| Language::nearest(self.settings().language.as_ref()?))
    }

    /// Overrides the language in the settings, without saving the override.
    pub fn force_language(&mut self, language: Option<Language>) {
        self.forced_language = language;
    }

    /// Puts the player's choice of language in the settings. `None` means the system's language.
    pub fn choose_language(&mut self, language: Option<Language>) {
        self.forced_language = None;
        self.settings_mut().language = language.map(|language| language.tag().into());
    }

    /// Returns whether the game runs from an iPhone's Home Screen and has no progress yet. The
    /// player may have progress in the browser, which has separate storage.
    pub fn is_new_on_home_screen(&self) -> bool {
        self.host.platform.facts().home_screen == Some(HomeScreen::Inside)
            && self.store.profile.statistics.count(Counter::Flights) == 0
    }

    /// Copies the settings to the controls, adjusted for what the device supports.
    pub fn apply_settings(&mut self) {
        let mut controls = self.settings().controls;
        controls.touch_stick = match self.host.platform.device() {
            Device::Phone { has_tilt_sensor } => controls.touch_stick || !has_tilt_sensor,
            Device::Desktop => false,
        };
        // While the player lays rings by flying, the Fire button places an item, so automatic or
        // toggled fire would place unwanted items.
        if self.activity.editing().is_some_and(Editing::is_laying) {
            controls.auto_fire = false;
            controls.toggle_fire = false;
        }
        if self.is_piloted() {
            controls = ControlSettings::default();
        }
        self.input.controls.set_settings(controls);
        self.input.controls.set_assists(self.settings().assists());
    }

    /// Reads the keys' labels again. Call it when the bindings or the keyboard layout may have
    /// changed.
    pub fn read_key_labels(&mut self) {
        let defaults = KeyBindings::default();
        let names = self.settings().keys.all_names().chain(defaults.all_names());
        self.input.key_labels = KeyLabels::read(self.host.platform.as_ref(), names);
    }

    /// Takes the landscape from the current flight, and resets the controls for that flight. Call
    /// it whenever a flight has been created or restarted.
    pub fn prepare_flight(&mut self) {
        if let Some(session) = self.activity.session() {
            self.biome = session.run.sim().stage().biome;
            self.input.controls.set_altitude(None);
            self.apply_settings();
        }
    }

    /// Advances the current flight by one tick, and plays its haptic feedback.
    pub fn tick_flight(&mut self) {
        let Some(session) = self.activity.session_mut().filter(|it| !it.is_between_sectors())
        else {
            return;
        };
        session.tick(&mut self.input.controls, &mut self.store);
        if let Some(haptic) = session.haptics.tick(session.run.sim().events()) {
            self.haptic(haptic);
        }
    }

    /// Starts reading a level's ghosts, for the difficulty that the next flight would have.
    pub fn look_up_ghosts(&self, level: &Arc<Source>) -> Job<SavedLevel> {
        self.store.look_up(level.clone(), self.flight_options.difficulty(&self.store.profile))
    }

    /// Vibrates the gamepad or the device that the player holds, unless the settings turn that off.
    pub fn haptic(&mut self, haptic: Haptic) {
        if self.input.method == InputMethod::Pad && self.host.platform.abilities().rumble {
            if self.settings().rumble {
                self.host.platform.rumble(haptic);
            }
        } else if self.settings().haptics {
            self.host.platform.haptic(haptic);
        }
    }

    /// Shows the player a short notice, and also writes the notice in the log.
    pub fn report(&mut self, message: impl ToString) {
        self.host.log_notice(&message.to_string());
        self.feedback.inform(message);
    }

    /// Shows the player a failure that they must not miss, and also writes it in the log.
    pub fn report_fault(&mut self, message: impl ToString) {
        self.host.log_notice(&message.to_string());
        self.feedback.alert(message);
    }

    /// Handles the system's answer to a copy or a paste.
    pub fn handle_clipboard_event(&mut self, event: ClipboardEvent) {
        if self.host.handle_clipboard_event(event) {
            // The text in the new box must not answer a question that the player cancelled earlier.
            self.text_entry.close();
        }
    }

    /// Gives a file to the system's save dialog or share sheet. On a system that has neither,
    /// writes the file in the player's folder.
    pub fn send_file(&mut self, file: &OutgoingFile) {
        if self.host.platform.abilities().file_picker {
            return self.host.platform.save_file(&file.name, &file.bytes);
        }
        let folder = self.host.player_dir().ok_or_else(|| tr!("levels-no-folder"));
        match folder.and_then(|folder| file.write_in(folder)) {
            Ok(path) => self.report(tr!("file-saved-in", file = path.display().to_string())),
            Err(cause) => self.report_saved_file(Err(cause)),
        }
    }

    /// Sends a level as a file, with the results in `dare`.
    pub fn send_level(&mut self, level: &Source, dare: &Dare) {
        match SharedLevel::file(level, dare) {
            Ok(file) => self.send_file(&file),
            Err(cause) => self.report_saved_file(Err(cause)),
        }
    }

    /// Tells the player whether the level with this title was moved to the bin.
    pub fn report_removal(&mut self, title: &str, result: std::io::Result<()>) {
        match result {
            Ok(()) => self.report(tr!("level-removed", name = title)),
            Err(error) => self.feedback.refuse(tr!("level-not-removed", cause = error.to_string())),
        }
    }

    /// Saves or shares the picture that a screen has asked for. A message is shared even if its
    /// picture could not be made.
    pub fn deliver_picture(&mut self, png: std::io::Result<Vec<u8>>) {
        match (self.picture.take(), png) {
            (None, _) => {}
            (Some(PictureUse::Save), Ok(bytes)) => {
                let name = format!("tiltwing-{}.png", self.host.platform.today());
                self.send_file(&OutgoingFile { name, bytes });
            }
            (Some(PictureUse::Share(text)), Ok(bytes)) => self.host.platform.share(&text, &bytes),
            (Some(PictureUse::Share(text)), Err(_)) if !text.is_empty() => {
                self.host.platform.share(&text, &[]);
            }
            (Some(_), Err(error)) => self.report_saved_file(Err(error.to_string())),
        }
        self.feedback.request_redraw();
    }

    /// Tells the player whether an outgoing file was saved.
    pub fn report_saved_file(&mut self, result: Result<(), String>) {
        match result {
            Ok(()) => self.report(tr!("file-saved")),
            Err(cause) => self.report_fault(tr!("file-not-saved", cause = cause)),
        }
    }

    /// Puts pasted or opened bytes in the inbox, or tells the player why they could not be read.
    pub fn receive(&mut self, bytes: Result<Vec<u8>, String>) {
        match bytes {
            Ok(bytes) => self.inbox.add_bytes(bytes),
            Err(cause) => self.reject_received(tr!("receive-failed", cause = cause)),
        }
    }

    /// Advances the inbox's work. Returns a received level and its sender's result, when that level is
    /// ready to be shown.
    pub fn poll_inbox(&mut self) -> Option<(Arc<Source>, Option<LightGhost>)> {
        if self.inbox.is_empty() {
            return None;
        }
        self.feedback.request_redraw();
        match self.inbox.poll(&mut self.store)? {
            Delivery::Level { received, save_error } => {
                if let Some(error) = save_error {
                    self.report_fault(tr!("level-not-saved", cause = error.cause));
                }
                Some(self.accept_level(*received))
            }
            Delivery::Rejected(reason) => {
                self.reject_received(reason);
                None
            }
        }
    }

    /// Stores the flights that came with a level.
    fn accept_level(&mut self, received: ReceivedLevel) -> (Arc<Source>, Option<LightGhost>) {
        let ReceivedLevel { level, dare, lost_ghost, checksum } = received;
        let level = Arc::new(level);
        let platform = &self.host.platform;
        let sent = dare.senders_flight().cloned();
        if let Some(flight) = &sent {
            platform.log(&format!("ghost {} ticks, score {}", flight.ticks, flight.score));
        }
        self.store.receive_dare(level.clone(), dare, checksum.is_some());
        if let Some(checksum) = checksum {
            platform.log(&format!("verified {checksum}"));
        }
        if lost_ghost {
            self.feedback.inform(tr!("receive-no-ghost"));
        }
        (level, sent)
    }

    fn reject_received(&mut self, reason: String) {
        self.host.log_notice(&reason);
        self.feedback.refuse(reason);
    }
}
