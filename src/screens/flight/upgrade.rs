//! The screen on which the player chooses an upgrade, between waves or sectors.

use super::flow::pause;
use crate::content::{Family, Upgrade};
use crate::screens::{
    Context, Destination, FrameTime, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::sim::Ship;
use crate::sim::state::Upgrades;
use crate::text::tr;
use crate::ui::menu::{Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{AHEAD, CYAN, GHOST, GOLD, HAIRLINE, MIST, ORANGE, WHITE};
use crate::ui::{Colour, Icon, Rect, TextStyle};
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
        let Some(sim) = context.activity.session().map(|session| session.run.sim()) else { return };
        page.dim(0.75);
        let mut area = page.area.limited_to(SIZE);
        let ship = &sim.player().ship;
        let mut heading = area.cut_top(72.0);
        let home = heading.cut_left(TOUCH_SIZE + 4.0).limited_to(Vec2::splat(TOUCH_SIZE));
        heading.cut_right(TOUCH_SIZE + 4.0);
        page.icon_button(Widget::new(UpgradeAction::Back, home), Icon::Home);
        page.arrive(0, |page| {
            let (hull, full) = (ship.hull, ship.full_hull());
            let standing = match sim.stage().sector {
                Some(_) => tr!(
                    "choice-standing.sector",
                    number = sim.sector_number(),
                    hull = hull,
                    full = full
                ),
                None => tr!("choice-standing", wave = sim.state().wave, hull = hull, full = full),
            };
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
        let offer = ship.upgrades.offer.into_iter().flatten();
        let count = offer.clone().count().max(1);
        let row = area.limited_to(vec2(area.width() * count as f32 / 3.0, area.height()));
        for ((upgrade, rect), index) in offer.zip(row.cells(count, 1, vec2(10.0, 0.0))).zip(0..) {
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

fn icon_and_colour(family: Family) -> (Icon, Colour) {
    match family {
        Family::Leash => (Icon::Route, ORANGE),
        Family::Dash => (Icon::Dash, CYAN),
        Family::Rings => (Icon::Ring, GOLD),
        Family::Guns => (Icon::Target, GHOST),
        Family::Hull => (Icon::Shield, AHEAD),
    }
}

fn card(page: &mut Page<UpgradeAction>, mut rect: Rect, upgrade: Upgrade, held: &Upgrades) {
    let (icon, colour) = icon_and_colour(upgrade.spec().family);
    let centre = rect.cut_top(52.0).centre();
    let id = format!("upgrade-{}", upgrade.id());
    page.canvas.glow(centre, 42.0, colour.faded(0.3));
    page.canvas.icon(icon, centre, 34.0, colour);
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
    let about = tr!(format!("{id}.about"));
    let style = page.canvas.fitted(&about, rect.size(), TextStyle::new(13.0, MIST).centred());
    page.canvas.paragraph(&about, rect, style);
}
