//! The screen on which the player chooses an upgrade between waves.

use super::flow::pause;
use crate::content::Upgrade;
use crate::screens::{
    Context, Destination, FrameTime, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::sim::Ship;
use crate::sim::state::Upgrades;
use crate::text::tr;
use crate::ui::menu::{Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, CYAN_DEEP, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const SIZE: Vec2 = vec2(600.0, 290.0);

pub struct UpgradeScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UpgradeAction {
    /// Chooses the upgrade with this index among the upgrades that are offered.
    ChooseUpgrade(u8),
    /// Leaves for the menu. The flight is saved, and offers the same upgrades when it is continued.
    Back,
}

impl Screen for UpgradeScreen {
    fn name(&self) -> &'static str {
        "upgrade"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    /// Ignores touches left over from the flight.
    fn input_delay(&self) -> f32 {
        0.6
    }

    /// Saves the run, so that a player who leaves the game now gets the same choice of upgrades
    /// later.
    fn enter(&mut self, context: &mut Context) -> Transition {
        if let Some(session) = context.activity.session_mut() {
            session.suspend(&mut context.store);
        }
        Transition::Stay
    }

    /// Switches to the pause screen if the level's file was edited and reloaded, because the new
    /// flight has no upgrades to choose from.
    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        let is_offered = context.activity.session().is_some_and(|session| session.awaits_choice());
        if is_offered { Transition::Stay } else { pause(context) }
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        if shortcut == Shortcut::Restart { Transition::Stay } else { pause(context) }
    }
}

impl Widgets for UpgradeScreen {
    type Action = UpgradeAction;

    fn paint(&self, page: &mut Page<UpgradeAction>, context: &Context) {
        let Some(state) = context.activity.session().map(|session| session.run.sim().state())
        else {
            return;
        };
        page.dim(0.75);
        let mut area = page.area.limited_to(SIZE);
        let ship = &state.player.ship;
        let mut heading = area.cut_top(72.0);
        let home = heading.cut_left(TOUCH_SIZE + 4.0).limited_to(Vec2::splat(TOUCH_SIZE));
        heading.cut_right(TOUCH_SIZE + 4.0);
        page.icon_button(Widget::new(UpgradeAction::Back, home), Icon::Home);
        page.arrive(0, |page| {
            let standing = tr!(
                "choice-standing",
                wave = state.wave,
                hull = ship.hull,
                full = ship.full_hull()
            );
            page.canvas.text(
                &standing,
                heading.at(0.5, 0.14),
                TextStyle::caption(12.0, CYAN).centred(),
            );
            page.canvas.text_in(
                &tr!("choice-heading"),
                heading,
                0.56,
                TextStyle::heading(28.0, WHITE).centred(),
            );
        });
        page.prefer(UpgradeAction::ChooseUpgrade(first_useful_offer(ship)));
        for ((upgrade, rect), index) in
            ship.upgrades.offer.into_iter().flatten().zip(area.columns::<3>(10.0)).zip(0..)
        {
            page.arrive(2 + 2 * u32::from(index), |page| {
                page.slab(Widget::new(UpgradeAction::ChooseUpgrade(index), rect));
                card(page, rect.shrunk(12.0, 12.0), upgrade, &ship.upgrades);
            });
        }
    }

    fn act(&mut self, action: UpgradeAction, context: &mut Context) -> Transition {
        let UpgradeAction::ChooseUpgrade(index) = action else { return Transition::Back };
        if let Some(session) = context.activity.session_mut() {
            session.choose(index);
        }
        Transition::Open(Destination::Countdown { is_start: false })
    }
}

/// The index of the offered upgrade to preselect. A repair is skipped if the ship has full health.
fn first_useful_offer(ship: &Ship) -> u8 {
    let is_useful = |upgrade: &Upgrade| {
        ship.hull < ship.full_hull() || !matches!(upgrade, Upgrade::Overhaul | Upgrade::Mechanic)
    };
    ship.upgrades.offer.iter().flatten().position(is_useful).unwrap_or(0) as u8
}

fn card(page: &mut Page<UpgradeAction>, mut rect: Rect, upgrade: Upgrade, held: &Upgrades) {
    let icon = match upgrade {
        Upgrade::Plating => Icon::Shield,
        Upgrade::RapidFire => Icon::Swarm,
        Upgrade::HeavyShot => Icon::Target,
        Upgrade::TailGun => Icon::Ship,
        Upgrade::Capacitor => Icon::Dash,
        Upgrade::Shockwave => Icon::Ring,
        Upgrade::Mechanic => Icon::Gear,
        Upgrade::Overhaul => Icon::Restart,
    };
    let centre = rect.cut_top(66.0).centre();
    let id = format!("upgrade-{}", upgrade.id());
    page.canvas.glow(centre, 48.0, CYAN_DEEP.faded(0.45));
    page.canvas.icon(icon, centre, 40.0, CYAN);
    page.canvas.text_in(
        &tr!(id),
        rect.cut_top(32.0),
        0.5,
        TextStyle::heading(17.0, WHITE).centred(),
    );
    let pips = rect.cut_bottom(10.0).centre();
    let most = upgrade.spec().most.unwrap_or(0);
    for level in 0..most {
        let colour = match level.cmp(&held.level(upgrade)) {
            std::cmp::Ordering::Less => CYAN,
            std::cmp::Ordering::Equal => GOLD,
            std::cmp::Ordering::Greater => HAIRLINE,
        };
        page.canvas.disc(
            pips + Vec2::X * 15.0 * (f32::from(level) - f32::from(most - 1) / 2.0),
            4.5,
            colour,
        );
    }
    page.canvas.paragraph(&tr!(format!("{id}.about")), rect, TextStyle::new(13.0, MIST).centred());
}
