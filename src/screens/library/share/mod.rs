//! The screen that sends a level to a friend, with the player's best flight and the top of the level's
//! table of friends.

mod layout;
mod picture;
mod qr;

use crate::content::Biome;
use crate::level::code::{self, CodeError};
use crate::level::{self, Dare, LightGhost, PilotName, Source};
use crate::platform::Job;
use crate::screens::common::table_row;
use crate::screens::common::wording::conditions;
use crate::screens::{Context, FrameTime, PictureUse, Screen, Transition};
use crate::session::biome_of;
use crate::sound::MenuCue;
use crate::storage::FriendTable;
use crate::text::tr;
use qr::Qr;
use std::sync::Arc;

pub struct ShareScreen {
    /// The level as the player has it.
    original: Arc<Source>,
    /// The level as it is sent.
    level: Arc<Source>,
    title: String,
    /// Whether the level's maker has won the level. `None` for a built-in level.
    is_proved: Option<bool>,
    biome: Biome,
    is_own_level: bool,
    /// The job that compresses the level's heightmap.
    shrinking: Option<Job<Source>>,
    /// The job that reads the table of friends.
    look_up: Option<Job<FriendTable>>,
    sender: PilotName,
    /// The level's table of friends, with the sender's own row.
    table: FriendTable,
    sends_ghost: bool,
    /// The level's share code, or why it has none. `None` while the jobs run. A level
    /// that is too large for a code is shared as a file.
    offer: Option<Result<Offer, CodeError>>,
}

struct Offer {
    /// The link to share, or only the share code if the game's web address is unknown.
    text: String,
    is_link: bool,
    qr: Option<Qr>,
    /// Whether the text has been copied. The screen confirms this beside the QR code, because a
    /// notice would cover the code.
    is_copied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    Send,
    Copy,
    SaveFile,
    ToggleGhost,
    Rename,
    Back,
}

impl ShareScreen {
    pub fn new(level: Arc<Source>, context: &mut Context) -> Self {
        let whole = context.store.for_sharing(&level);
        let mut screen = Self {
            title: level.describe().map(|level| level.title).unwrap_or_default(),
            is_proved: (!level::is_built_in(&level)).then(|| context.store.is_proved(&level)),
            biome: biome_of(&level),
            is_own_level: context.store.is_own_level(&level),
            shrinking: Some(context.inbox.start(move || whole.with_smallest_image())),
            look_up: None,
            sender: PilotName::default(),
            table: FriendTable::default(),
            sends_ghost: true,
            offer: None,
            original: level.clone(),
            level,
        };
        screen.read_table(context);
        screen
    }

    fn read_table(&mut self, context: &mut Context) {
        self.sender = match context.store.pilot_name() {
            name if name.as_str().is_empty() => generated_name(context),
            name => name,
        };
        self.look_up =
            Some(context.store.look_up_standings(self.original.clone(), self.sender.clone()));
        self.offer = None;
    }

    fn own_flight(&self) -> Option<&LightGhost> {
        self.table.row_of(&self.sender).map(|row| &row.flight)
    }

    fn sent_flight(&self) -> Option<&LightGhost> {
        self.own_flight().filter(|_| self.sends_ghost)
    }

    /// Whether the player's name would be sent, with a flight or as the level's maker.
    fn needs_name(&self) -> bool {
        self.own_flight().is_some() || self.is_own_level
    }

    /// A dare with no flight of the player's carries nothing, not even the player's name.
    fn dare(&self) -> Dare {
        let Some(own) = self.sent_flight() else { return Dare::default() };
        let others = self.table.rows().iter().map(|row| &row.flight).filter(|&it| it != own);
        let flights = [own].into_iter().chain(others).take(Dare::MOST_FLIGHTS).cloned().collect();
        Dare { sender: own.pilot.clone(), flights }
    }

    fn ask_for_name(&self, context: &mut Context) {
        let name = self.sender.as_str().into();
        context.text_entry.ask(tr!("share-name.question"), name, &mut context.host);
    }

    /// An empty answer gives the player a generated name again.
    fn rename(&mut self, text: String, context: &mut Context) {
        let name = Some(PilotName::from(text)).filter(|name| !name.as_str().is_empty());
        let name = name.unwrap_or_else(|| generated_name(context));
        context.settings_mut().pilot_name = Some(name.as_str().into());
        self.read_table(context);
    }

    fn prepare(&mut self, site: Option<String>) {
        let prefix = site.map(|site| code::link(&site, "")).unwrap_or_default();
        let code = code::write(&self.level, &self.dare());
        self.offer = Some(code.map(|code| Offer {
            qr: Qr::of(&prefix, &code),
            is_link: !prefix.is_empty(),
            text: prefix + &code,
            is_copied: false,
        }));
    }

    fn message(&self, offer: &Offer) -> String {
        let name = &self.title;
        let result = self.sent_flight().map(|flight| {
            let result = table_row::result(flight, self.table.measure());
            format!("{result} · {}", conditions(flight.difficulty, flight.is_assisted))
        });
        let words = match result {
            Some(result) => tr!("share-dare", name = name, result = result),
            None => tr!("share-invitation", name = name),
        };
        let how = if offer.is_link {
            String::new()
        } else {
            format!("\n{} {}", tr!("share-how"), tr!("share-get-game"))
        };
        format!("{words}\n{}{how}", offer.text)
    }

    fn perform(&mut self, action: ShareAction, context: &mut Context) -> Transition {
        match (action, &self.offer) {
            (ShareAction::Back, _) => return Transition::Back,
            (ShareAction::Rename, _) => self.ask_for_name(context),
            // Some apps drop the text that comes with a picture, so a picture needs a QR code.
            (ShareAction::Send, Some(Ok(offer))) if offer.qr.is_some() => {
                context.picture = Some(PictureUse::Share(self.message(offer)));
            }
            (ShareAction::Send, Some(Ok(offer))) => {
                context.host.platform.share(&self.message(offer), &[])
            }
            (ShareAction::Copy, Some(Ok(offer))) => context.host.copy(&offer.text),
            (ShareAction::SaveFile, _) => context.send_level(&self.level, &self.dare()),
            (ShareAction::ToggleGhost, _) => {
                self.sends_ghost = !self.sends_ghost;
                self.prepare(context.host.platform.site());
                context.feedback.request_redraw();
            }
            (ShareAction::Send | ShareAction::Copy, _) => {}
        }
        context.feedback.play(MenuCue::Confirm);
        Transition::Stay
    }
}

/// A name for a player who gives none. Its number keeps two such players apart in a table.
fn generated_name(context: &Context) -> PilotName {
    let number = 1000 + context.host.platform.random_seed() % 9000;
    tr!("share-name", number = number.to_string()).into()
}

impl Screen for ShareScreen {
    fn name(&self) -> &'static str {
        "share"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(level) = self.shrinking.take_if(Job::is_finished).and_then(Job::wait) {
            self.level = Arc::new(level);
        }
        if let Some(look_up) =
            self.look_up.take_if(|job| self.shrinking.is_none() && job.is_finished())
        {
            self.table = look_up.wait().unwrap_or_default();
            if context.settings().pilot_name.is_none() && self.needs_name() {
                // The generated name is kept first, because a cancelled text box gives no answer.
                self.rename(self.sender.as_str().into(), context);
                self.ask_for_name(context);
            } else {
                self.prepare(context.host.platform.site());
            }
            context.feedback.request_redraw();
        }
        if context.host.take_copied() {
            context.feedback.request_redraw();
            if let Some(Ok(offer)) = &mut self.offer {
                offer.is_copied = true;
            }
        }
        Transition::Stay
    }

    fn answer(&mut self, name: String, context: &mut Context) {
        self.rename(name, context);
    }
}
