//! The settings tab that exports and imports progress.

use super::action::SettingsAction;
use super::rows::link;
use crate::platform::HomeScreen;
use crate::screens::{Host, Inbox, UiFeedback};
use crate::storage::Archive;
use crate::text::tr;
use crate::ui::menu::Page;
use crate::ui::theme::{MIST, WHITE};
use crate::ui::{Rect, TextStyle};

/// Opens the file picker to import a backup. On a desktop, which has no picker, imports every
/// backup in the player's folder.
pub fn import(host: &mut Host, inbox: &mut Inbox, feedback: &mut UiFeedback) {
    if host.platform.abilities().file_picker {
        return host.platform.pick_file();
    }
    let files = host.player_dir().map(Archive::files_in).unwrap_or_default();
    if files.is_empty() {
        feedback.warn(tr!("import-none"));
    }
    for file in files {
        inbox.add_backup(file);
    }
}

pub fn paint(page: &mut Page<SettingsAction>, rows: &mut impl Iterator<Item = Rect>, host: &Host) {
    for ((action, id), rect) in
        [(SettingsAction::Export, "export"), (SettingsAction::Import, "import")]
            .into_iter()
            .zip(&mut *rows)
    {
        link(page, rect, action, id);
    }
    let Some(rest) = rows.take(3).reduce(Rect::joined) else { return };
    let mut rest = rest.shrunk(16.0, 8.0);
    let abilities = host.platform.abilities();
    if abilities.file_picker {
        let advice = tr!(match host.platform.facts().home_screen {
            Some(HomeScreen::Outside) => "backup-advice-safari",
            Some(HomeScreen::Inside) => "backup-advice-home-screen",
            None if abilities.folders => "backup-advice-phone",
            None => "backup-advice-web",
        });
        page.canvas.paragraph(&advice, rest, TextStyle::new(13.0, MIST));
        return;
    }
    let folder = host.player_dir().map(|folder| folder.display().to_string());
    let used = page.canvas.paragraph(&tr!("backup-advice"), rest, TextStyle::new(13.0, MIST));
    rest.cut_top(used + 6.0);
    page.canvas.paragraph(
        &folder.unwrap_or_else(|| tr!("levels-no-folder")),
        rest,
        TextStyle::new(13.0, WHITE),
    );
}
