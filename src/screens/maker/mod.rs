//! The screens for making a course. The player chooses the terrain, places rings and items by
//! flying, and then must win the course once. The unfinished course is called a draft, and the test
//! flight is called a trial.

pub mod pause;
pub mod setup;
pub mod trial;

use super::{Context, Destination, Transition};
use crate::hud::Making;
use crate::level::draft::{Item, RINGS, Refusal};
use crate::platform::Haptic;
use crate::session::{Activity, Maker, MakerEvent};
use crate::sound::MenuCue;
use crate::storage::Store;
use crate::text::tr;

/// Updates the draft (the unfinished course) after each tick in which the player places rings by
/// flying, and gives the player feedback.
pub(super) fn update_draft(context: &mut Context) -> Transition {
    let Some(maker) = context.activity.maker_mut() else { return Transition::Stay };
    let Some(event) = maker.update_draft(context.input.controls.feedback().command) else {
        return Transition::Stay;
    };
    if context.store.is_idle() {
        maker.save(&mut context.store);
    }
    match event {
        MakerEvent::RingAdded if maker.draft.ring_count() == *RINGS.end() => {
            context.feedback.inform(tr!("maker-full"));
            return Transition::Open(Destination::MakerPause);
        }
        MakerEvent::RingAdded => context.feedback.play(MenuCue::Count),
        MakerEvent::NextItemSelected => context.feedback.play(MenuCue::Move),
        MakerEvent::ItemDropped => {
            context.feedback.play(MenuCue::Confirm);
            context.haptic(Haptic::Thud);
        }
        MakerEvent::Refused(Refusal::TooMany) => context.feedback.refuse(tr!("maker-too-many")),
        MakerEvent::Refused(Refusal::NoRoom) => context.feedback.refuse(tr!("maker-no-room")),
    }
    Transition::Stay
}

/// The HUD for placing the rings and items of a new course. Returns `None` during the course's test
/// flight, which uses the normal HUD.
pub fn hud(maker: &Maker, blend: f32) -> Option<Making> {
    if !maker.session.is_draft_flight() {
        return None;
    }
    let rings = maker.draft.ring_count();
    Some(Making {
        rings,
        item: item_name(maker.item),
        drop_point: maker.drop_point(blend),
        hint: tr!(match rings {
            _ if rings < *RINGS.start() => "maker-hint-fly",
            _ if rings < 2 * RINGS.start() && maker.draft.item_count() == 0 => "maker-hint-drop",
            _ => "maker-hint-finish",
        }),
    })
}

/// Reopens the saved unfinished course if another open copy of the game has changed it.
fn reload_if_outdated(activity: &Activity, store: &Store) -> Transition {
    if activity.maker().is_some_and(|maker| maker.is_outdated(store)) {
        Transition::Open(Destination::MakerSetup)
    } else {
        Transition::Stay
    }
}

fn item_name(item: Item) -> String {
    tr!(format!("item-{}", item.id()))
}

/// Starts a new flight at the draft's last ring. On failure, shows the error and returns false.
fn begin_draft_flight(context: &mut Context) -> bool {
    let Some(maker) = context.activity.maker_mut() else { return false };
    if let Err(error) = maker.begin_draft_flight(&context.store.profile) {
        context.feedback.refuse(error.cause);
        return false;
    }
    context.prepare_flight();
    true
}
