//! Decides which missions of the campaign are unlocked, and which mission comes next.

use super::Profile;
use crate::content::campaign::MISSIONS;

/// How many earlier missions the player may leave unwon and still unlock a mission.
const MAX_SKIPPED_MISSIONS: usize = 1;

impl Profile {
    pub fn has_won(&self, mission: usize) -> bool {
        self.best(MISSIONS[mission]).is_some_and(|best| best.won())
    }

    /// Whether the mission with this index is unlocked.
    pub fn is_unlocked(&self, mission: usize) -> bool {
        is_unlocked(&self.wins(), mission)
    }

    /// Notes that the player has chosen to skip a mission.
    pub fn skip(&mut self, mission: usize) {
        self.skipped.insert(MISSIONS[mission].into());
    }

    pub fn has_skipped(&self, mission: usize) -> bool {
        self.skipped.contains(MISSIONS[mission])
    }

    /// Returns the index of the mission to offer next. Normally that is the mission after the
    /// furthest mission that was won or skipped. At the end of the campaign it is a skipped
    /// mission, or the first mission if all are won.
    pub fn next_mission(&self) -> usize {
        let wins = self.wins();
        let next = next_mission(&wins);
        let after = next + 1;
        let can_go_on = is_unlocked(&wins, after) && !wins[after];
        if can_go_on && self.has_skipped(next) { after } else { next }
    }

    fn wins(&self) -> [bool; MISSIONS.len()] {
        std::array::from_fn(|mission| self.has_won(mission))
    }
}

fn is_unlocked(wins: &[bool], mission: usize) -> bool {
    let skipped = wins.iter().take(mission).filter(|&&won| !won).count();
    wins.get(mission).is_some_and(|&won| won || skipped <= MAX_SKIPPED_MISSIONS)
}

fn next_mission(wins: &[bool]) -> usize {
    let onward = wins.iter().rposition(|&won| won).map(|furthest| furthest + 1);
    let mut candidates = onward.into_iter().chain(0..wins.len());
    candidates.find(|&mission| is_unlocked(wins, mission) && !wins[mission]).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wins(marks: &str) -> Vec<bool> {
        marks.chars().map(|mark| mark == 'w').collect()
    }

    #[test]
    fn missions_unlock_in_order_and_one_may_be_skipped() {
        let open = |marks| (0..9).filter(|&at| is_unlocked(&wins(marks), at)).collect::<Vec<_>>();
        assert_eq!(open("......"), [0, 1]);
        assert_eq!(open("w....."), [0, 1, 2]);
        assert_eq!(open("w.w..."), [0, 1, 2, 3]);
        assert_eq!(open("w.ww.."), [0, 1, 2, 3, 4]);
        assert_eq!(open("wwwww."), [0, 1, 2, 3, 4, 5]);
        assert_eq!(open("....w."), [0, 1, 4], "a won mission stays unlocked");
    }

    #[test]
    fn the_next_mission_follows_the_furthest_win_and_skipped_missions_come_last() {
        let next = ["....", "w.w.", "w.ww", "..w.", "wwww"].map(|marks| next_mission(&wins(marks)));
        assert_eq!(next, [0, 3, 1, 0, 0]);
    }
}
