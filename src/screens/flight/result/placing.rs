//! The part of a result screen that ranks the flight among the player's friends.

use crate::screens::common::table_row;
use crate::screens::common::tile::tool;
use crate::session::{Session, pilot_label};
use crate::text::tr;
use crate::ui::Icon;
use crate::ui::menu::{Action, Page, Widget};

/// Paints the button that opens the table of friends, if the flight has a place in it.
pub fn button<A: Action>(page: &mut Page<A>, widget: Widget<A>, session: &Session) {
    let Some(placing) = session.placing() else { return };
    match placing.place {
        Some(place) => {
            let label = tr!("count-of-tight", count = place, all = placing.pilots);
            tool(page, widget, Icon::Podium, &label, place == 1);
        }
        None => page.icon_button(widget, Icon::Podium),
    }
}

/// Names the next friend to beat.
pub fn remark(session: &Session) -> Option<String> {
    let measure = session.run.sim().stage().medals.measure();
    Some(match session.placing()?.ahead {
        Some(ahead) => {
            tr!(
                "result-friend-ahead",
                name = pilot_label(ahead),
                result = table_row::result(ahead, measure)
            )
        }
        None => tr!("result-friend-beaten"),
    })
}
