//! Text and files that leave the game, and the clipboard. The player is told only what happened.

use crate::platform::{ClipboardEvent, Question};
use crate::screens::Context;
use crate::storage::OutgoingFile;
use crate::text::tr;

/// What was last asked of the clipboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Clipboard {
    #[default]
    Idle,
    /// The system has yet to say whether it took this text.
    Copying(String),
    Copied,
    /// The system refused, so a text box is open for the player to paste into.
    PastingByHand,
    /// What comes next is typed into the game's own text field.
    PastingIntoField,
}

impl Context {
    pub fn copy(&mut self, text: &str) {
        let is_copied = self.platform.copy(text);
        self.clipboard =
            if is_copied { Clipboard::Copied } else { Clipboard::Copying(text.into()) };
    }

    /// Says, once, that the last text has reached the clipboard.
    pub fn take_copied(&mut self) -> bool {
        let is_copied = self.clipboard == Clipboard::Copied;
        if is_copied {
            self.clipboard = Clipboard::Idle;
            self.request_redraw();
        }
        is_copied
    }

    pub fn follow_clipboard(&mut self, event: ClipboardEvent) {
        match (event, std::mem::take(&mut self.clipboard)) {
            (ClipboardEvent::Copied, Clipboard::Copying(_)) => self.clipboard = Clipboard::Copied,
            (ClipboardEvent::CopyRefused, Clipboard::Copying(text)) => {
                self.ask(tr!("copy-by-hand"), text.replace('\n', " "));
            }
            (ClipboardEvent::PasteRefused, _) => {
                self.ask(tr!("paste-by-hand"), String::new());
                self.clipboard = Clipboard::PastingByHand;
            }
            (ClipboardEvent::Copied | ClipboardEvent::CopyRefused, _) => {}
        }
    }

    /// Opens the system's text box.
    pub fn ask(&mut self, title: String, text: String) {
        self.clipboard = Clipboard::Idle;
        self.platform.ask(&Question { title, text, accept: tr!("ok"), cancel: tr!("cancel") });
    }

    /// Hands a file to the system's dialog or share sheet, or else writes it in the player's folder.
    pub fn send_file(&mut self, file: &OutgoingFile) {
        if self.platform.abilities().file_picker {
            return self.platform.save_file(&file.name, &file.bytes);
        }
        let folder = self.player_dir.as_deref().ok_or_else(|| tr!("levels-no-folder"));
        match folder.and_then(|folder| file.write_in(folder)) {
            Ok(path) => self.report(tr!("file-saved-in", file = path.display().to_string())),
            Err(cause) => self.follow_saved_file(Err(cause)),
        }
    }

    pub fn follow_saved_file(&mut self, result: Result<(), String>) {
        match result {
            Ok(()) => self.report(tr!("file-saved")),
            Err(cause) => self.report_fault(tr!("file-not-saved", cause = cause)),
        }
    }

    /// Tells the player what was done, and writes that in the log.
    pub fn report(&mut self, news: impl ToString) {
        self.platform.log(&format!("notice {}", news.to_string()));
        self.notices.mention(news);
    }

    /// Tells the player of a failure that they must not miss, and writes that in the log.
    pub fn report_fault(&mut self, fault: impl ToString) {
        self.platform.log(&format!("notice {}", fault.to_string()));
        self.notices.insist(fault);
    }
}
