//! Saves each level's table of friends.

use super::Saves;
use crate::content::Difficulty;
use crate::level::{Dare, LightGhost, Source};
use crate::storage::file_io::naming;
use crate::storage::flights::friend_table::{FriendGhost, FriendTable};

impl Saves {
    pub(super) fn friends(&mut self, level: &Source) -> FriendTable {
        let file = naming::friend_table_file(FriendTable::key(level));
        self.folder.load::<FriendTable>(&file).unwrap_or_default().judged_by(level.measure())
    }

    /// The player's best win of the level at each difficulty, with no name.
    pub fn own_flights(&mut self, level: &Source) -> Vec<LightGhost> {
        let best = |difficulty| self.ghost(level, difficulty)?.to_light_ghost();
        Difficulty::ALL.into_iter().filter_map(best).collect()
    }

    /// The level's table of friends, with `own` entered in it.
    pub fn standings(&mut self, level: &Source, own: Vec<LightGhost>) -> FriendTable {
        let mut table = self.friends(level);
        own.into_iter().for_each(|flight| table.enter(flight.into()));
        table
    }

    /// Enters a dare's flights in the level's table. A flight with no name is ignored if it is the
    /// player's own, which happens when the player opens their own recording.
    pub fn receive_dare(&mut self, level: &Source, dare: Dare, is_verified: bool) {
        let has_unknown_pilot = dare.flights.iter().any(|flight| flight.pilot.as_str().is_empty());
        let own = if has_unknown_pilot { self.own_flights(level) } else { Vec::new() };
        let before = self.friends(level);
        let mut table = before.clone();
        for flight in dare.flights.into_iter().filter(|flight| !own.contains(flight)) {
            table.last_sender = dare.sender.clone();
            table.enter(FriendGhost { flight, is_verified });
        }
        if table != before {
            self.folder.save(&naming::friend_table_file(FriendTable::key(level)), &table);
        }
    }

    /// Adds a table from a backup. Returns whether the stored table has gained anything.
    pub(super) fn import_table(&mut self, key: u32, table: FriendTable) -> bool {
        let file = naming::friend_table_file(key);
        let before: Option<FriendTable> = self.folder.load(&file);
        let merged = before.clone().map_or(table.clone(), |before| before.merged(table));
        let has_gained = before.is_none_or(|before| before.rows() != merged.rows());
        if has_gained {
            self.folder.save(&file, &merged);
        }
        has_gained
    }
}
